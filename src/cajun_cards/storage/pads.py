"""Reading and writing pads. Any server can answer for any pad: what it remembers, it checks."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple
from weakref import WeakValueDictionary

import sqlalchemy as sa
from cachetools import LRUCache

from cajun_cards.pad.commands import MOST_ENTRIES
from cajun_cards.pad.entries import Entry
from cajun_cards.pad.standing import PadError
from cajun_cards.pad.state import Pad
from cajun_cards.storage.errors import (
    UNREADABLE,
    ConflictError,
    DamagedError,
    UnknownCommitError,
    UnreadableError,
)
from cajun_cards.storage.logs import PADS
from cajun_cards.storage.replay import replayed_pad, sound_part
from cajun_cards.storage.store import Store
from cajun_cards.table.errors import StaleError
from cajun_cards.table.keys import is_code

_MOST_CACHED = 20_000
"""Entries' worth of pads in memory."""
_OVERHEAD = 20
"""What any pad is charged on top of its entries, so that short ones are bounded too."""

_log = PADS.entries.c
_MARK = sa.select(sa.func.count(), sa.func.sum(sa.func.length(_log.body)), sa.func.max(_log.at))


class _Cached(NamedTuple):
    """A pad, and the stored log that it was read from."""

    pad: Pad
    length: object
    mark: tuple[object, ...]
    """Changes if a row is lost or cut short, or a backup is put back."""

    def weight(self) -> int:
        return min(max(self.pad.version, len(self.pad.lines)) + _OVERHEAD, _MOST_CACHED)


class Pads:
    """A server's pads. The latest used stay in memory, so a view reads only what is new."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._cache = LRUCache[str, _Cached](_MOST_CACHED, _Cached.weight)
        self._reading = WeakValueDictionary[str, asyncio.Lock]()

    async def load(self, code: str) -> Pad | None:
        """The pad or, with its `damage`, as much of it as is sound."""
        if not is_code(code):
            return None
        # Followers all ask at once, and only the first should have to count.
        async with self._reading.setdefault(code, asyncio.Lock()):
            try:
                found = await self._store.read(partial(_read, code, self._cache.pop(code, None)))
            except UnreadableError:
                raise DamagedError(PADS.noun, code, UNREADABLE) from None
            if found is None:
                return None
            self._cache[code] = found
            await self._store.note_look(PADS, [code])
        return found.pad

    async def append(self, pad: Pad, entries: Sequence[Entry]) -> int:
        """Store entries durably, all or none, if the log is still at the pad's version."""
        if pad.version >= MOST_ENTRIES:
            raise PadError(f"A pad takes {MOST_ENTRIES:,} changes. Start a new one.")
        new = await self._store.runner.run("compute", partial(pad.after, entries))
        try:
            await self._store.append(pad, entries, new)
        except UnknownCommitError:
            raise
        except ConflictError:
            raise StaleError from None
        return new.version

    async def versions(self, codes: Sequence[str]) -> dict[str, int]:
        found = await self._store.read(partial(PADS.column, "version", [*filter(is_code, codes)]))
        return {code: version for code, version in found.items() if isinstance(version, int)}


def read_pad(code: str, connection: sa.Connection) -> Pad | None:
    found = _read(code, None, connection)
    return found.pad if found else None


def _read(code: str, cached: _Cached | None, connection: sa.Connection) -> _Cached | None:
    length = connection.scalar(sa.select(PADS.heads.c.version).filter_by(code=code))
    whole = _MARK.where(_log.code == code)
    mark = tuple(connection.execute(whole).one())
    if length is None and not mark[0]:
        return None
    start = Pad(code)
    if cached is not None:
        if (length, mark) == (cached.length, cached.mark):
            return cached
        known = connection.execute(whole.where(_log.version <= cached.pad.version)).one()
        if tuple(known) == cached.mark and not cached.pad.damage:
            start = cached.pad
    gap = PADS.gap(code, length, connection)
    unbroken = _log.version < gap.version if gap else sa.true()
    rows = PADS.rows(code, connection, _log.version > start.version, unbroken)
    pad, bad = sound_part(partial(replayed_pad, code, start=start), rows)
    fault = bad if bad and rows else gap
    damage = fault.words if fault else ""
    if pad is None:
        raise DamagedError(PADS.noun, code, damage)
    return _Cached(replace(pad, damage=damage), length, mark)
