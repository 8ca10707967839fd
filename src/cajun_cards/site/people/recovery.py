"""Giving a new browser all that was an old one's, by the server's owner's word or a private link.

Each thing moves through its own log. So the new browser keeps whatever it had already. On the
owner's word, every table is told, and none gives up a player who is there.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from cajun_cards.engine.errors import CardsError
from cajun_cards.pad.entries import ScorekeeperSet
from cajun_cards.site.people import queries
from cajun_cards.site.table.registry import Registry
from cajun_cards.site.table.room import Decision, Room
from cajun_cards.storage import belongings, named_games
from cajun_cards.storage.errors import StoreError
from cajun_cards.storage.pads import Pads
from cajun_cards.table import people, returns
from cajun_cards.table.errors import TableError
from cajun_cards.table.snapshot import Change, RecoveryRequest, Snapshot

logger = logging.getLogger(__name__)


def requests(registry: Registry) -> list[tuple[Room, RecoveryRequest]]:
    """Every request at this server's tables, even those that were refused."""
    rooms = (room for room in registry.rooms.values() if not room.closed)
    return [(room, request) for room in rooms for request in room.snapshot.pending.returns]


async def let_back_in(registry: Registry, pads: Pads, room: Room, request: RecoveryRequest) -> int:
    """Move everything, and count what would not go."""
    for other in registry.rooms.values():
        if not other.closed:
            returns.require_away(other.now, request)
    grant = partial(returns.grant, request=request)
    await room.carry_out(grant)
    return await _move_all(registry, pads, request.old_key, request.new_key, grant, room.table.code)


async def follow_link(registry: Registry, pads: Pads, old_key: str, new_key: str) -> int:
    """Move everything on the old browser's own word, and count what would not go."""

    def change(snapshot: Snapshot) -> Change:
        mover = snapshot.table.member_with(old_key)
        return people.to_browser(snapshot.table, mover, new_key) if mover else Change()

    async with registry.moving:
        return await _move_all(registry, pads, old_key, new_key, change)


async def _move_all(
    registry: Registry, pads: Pads, old_key: str, new_key: str, change: Decision, done: str = ""
) -> int:
    store, left = registry.store, list[CardsError]()
    found = await store.read(partial(belongings.belongings_of, old_key))
    others = {code: at for code, at in found.tables.items() if code != done}
    for code in others:
        with _collect_errors(left):
            if there := await registry.find(code):
                await there.carry_out(change)
    for code in found.pads:
        with _collect_errors(left):
            if (pad := await pads.load(code)) and pad.key == old_key:
                await pads.append(pad, [ScorekeeperSet(key=new_key)])
    await store.write(partial(belongings.keep_dates, found._replace(tables=others)))
    await store.write(partial(named_games.move, old_key, new_key))
    await store.write(partial(queries.move_left_tables, old_key, new_key))
    return len(left)


@contextmanager
def _collect_errors(left: list[CardsError]) -> Iterator[None]:
    """Add an error to a list and go on, so that one damaged table does not keep back the rest."""
    try:
        yield
    except CardsError as error:
        left.append(error)
        if isinstance(error, StoreError):
            logger.error("%s", error)


def find(registry: Registry, code: str, number: str) -> tuple[Room, RecoveryRequest]:
    for room, request in requests(registry):
        if (room.table.code, str(request.number)) == (code, number) and not request.refused:
            return room, request
    raise TableError("They are no longer asking.")
