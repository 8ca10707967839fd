"""Reading a table's log, and finding out if it is damaged."""

import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import sqlalchemy as sa
from pydantic import ValidationError

from cajun_cards.storage.database import Database
from cajun_cards.storage.errors import UNREADABLE, DamagedError, StoreError, UnreadableError, named
from cajun_cards.storage.games import OF_A_GAME, games_of, last_put_away
from cajun_cards.storage.logs import TABLES
from cajun_cards.storage.replay import Fault, Row, replayed
from cajun_cards.storage.schema import RESTORING, entries, games, members, tables
from cajun_cards.table.access import why_kept_out
from cajun_cards.table.devices import Person
from cajun_cards.table.entries import Announced, BookSet, Guarded, Member, MembersSet, read_entry
from cajun_cards.table.limits import A_DAY
from cajun_cards.table.state import Table

_log = entries.c


class Loaded(NamedTuple):
    """A table, fresh from its log."""

    table: Table
    fence_token: str
    """Names this load. A later load, on any server, ends its right to write."""
    idle_for: float
    """Seconds since it was last used."""
    entries_today: int


class RecoverableState(NamedTuple):
    """What can still be told of a damaged table."""

    code: str
    game_ends: tuple[int, ...] = ()
    """For each game that began before the damage, a version that its sound entries are below."""
    keys: frozenset[str] = frozenset()
    guard: Guarded = Guarded()
    removed: tuple[str, ...] = ()
    """The games that were removed from its book."""

    def why_kept_out(self, person: Person) -> str | None:
        if self.keys.intersection(person.keys_at(self.code)):
            return None
        table = Table(self.code, guard=self.guard)
        return why_kept_out(table, person.at(table).person)


class DamagedTableError(DamagedError):
    """A table that cannot be played at, though some of its record may be sound."""

    def __init__(self, fault: str, recoverable: RecoverableState) -> None:
        super().__init__("table", recoverable.code, fault)
        self.recoverable = recoverable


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
        raise DamagedTableError(UNREADABLE, RecoverableState(code)) from None
    if stored is None:
        return None
    table = stored.gap or replayed(code, stored.rows)
    if isinstance(table, Fault):
        raise DamagedTableError(
            table.words, database.read(partial(_recoverable, code, table.version))
        )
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
    since = last_put_away(code, connection)
    needed = ~OF_A_GAME | (_log.kind == "cleared") | (_log.version > since)
    today = sa.select(sa.func.count()).where(_log.code == code, ~OF_A_GAME, _log.at > now - A_DAY)
    return _Stored(
        TABLES.rows(code, connection, needed),
        TABLES.gap(code, head.version, connection),
        head.fence_token,
        max(0, now - head.used_at) if isinstance(head.used_at, float) else 0,
        connection.scalar(today) or 0,
    )


def last_members(code: str, connection: sa.Connection) -> Sequence[Member]:
    """Who belongs to a table, without replaying it. If that entry is damaged, nobody."""
    peopled = sa.select(_log.body).filter_by(code=code, kind="peopled")
    body = connection.scalar(peopled.order_by(_log.version.desc()).limit(1))
    try:
        return MembersSet.model_validate_json(body or "").members
    except ValidationError:
        return ()


def game_rows(code: str, after: int, before: int, connection: sa.Connection) -> list[Row]:
    """The rows that replay the game between two versions, up to its last entry."""
    its_own = OF_A_GAME & (_log.version > after) & (_log.version < before)
    last = connection.scalar(sa.select(sa.func.max(_log.version)).where(_log.code == code, its_own))
    setting = _log.kind.in_(["ruled", "peopled", "seated", "hints_allowed"])
    return TABLES.rows(code, connection, its_own | (setting & (_log.version < (last or 0))))


def _recoverable(code: str, damaged_at: int, connection: sa.Connection) -> RecoverableState:
    begun = games_of(code, connection, games.c.began < damaged_at)
    ends = [min(game.ended or damaged_at, damaged_at) for game in begun]
    keys = frozenset(connection.scalars(sa.select(members.c.key).filter_by(code=code)))
    guard = _last_guard(TABLES.rows(code, connection, _log.kind.in_(["guarded", "announced"])))
    book = BookSet()
    for _, _, body in TABLES.rows(code, connection, _log.kind == book.kind):
        with suppress(ValidationError):
            book = BookSet.model_validate_json(body)
    return RecoverableState(code, tuple(ends), keys, guard, book.removed)


def _last_guard(rows: Sequence[Row]) -> Guarded:
    """The table's latest access settings, read even from entries after a damaged one.

    If one is lost, as its notice shows, only members are let in.
    """
    guard, guarded_at = Guarded(), 0
    for version, kind, body in rows:
        try:
            entry = read_entry(body)
        except ValidationError:
            entry = guard.but(closed=True) if kind == "guarded" else guard
        if isinstance(entry, Guarded):
            guard, guarded_at = entry, version
        elif isinstance(entry, Announced) and entry.code in ("closed", "removed"):
            guard = guard if guarded_at + 1 == version else guard.but(closed=True)
    return guard
