"""A pad or a finished game on the player's own device, as a file for a book at a server."""

from collections.abc import Callable, Sequence
from functools import partial

from fastapi import APIRouter, Response

from cajun_cards.book.summary import Summary
from cajun_cards.engine.errors import CardsError
from cajun_cards.pad import file, sending
from cajun_cards.site.book import tasks
from cajun_cards.site.book.routes import TheGame
from cajun_cards.site.common.dependencies import AppState, TheApp, download
from cajun_cards.site.common.errors import PageError
from cajun_cards.site.pad.routes import OwnPad
from cajun_cards.storage import books
from cajun_cards.storage.loading import game_rows
from cajun_cards.storage.replay import Row
from cajun_cards.table.names import own_name

router = APIRouter()


async def _file(make: Callable[[], sending.Sent], back: str, app: AppState) -> Response:
    try:
        sent = await app.compute(make)
        data = await app.compute(file.dumps, sent)
    except CardsError as error:
        raise PageError(422, "That cannot be sent", str(error), ("Go back", back)) from None
    # Chrome shares text files, but not JSON.
    return download(data, f"cajun-cards-{sent.id[:6]}.txt", "text/plain")


@router.get("/score/{code}/send")
async def pad_file(pad: OwnPad, app: TheApp) -> Response:
    began = await app.store.read(partial(books.pad_date, pad.code))
    return await _file(partial(sending.of_pad, pad, began), f"/score/{pad.code}", app)


@router.get("/t/{code}/book/{number}/send")
async def game_file(code: str, game: TheGame, app: TheApp, name: str = "") -> Response:
    """A finished game as a file to send.

    `name` is the player's, if they played without giving one.
    """
    first, last = game.versions
    rows = await app.store.read(partial(game_rows, code, first - 1, last + 1))
    return await _file(partial(_sent_game, game, rows, name), f"/t/{code}/book/{game.number}", app)


def _sent_game(summary: Summary, rows: Sequence[Row], name: str) -> sending.Sent:
    if summary.retried or summary.damaged or not summary.over:
        raise CardsError("A book takes only a game that was played from its start to its end.")
    if summary.daily:
        raise CardsError("Today's deal does not go in the family's book.")
    table, game = tasks.replay_game(rows)
    levels = {
        seat: one.bot for seat, one in enumerate(table.seats) if one.member is None and one.bot
    }
    names = list(table.names)
    if name and (mine := [seat for seat in range(len(names)) if seat not in levels]):
        names[mine[0]] = own_name(name, [])
        for seat in levels:  # it is the computer player that gives way to a namesake
            names[seat] = own_name(names[seat], names[:seat] + names[seat + 1 :])
    return sending.of_game(
        game.renamed(names),
        summary.at,
        name=table.rules_name,
        teams=table.teams,
        computers=levels,
        changes=[repr(row) for row in rows if row[0] >= summary.versions[0] and row[1] != "moved"],
    )
