"""Reading a table's log, and finding out if it is damaged."""

import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import count
from typing import NamedTuple

import sqlalchemy as sa

from cajun_cards.storage.database import Database
from cajun_cards.storage.errors import UNREADABLE, DamagedError, StoreError, UnreadableError, named
from cajun_cards.storage.replay import Fault, Row, replayed
from cajun_cards.storage.schema import RESTORING, entries, members, tables
from cajun_cards.table.access import why_kept_out
from cajun_cards.table.entries import Announced, BookSet, Guarded, Member, MembersSet, read_entry
from cajun_cards.table.limits import A_DAY
from cajun_cards.table.state import GAME_KINDS, Table

_log = entries.c
GAME_KIND_NAMES = frozenset(entry.model_fields["kind"].default for entry in GAME_KINDS)
OF_A_GAME = _log.kind.in_(sorted(GAME_KIND_NAMES))


class Loaded(NamedTuple):
    """A table, fresh from its log."""

    table: Table
    fence_token: str
    """Names this load. A later load, on any server, ends its right to write."""
    idle_for: float
    """Seconds since it was last used."""
    entries_today: int


class Remains(NamedTuple):
    """What can still be told of a damaged table."""

    code: str
    game_ends: tuple[int, ...] = ()
    """For each game that began before the damage, a version that its sound entries are below."""
    keys: frozenset[str] = frozenset()
    guard: Guarded = Guarded()
    removed: tuple[str, ...] = ()
    """From its book."""

    def why_kept_out(self, key: str) -> str | None:
        return None if key in self.keys else why_kept_out(Table("", guard=self.guard), key)


class DamagedTableError(DamagedError):
    """A table that cannot be played at, though some of its record may be sound."""

    def __init__(self, fault: str, remains: Remains) -> None:
        super().__init__("table", remains.code, fault)
        self.remains = remains


class _Stored(NamedTuple):
    """What loading reads, all at one moment."""

    rows: list[Row]
    gap: Fault | None
    fence_token: str
    idle_for: float
    entries_today: int


def load(database: Database, code: str) -> Loaded | None:
    try:
        stored = database.read(partial(_read, code))
    except UnreadableError:
        raise DamagedTableError(UNREADABLE, Remains(code)) from None
    if stored is None:
        return None
    table = stored.gap or replayed(code, stored.rows)
    if isinstance(table, Fault):
        raise DamagedTableError(table.words, database.read(partial(_remains, code, table.version)))
    return Loaded(table, stored.fence_token, stored.idle_for, stored.entries_today)


def require_restored(code: str, stage: str) -> None:
    if stage == RESTORING:
        raise StoreError(
            f"{named('table', code)} is being restored. If that was cut short, restore again."
        )


def _read(code: str, connection: sa.Connection) -> _Stored | None:
    head = connection.execute(tables.select().filter_by(code=code)).first()
    if head is None:
        return None
    require_restored(code, head.stage)
    now = time.time()
    cleared = sa.select(sa.func.max(_log.version)).filter_by(code=code, kind="cleared")
    since = connection.scalar(cleared) or 0
    needed = ~OF_A_GAME | (_log.kind == "cleared") | (_log.version > since)
    today = sa.select(sa.func.count()).where(_log.code == code, ~OF_A_GAME, _log.at > now - A_DAY)
    return _Stored(
        rows_of(code, needed, connection),
        gap_in(entries, code, head.version, connection),
        head.fence_token,
        max(0, now - head.used_at) if isinstance(head.used_at, float) else 0,
        connection.scalar(today) or 0,
    )


def rows_of(code: str, wanted: sa.ColumnElement[bool], connection: sa.Connection) -> list[Row]:
    query = sa.select(_log.version, _log.kind, _log.body).where(_log.code == code, wanted)
    return [(n, kind, body) for n, kind, body in connection.execute(query.order_by(_log.version))]


def last_members(code: str, connection: sa.Connection) -> Sequence[Member]:
    """Who belongs to a table, without replaying it. If that entry is damaged, nobody."""
    peopled = sa.select(_log.body).filter_by(code=code, kind="peopled")
    body = connection.scalar(peopled.order_by(_log.version.desc()).limit(1))
    try:
        return MembersSet.model_validate_json(body or "").members
    except ValueError:
        return ()


def gap_in(log: sa.Table, code: str, length: object, connection: sa.Connection) -> Fault | None:
    """What is wrong, unless a table's or a pad's entries are numbered from 1 to its `length`."""
    version, own = log.c.version, log.c.code == code
    extent = sa.select(sa.func.min(version), sa.func.max(version), sa.func.count()).where(own)
    if tuple(connection.execute(extent).one()) == (1, length, length):
        return None
    found = set(connection.scalars(sa.select(version).where(own)))
    first = next(n for n in count(1) if n not in found)
    if isinstance(length, int) and first <= length:
        return Fault(first, f"entry {first} is missing")
    return Fault(first, "its length is not that of its log")


def game_rows(code: str, after: int, before: int, connection: sa.Connection) -> list[Row]:
    """What replays the game between two versions, up to its last entry."""
    its_own = OF_A_GAME & (_log.version > after) & (_log.version < before)
    last = connection.scalar(sa.select(sa.func.max(_log.version)).where(_log.code == code, its_own))
    setting = _log.kind.in_(["ruled", "peopled", "seated"]) & (_log.version < (last or 0))
    return rows_of(code, its_own | setting, connection)


def _remains(code: str, damaged_at: int, connection: sa.Connection) -> Remains:
    marks = _log.kind.in_(["started", "cleared"]) & (_log.version < damaged_at)
    rows = rows_of(code, marks, connection)
    ends = [version for version, kind, _ in rows if kind == "cleared"]
    if rows and rows[-1][1] == "started":
        ends.append(damaged_at)
    keys = frozenset(connection.scalars(sa.select(members.c.key).filter_by(code=code)))
    guard = _last_guard(rows_of(code, _log.kind.in_(["guarded", "announced"]), connection))
    book = BookSet()
    for _, _, body in rows_of(code, _log.kind == book.kind, connection):
        with suppress(ValueError):
            book = BookSet.model_validate_json(body)
    return Remains(code, tuple(ends), keys, guard, book.removed)


def _last_guard(rows: Sequence[Row]) -> Guarded:
    """Even from past the damage. If one is lost, as its notice shows, only members are let in."""
    guard, guarded_at = Guarded(), 0
    for version, kind, body in rows:
        try:
            entry = read_entry(body)
        except ValueError:
            entry = guard.but(closed=True) if kind == "guarded" else guard
        if isinstance(entry, Guarded):
            guard, guarded_at = entry, version
        elif isinstance(entry, Announced) and entry.code in ("closed", "removed"):
            guard = guard if guarded_at + 1 == version else guard.but(closed=True)
    return guard
