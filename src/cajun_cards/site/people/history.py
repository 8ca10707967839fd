"""One visitor's record: their games, and the coach's slow work through their hands."""

import logging
from functools import partial
from itertools import islice
from typing import Annotated, NamedTuple

import sqlalchemy as sa
from fastapi import Depends

from cajun_cards.book.own_record import HandId, Losses, OwnGame
from cajun_cards.site.book.tasks import BadGameError
from cajun_cards.site.common.dependencies import AppState, TheApp, TheVisitor
from cajun_cards.site.host import BusyError, Visitor
from cajun_cards.site.people.tasks import grade
from cajun_cards.storage import books, own_records
from cajun_cards.storage.errors import DamagedError
from cajun_cards.storage.loading import game_rows
from cajun_cards.storage.own_records import Mistake

logger = logging.getLogger(__name__)

_TABLES_AT_ONCE = 30
_HANDS_AT_ONCE = 3
"""So that a review never waits long behind them."""
_GAMES_FOR_A_LOT = 100


class Record(NamedTuple):
    """As far as it has been gathered."""

    games: list[OwnGame]
    """The newest first."""
    graded: dict[HandId, Losses]
    mistakes: list[Mistake]
    """The newest first, from hands that still stand."""
    unread: int
    """Tables whose games are still to come."""
    ungraded: int


def _record(
    key: str, unread: int, games: list[OwnGame] | None, connection: sa.Connection
) -> Record:
    games = own_records.games_of(key, connection) if games is None else games
    graded, stored = (
        own_records.graded_of(key, connection),
        own_records.mistakes_of(key, connection),
    )
    times = {hand: mark.at for game in games for hand, _, mark in game.hands()}
    standing = sorted(
        (one for one in stored if one.hand in times), key=lambda one: -times[one.hand]
    )
    return Record(games, graded, standing, unread, len(times.keys() - graded.keys()))


def _lots(record: Record) -> list[tuple[OwnGame, dict[HandId, int]]]:
    """The newest hands that are still to do, with their numbers, a few of one game together."""
    lots = (
        (game, {hand: number for hand, number, _ in wanted[at : at + _HANDS_AT_ONCE]})
        for game in record.games
        for wanted in [[one for one in game.hands() if one[0] not in record.graded][::-1]]
        for at in range(0, len(wanted), _HANDS_AT_ONCE)
    )
    # A long record costs more to gather, so more is done with it each time.
    return list(islice(lots, 1 + len(record.games) // _GAMES_FOR_A_LOT))


class OwnRecord:
    """The coach works only when a page asks, so a record that nobody opens costs nothing."""

    def __init__(self, visitor: Visitor, app: AppState) -> None:
        self._visitor, self._app, self._store = visitor, app, app.store

    async def gather(self) -> Record:
        key, unread = self._visitor.key, await self._catch_up()
        codes = await self._store.read(partial(own_records.tables_of, key, unread=False))
        return await self._app.books.read(codes, partial(_record, key, unread, None))

    async def _catch_up(self) -> int:
        """One damaged table must not keep back the rest."""
        behind = partial(own_records.tables_of, self._visitor.key, unread=True)
        codes, done = await self._store.read(behind), 0
        for at, code in enumerate(codes):
            if done == _TABLES_AT_ONCE:
                return len(codes) - at
            try:
                await self._app.books.current(code)
                done += 1
            except DamagedError as error:
                logger.error("%s", error)
        return 0

    async def grade_some(self) -> Record:
        """Go over the newest hands that are still to do, unless the coach is busy."""
        record = await self.gather()
        for game, hands in await self._app.compute(_lots, record):
            if not await self._grade(game, hands):
                break
        again = partial(_record, self._visitor.key, record.unread, record.games)
        return await self._store.read(again)

    async def _grade(self, game: OwnGame, hands: dict[HandId, int]) -> bool:
        if not self._app.quotas.gradings.spend(self._visitor.network):
            return False
        first, last = game.summary.versions[0], max(hand.version for hand in hands)
        rows = await self._store.read(partial(game_rows, game.code, first - 1, last + 1))
        asked = [(number, hand.member) for hand, number in hands.items()]
        try:
            found = await self._app.host.run("review", partial(grade, rows, asked))
        except BusyError:
            return False
        except BadGameError:  # reading it again will put it down as damaged
            await self._store.write(partial(books.forget, [game.code]))
            return True
        for hand, graded in zip(hands, found, strict=True):
            await self._store.write(partial(own_records.save_graded, hand, *graded))
        return True


async def _own_record(visitor: TheVisitor, app: TheApp) -> OwnRecord:
    return OwnRecord(visitor, app)


TheRecord = Annotated[OwnRecord, Depends(_own_record)]
