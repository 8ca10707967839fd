"""The append-only log that a table or a score pad is stored as."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any, TypeVar

import sqlalchemy as sa

from cajun_cards.storage import schema
from cajun_cards.storage.errors import LockedError, named
from cajun_cards.storage.replay import Fault, Row, replayed, replayed_pad

T = TypeVar("T")

CODES_A_QUERY = 10_000


def batches(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (items[at : at + size] for at in range(0, len(items), size))


@dataclass(frozen=True, eq=False)
class Log:
    """Where the logs of all tables, or of all pads, are stored, and how one is read."""

    noun: str
    route: str
    heads: sa.Table
    """A row for each log, with its length and what the home page says of it."""
    entries: sa.Table
    parts: tuple[sa.Table, ...]
    """All that hangs from a row of `heads`, the entries included."""
    replay: Callable[[str, Sequence[Row]], object]
    """Gives what a whole log makes, or a `Fault`."""

    def rows(
        self, code: str, connection: sa.Connection, *wanted: sa.ColumnElement[bool]
    ) -> list[Row]:
        """A log's entries, in order."""
        log = self.entries.c
        query = sa.select(log.version, log.get("kind", sa.literal("")), log.body)
        found = connection.execute(query.where(log.code == code, *wanted).order_by(log.version))
        return [(version, kind, body) for version, kind, body in found]

    def gap(self, code: str, length: object, connection: sa.Connection) -> Fault | None:
        """What is wrong, unless a log's entries are numbered from 1 to its `length`."""
        version, own = self.entries.c.version, self.entries.c.code == code
        extent = sa.select(sa.func.min(version), sa.func.max(version), sa.func.count()).where(own)
        if tuple(connection.execute(extent).one()) == (1, length, length):
            return None
        found = set(connection.scalars(sa.select(version).where(own)))
        first = next(n for n in count(1) if n not in found)
        if length is None:  # with no entries either, it has been pruned or given a new link
            return Fault(first, "its log is there, but its own row is missing") if found else None
        if isinstance(length, int) and first <= length:
            return Fault(first, f"entry {first} is missing")
        return Fault(first, "its length is not that of its log")

    def lock(self, code: str, connection: sa.Connection) -> None:
        """Lock a log's own row, if it has one, or raise a `LockedError` without waiting."""
        row = sa.select(self.heads.c.code).filter_by(code=code)
        if not connection.scalar(row.with_for_update(skip_locked=True)) and connection.scalar(row):
            raise self.locked(code)

    def locked(self, code: str) -> LockedError:
        return LockedError(f"{named(self.noun, code)} is locked in the database.")

    def column(self, name: str, codes: Sequence[str], connection: sa.Connection) -> dict[str, Any]:
        """One column of some logs' own rows, by code."""
        query, code = sa.select(self.heads.c.code, self.heads.c[name]), self.heads.c.code
        return {
            row.code: row[1]
            for some in batches(codes, CODES_A_QUERY)
            for row in connection.execute(query.where(code.in_(some))).all()
        }


TABLES = Log("table", "/t/", schema.tables, schema.entries, schema.TABLE_PARTS, replayed)
PADS = Log(
    "score pad", "/score/", schema.pads, schema.pad_entries, (schema.pad_entries,), replayed_pad
)
LOGS = (TABLES, PADS)
