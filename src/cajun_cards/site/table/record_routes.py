"""The records of a table's games: the one on the table, earlier ones, and a damaged table's."""

import logging
from functools import partial

from fastapi import APIRouter, Response

from cajun_cards.site.common.dependencies import AppState, TheApp, TheVisitor, download
from cajun_cards.site.common.errors import PageError, busy, damaged
from cajun_cards.site.host import BusyError, Visitor
from cajun_cards.site.table.lookup import Admitted
from cajun_cards.site.table.room import Room
from cajun_cards.storage.errors import DamagedError
from cajun_cards.storage.loading import game_rows
from cajun_cards.storage.replay import RecoveredGame, record_of, recover_game
from cajun_cards.text.narration import counted

logger = logging.getLogger(__name__)
router = APIRouter()

_SHORT_GAME = 100
"""The most hands whose record is written on the spot, between other tables' moves."""


@router.get("/t/{code}/record.json")
async def record(
    code: str,
    found: Admitted,
    visitor: TheVisitor,
    app: TheApp,
    game: str | None = None,
    sound: str | None = None,
) -> Response:
    """Download a game's record. With `sound`, a damaged game gives what it can."""
    if isinstance(found, Room):
        table, ends = found.table, found.table.past_games
        if table.game is not None:
            ends += (table.version + 1,)
        elif game is None:
            raise PageError(404, "There is no game yet", "A record appears once a game has begun.")
        number = _number(game, len(ends), table.book.removed)
        if number == len(ends) and table.game and table.game.hand_number <= _SHORT_GAME:
            return _download(code, RecoveredGame(table.rules.game, record_of(table), None))
    elif ends := found.game_ends:
        number = _number(game, len(ends), found.removed)
    else:
        raise damaged("table")
    stored = await _from_log(app, visitor, code, (0, *ends)[number - 1], ends[number - 1])
    if stored.fault and isinstance(found, Room) and sound is None:
        logger.error("%s", DamagedError("table", code, stored.fault.words))
        raise damaged("game", stored.text and f"/t/{code}/record.json?game={number}&sound")
    return _download(code, stored)


def _number(asked: str | None, games: int, removed: tuple[str, ...]) -> int:
    asked = str(games) if asked is None else asked
    if asked in removed:
        raise PageError(404, "There is no such game", "It has been removed from the book.")
    if asked not in map(str, range(1, games + 1)):
        text = f"This table has had {counted(games, 'game')}. Check the link."
        raise PageError(404, "There is no such game", text)
    return int(asked)


async def _from_log(
    app: AppState, visitor: Visitor, code: str, after: int, before: int
) -> RecoveredGame:
    try:
        if not app.quotas.reviews.spend(visitor.network):
            raise BusyError
        rows = await app.store.read(partial(game_rows, code, after, before))
        return await app.host.run("review", partial(recover_game, rows))
    except BusyError:
        raise busy() from None


def _download(code: str, record: RecoveredGame) -> Response:
    if record.text is None:
        raise damaged("game")
    return download(record.text, f"{record.game}-{code[:4]}.json", "application/json")
