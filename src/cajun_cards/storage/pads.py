"""Each pad's append-only log. Any server can answer for any pad: what it remembers, it checks."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import NamedTuple
from weakref import WeakValueDictionary

import sqlalchemy as sa

from cajun_cards.pad.commands import MOST_ENTRIES
from cajun_cards.pad.entries import Entry, read_entry
from cajun_cards.pad.standing import PadError
from cajun_cards.pad.state import BadEntryError, Pad
from cajun_cards.storage.errors import UNREADABLE, DamagedError, UnreadableError
from cajun_cards.storage.listing import Listed, Summary, listed_from
from cajun_cards.storage.loading import gap_in
from cajun_cards.storage.logs import Store, lock_row
from cajun_cards.storage.schema import pad_entries, pads
from cajun_cards.table.errors import StaleError
from cajun_cards.table.keys import is_code

_MOST_KEPT = 20_000
"""Entries' worth of pads in memory."""
_OVERHEAD = 20
"""What any pad is charged on top of its entries, so that short ones are bounded too."""
_CODES_A_QUERY = 10_000

_log = pad_entries.c
_MARK = sa.select(sa.func.count(), sa.func.sum(sa.func.length(_log.body)), sa.func.max(_log.at))


class _Kept(NamedTuple):
    """A pad, and the stored log that it was read from."""

    pad: Pad
    length: object
    mark: tuple[object, ...]
    """Changes if a row is lost or cut short, or a backup is put back."""


class Pads:
    """A server's pads. The latest used stay in memory, so a view reads only what is new."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._kept: dict[str, _Kept] = {}
        self._weight = 0
        self._reading = WeakValueDictionary[str, asyncio.Lock]()

    async def load(self, code: str) -> Pad | None:
        """The pad or, with its `damage`, as much of it as is sound."""
        if not is_code(code):
            return None
        # Followers all ask at once, and only the first should have to count.
        async with self._reading.setdefault(code, asyncio.Lock()):
            try:
                found = await self._store.read(partial(_read, code, self._kept.get(code)))
            except UnreadableError:
                raise DamagedError("score pad", code, UNREADABLE) from None
            self._keep(code, found)
            await self._store.note_look(pads, [code])
        return found.pad if found else None

    def _keep(self, code: str, found: _Kept | None) -> None:
        self._forget(code)
        if found is not None:
            self._kept[code] = found
            self._weight += found.pad.version + _OVERHEAD
        while self._weight > _MOST_KEPT:
            self._forget(next(iter(self._kept)))

    def _forget(self, code: str) -> None:
        if kept := self._kept.pop(code, None):
            self._weight -= kept.pad.version + _OVERHEAD

    async def append(self, pad: Pad, entries: Sequence[Entry]) -> int:
        """Store entries durably, all or none, if the log is still at the pad's version."""
        if pad.version >= MOST_ENTRIES:
            raise PadError(f"A pad takes {MOST_ENTRIES:,} changes. Start a new one.")
        new = await self._store.runner.run("compute", partial(pad.after, entries))
        await self._store.write(partial(_append, pad.version, entries, new))
        return new.version

    async def versions(self, codes: Sequence[str]) -> dict[str, int]:
        return await self._store.read(partial(_versions, [*filter(is_code, codes)]))


def _versions(codes: Sequence[str], connection: sa.Connection) -> dict[str, int]:
    found = dict[str, int]()
    for at in range(0, len(codes), _CODES_A_QUERY):
        some = pads.c.code.in_(codes[at : at + _CODES_A_QUERY])
        rows = connection.execute(sa.select(pads.c.code, pads.c.version).where(some))
        found |= {code: version for code, version in rows if isinstance(version, int)}
    return found


def read_pad(code: str, connection: sa.Connection) -> Pad | None:
    found = _read(code, None, connection)
    return found.pad if found else None


def _read(code: str, kept: _Kept | None, connection: sa.Connection) -> _Kept | None:
    length = connection.scalar(sa.select(pads.c.version).filter_by(code=code))
    whole = _MARK.where(_log.code == code)
    mark = tuple(connection.execute(whole).one())
    if length is None and not mark[0]:
        return None
    pad = Pad(code)
    if kept is not None:
        if (length, mark) == (kept.length, kept.mark):
            return kept
        known = connection.execute(whole.where(_log.version <= kept.pad.version)).one()
        if tuple(known) == kept.mark and not kept.pad.damage:
            pad = kept.pad
    query = sa.select(_log.version, _log.body).where(_log.code == code, _log.version > pad.version)
    rows = enumerate(connection.execute(query.order_by(_log.version)).all(), pad.version + 1)
    unbroken = [row.body for _, row in takewhile(lambda one: one[0] == one[1].version, rows)]
    pad, fault = _sound_part(pad, unbroken)
    if length is None:
        fault = "its own row is missing"
    elif not fault and (gap := gap_in(pad_entries, code, length, connection)):
        fault = gap.words
    if not pad.standings:
        raise DamagedError("score pad", code, fault or "entry 1 is bad")
    return _Kept(replace(pad, damage=fault), length, mark)


def _sound_part(pad: Pad, bodies: Sequence[str]) -> tuple[Pad, str]:
    """The pad after as many of these entries as are good, and what is wrong with the next."""
    entries: list[Entry] = []
    with suppress(ValueError):
        for body in bodies:
            entries += [read_entry(body)]
    try:
        try:
            sound = pad.after(entries)
        except BadEntryError as bad:
            sound = pad.after(entries[: bad.version - pad.version - 1])
    except Exception:  # noqa: BLE001 - a bad row may raise anything, and quote itself
        return pad, "its hands cannot be added up"
    is_whole = sound.version == pad.version + len(bodies)
    return sound, "" if is_whole else f"entry {sound.version + 1} is bad"


def pad_row(pad: Pad, now: float) -> dict[str, object]:
    game = pad.now
    names = [pad.names[person] for person in game.seats] or list(game.teams)
    summary = Summary(title=f"{game.title} score pad", names=names, hand=game.hands + 1)
    return {
        "version": pad.version,
        "key": pad.key,
        "used_at": now,
        "stage": "over" if game.ending else "playing",
        "summary": summary.model_dump_json(),
    }


def _append(version: int, entries: Sequence[Entry], new: Pad, connection: sa.Connection) -> None:
    lock_row("score pad", pads, new.code, connection)
    row = pad_row(new, now := time.time())
    unchanged = pads.update().filter_by(code=new.code, version=version)
    if not version:
        connection.execute(pads.insert(), {"code": new.code, **row})
    elif connection.execute(unchanged.values(row)).rowcount != 1:
        raise StaleError
    rows = [
        {"code": new.code, "version": n, "body": one.model_dump_json(), "at": now}
        for n, one in enumerate(entries, version + 1)
    ]
    connection.execute(pad_entries.insert(), rows)


def pads_of(key: str, connection: sa.Connection) -> list[Listed]:
    return listed_from(pads, pads.c.key == key, "/score", connection)
