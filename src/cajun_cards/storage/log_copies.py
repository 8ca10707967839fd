"""A whole table or pad held in memory, and writing it over the database's own, a part at a time."""

import gc
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any, NamedTuple, Self

import sqlalchemy as sa

from cajun_cards.storage import games, old_codes, schema
from cajun_cards.storage.database import Database
from cajun_cards.storage.logs import TABLES, Log, batches
from cajun_cards.table.keys import new_code

Rows = Sequence[dict[str, Any]]
Entries = Mapping[int, dict[str, Any]]
"""A log's rows by their versions, in order."""

_ROWS_AT_ONCE = 2000
"""In one transaction, during which a server's writes wait."""


@dataclass(frozen=True)
class LogCopy:
    """All that is stored of one table or pad."""

    log: Log
    parts: Mapping[sa.Table, Rows]

    @classmethod
    def read(cls, log: Log, code: str, connection: sa.Connection) -> Self:
        return cls(log, {one: rows_in(one, code, connection) for one in (log.heads, *log.parts)})

    @property
    def head(self) -> dict[str, Any]:
        return self.parts[self.log.heads][0]

    @cached_property
    def entries(self) -> Entries:
        return by_version(self.parts[self.log.entries])

    def with_entries(self, entries: Rows, keeps_hand: Callable[[Any], bool]) -> Self:
        """A table with other entries, without its book, and with only some versions' hands."""
        changed = {schema.entries: entries, schema.books: [], schema.book_games: []}
        for part in schema.HAND_PARTS:
            changed[part] = [row for row in self.parts[part] if keeps_hand(row["version"])]
        return replace(self, parts={**self.parts, **changed})


class ExistingLog(NamedTuple):
    """The database's own copy of a table or a pad that is in a backup."""

    code: str
    version: object
    is_damaged: bool
    is_half_restored: bool
    entries: Entries


class Step(NamedTuple):
    """Some of a restore's writes, and about how many rows they come to."""

    rows: int
    write: Callable[[sa.Connection], object]


class _ChangedError(Exception):
    """The existing log has been added to since it was read."""


def rows_in(part: sa.Table, code: str, connection: sa.Connection) -> Rows:
    query = part.select().filter_by(code=code).order_by(*part.primary_key)
    return [*map(dict, connection.execute(query).mappings())]


def by_version(rows: Rows) -> Entries:
    return {row["version"]: row for row in rows if isinstance(row["version"], int)}


def games_in(entries: Entries) -> list[games.Span]:
    """A table's game rows, made afresh: those stored may have been migrated from a damaged log."""
    return games.spans_of((version, entries[version]["kind"]) for version in sorted(entries))


def differing(theirs: Entries, ours: Entries) -> Rows:
    """Their rows that we lack, or have otherwise."""
    return [row for n, row in theirs.items() if ours.get(n, {}) | {"code": row["code"]} != row]


def overwrite(part: sa.Table, code: str, rows: Rows, connection: sa.Connection) -> None:
    _drop(part, code, [row["version"] for row in rows], connection)
    _insert(part, code, rows, connection)


def overwriting(log: Log, code: str, rows: Rows) -> list[Step]:
    return _steps(partial(overwrite, log.entries, code), rows)


def _steps(write: Callable[[Any, sa.Connection], None], rows: Sequence[Any]) -> list[Step]:
    return [Step(len(some), partial(write, some)) for some in batches(rows, _ROWS_AT_ONCE)]


def _drop(part: sa.Table, code: str, versions: Sequence[int], connection: sa.Connection) -> None:
    for some in batches(versions, _ROWS_AT_ONCE):
        connection.execute(part.delete().filter_by(code=code).where(part.c.version.in_(some)))


def _insert(part: sa.Table, code: str, rows: Rows, connection: sa.Connection) -> None:
    if rows:
        connection.execute(part.insert(), [row | {"code": code} for row in rows])


def replacing(copy: LogCopy, existing: ExistingLog | None) -> list[Step]:
    """The steps that store a copy. From the first to the last, its stage keeps everyone out."""
    heads, log, head, theirs = copy.log.heads, copy.log.entries, copy.head, copy.entries
    ours = existing.entries if existing else {}
    # A link that was given up stays given up.
    code = existing.code if existing and existing.is_damaged else head["code"]
    others = [part for part in copy.log.parts if part not in (log, schema.old_codes)]
    parts, own = dict(copy.parts), heads.update().filter_by(code=code)
    if copy.log is TABLES:
        head = head | {"fence_token": new_code()}  # a server that has it finds that it has lost it
        parts[schema.games] = [game._asdict() for game in games_in(theirs)]

    def begin(connection: sa.Connection) -> None:
        query = sa.select(heads.c.version).filter_by(code=existing.code if existing else code)
        version = connection.scalar(query.with_for_update())
        if version != (existing and existing.version):
            raise _ChangedError
        if existing and existing.code != code:
            old_codes.move(existing.code, code, connection)
        reached = min(version, len(theirs)) if isinstance(version, int) else 0
        marked = head | {"code": code, "version": reached, "stage": schema.RESTORING}
        connection.execute((heads.insert() if version is None else own).values(marked))
        for part in others:
            connection.execute(part.delete().filter_by(code=code))
        if copy.log is TABLES:
            here = connection.scalars(sa.select(schema.old_codes.c.old).filter_by(code=code))
            new = {head["code"], *(row["old"] for row in parts[schema.old_codes])} - {code, *here}
            _insert(schema.old_codes, code, [{"old": old} for old in new], connection)

    def end(connection: sa.Connection) -> None:
        strays = log.delete().filter_by(code=code)
        connection.execute(strays.where(log.c.version < 1))
        connection.execute(strays.where(log.c.version > len(theirs)))
        connection.execute(own.values(head | {"code": code}))

    return [
        Step(0, begin),
        *_steps(partial(_drop, log, code), [version for version in ours if version not in theirs]),
        *overwriting(copy.log, code, differing(theirs, ours)),
        *(step for part in others for step in _steps(partial(_insert, part, code), parts[part])),
        Step(0, end),
    ]


def write(database: Database, log: Log, steps: Iterable[Step]) -> bool:
    """Take some steps, and say so, unless the log has been added to meanwhile.

    A table's log has no limit, so a long one takes many transactions. A pad's takes one.
    """
    groups, room = [list[Step]()], _ROWS_AT_ONCE
    for step in steps:
        if room <= 0 and step.rows and log is TABLES:
            groups.append([])
            room = _ROWS_AT_ONCE
        groups[-1].append(step)
        room -= step.rows
    try:
        for group in groups:
            database.write_part(partial(_take, group))
    except _ChangedError:
        return False
    return True


def _take(steps: Sequence[Step], connection: sa.Connection) -> None:
    gc.disable()  # a collection goes over a whole log's rows, and every table would wait for it
    try:
        for step in steps:
            step.write(connection)
    finally:
        gc.enable()
