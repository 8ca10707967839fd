"""Appending to logs. Writes that arrive together share one commit, since a commit is slow."""

import asyncio
import time
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

import sqlalchemy as sa

from cajun_cards.storage import games, old_codes, schema
from cajun_cards.storage.database import Database
from cajun_cards.storage.errors import (
    ConflictError,
    LockedError,
    StoreError,
    UnknownCommitError,
    named,
)
from cajun_cards.storage.health import takes_writes
from cajun_cards.storage.listing import summary_differs, summary_of
from cajun_cards.storage.players import note_players
from cajun_cards.storage.runner import Runner
from cajun_cards.table.entries import Entry
from cajun_cards.table.state import Table

_GATHERING = 0.02
"""Seconds that a busy server waits between commits, so that each carries more."""
_MOST_AT_ONCE = 500
LOCK_PATIENCE = 1
"""Seconds for which a write to a locked row is tried again, while others go ahead."""

_tables = schema.tables
_STANDING = (
    sa.select(_tables.c.code, _tables.c.version, _tables.c.fence_token)
    .where(_tables.c.code.in_(sa.bindparam("codes", expanding=True)))
    .order_by(_tables.c.code)
    .with_for_update(skip_locked=True)
)
_UPDATE = _tables.update().where(_tables.c.code == sa.bindparam("table"))
_INSERT = schema.entries.insert()
_Statement = sa.Update | sa.Insert


class Write(NamedTuple):
    """Entries for a log that should still be `old`'s, and have this fence token."""

    old: Table
    entries: Sequence[Entry]
    new: Table
    """With another code, the whole log moves there."""
    fence_token: str = ""
    locked_at: float | None = None


Outcome = StoreError | None


class BatchWriter:
    """Commits all the writes that are waiting in one transaction."""

    def __init__(self, database: Database, runner: Runner) -> None:
        self._database, self._runner = database, runner
        self._waiting: list[tuple[Write, Callable[[Outcome], None]]] = []
        self._task: asyncio.Task[None] | None = None

    def submit(self, write: Write, done: Callable[[Outcome], None]) -> None:
        """`done` is called on the event loop, once the write is durable or has failed."""
        self._waiting.append((write, done))
        self._task = self._task or asyncio.create_task(self._run())

    async def drained(self) -> None:
        if self._task is not None:
            await asyncio.wait([self._task])

    async def _run(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting[:_MOST_AT_ONCE], self._waiting[_MOST_AT_ONCE:]
            writes = [write for write, _ in batch]
            outcomes = await self._runner.run("write", partial(self._commit, writes))
            for (write, done), outcome in zip(batch, outcomes, strict=True):
                if outcome is None or not self._put_back(write, done, outcome):
                    loop.call_soon(done, outcome)
            if len(batch) > 1 or self._waiting:
                await asyncio.sleep(_GATHERING)
        self._task = None

    def _put_back(self, write: Write, done: Callable[[Outcome], None], error: StoreError) -> bool:
        since = write.locked_at or time.monotonic()
        again = isinstance(error, LockedError) and time.monotonic() - since < LOCK_PATIENCE
        if again:
            self._waiting.append((write._replace(locked_at=since), done))
        return again

    def _commit(self, writes: Sequence[Write]) -> list[Outcome]:
        try:
            return self._database.write(partial(_append, writes))
        except UnknownCommitError as error:
            return [UnknownCommitError(str(error)) for _ in writes]
        except Exception as error:  # noqa: BLE001 - whatever it is, those who wait must be told
            ours = isinstance(error, StoreError)
            words = str(error) if ours else f"A write failed: {type(error).__name__}."
        if len(writes) == 1 or not takes_writes(self._database):
            return [StoreError(words) for _ in writes]
        # One table's fault must not be another's.
        return [outcome for write in writes for outcome in self._commit([write])]


def _append(writes: Sequence[Write], connection: sa.Connection) -> list[Outcome]:
    """Compare and set: append each write whose table is still at its version, and has its token."""
    codes = {"codes": [write.old.code for write in writes]}
    standing = {tuple(row) for row in connection.execute(_STANDING, codes).all()}
    now, outcomes, kept = time.time(), list[Outcome](), list[Write]()
    for write in writes:
        old = write.old
        if not old.version:
            connection.execute(_tables.insert(), {"code": old.code, **table_row(write.new, now)})
        elif (old.code, old.version, write.fence_token) not in standing:
            outcomes.append(_refusal(write, kept, connection))
            continue
        elif write.new.code != old.code:
            old_codes.move(old.code, write.new.code, connection)
        standing.discard((old.code, old.version, write.fence_token))
        outcomes.append(None)
        kept.append(write)
    if kept:
        heads: list[dict[str, object]] = [
            {"table": one.new.code, "version": one.new.version, "used_at": now} for one in kept
        ]
        _for_each(connection, _UPDATE, heads)
        _for_each(connection, _INSERT, [row for write in kept for row in _entry_rows(write, now)])
    if changed := [new for old, _, new, _, _ in kept if old.version and summary_differs(old, new)]:
        connection.execute(_UPDATE, [{"table": new.code, **table_row(new, now)} for new in changed])
    for old, entries, new, _, _ in kept:
        if (old.began_at, len(old.past_games)) != (new.began_at, len(new.past_games)):
            kinds = enumerate((entry.kind for entry in entries), old.version + 1)
            spans = games.spans_of(kinds, len(old.past_games) + 1, old.began_at)
            games.save(new.code, spans, connection)
        if new.members is not old.members:
            _list_members(connection, new)
            note_players(old, new, connection)
    return outcomes


def _for_each(
    connection: sa.Connection, statement: _Statement, rows: list[dict[str, object]]
) -> None:
    """`execute`, less SQLAlchemy's work on each row, which plain values do not need."""
    connection.exec_driver_sql(_sql(statement, connection.dialect, tuple(rows[0])), rows)


@lru_cache(maxsize=16)
def _sql(statement: _Statement, dialect: sa.Dialect, columns: tuple[str, ...]) -> str:
    return str(statement.compile(dialect=dialect, column_keys=list(columns)))


def _refusal(write: Write, kept: Sequence[Write], connection: sa.Connection) -> StoreError:
    """A row that is as it should be, but was passed over, is locked by something else."""
    code, version = write.old.code, write.old.version
    same = sa.select(_tables.c.code).filter_by(
        code=code, version=version, fence_token=write.fence_token
    )
    if all(one.old.code != code for one in kept) and connection.scalar(same):
        return LockedError(f"{named('table', code)} is locked in the database.")
    return ConflictError("The table has moved, and is being loaded again.")


def table_row(table: Table, now: float) -> dict[str, object]:
    summary = summary_of(table).model_dump_json()
    return {"version": table.version, "used_at": now, "stage": table.stage, "summary": summary}


def _entry_rows(write: Write, now: float) -> list[dict[str, object]]:
    code = write.new.code
    return [
        {"code": code, "version": n, "kind": one.kind, "body": one.model_dump_json(), "at": now}
        for n, one in enumerate(write.entries, write.old.version + 1)
    ]


def _list_members(connection: sa.Connection, table: Table) -> None:
    connection.execute(schema.members.delete().where(schema.members.c.code == table.code))
    if keys := [{"key": member.key, "code": table.code} for member in table.members.values()]:
        connection.execute(schema.members.insert(), keys)
