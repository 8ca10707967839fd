"""Each table's append-only log, in the database. Nothing here blocks the event loop."""

import asyncio
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import NamedTuple, TypeVar, get_args

import sqlalchemy as sa
from pydantic import BaseModel

from cajun_cards.tables import schema
from cajun_cards.tables.database import cause, open_database
from cajun_cards.tables.entries import Entry, GameEntry, read_entry
from cajun_cards.tables.errors import ConflictError, StoreError
from cajun_cards.tables.table import Stage, Table
from cajun_cards.words.rulebook import title_of

T = TypeVar("T")

MOST_LISTED = 12
_GAME_KINDS = [entry.model_fields["kind"].default for entry in get_args(GameEntry)]


class Summary(BaseModel):
    title: str
    names: list[str]
    hand: int


class Listed(NamedTuple):
    code: str
    stage: Stage
    used_at: float
    summary: Summary


class Store:
    def __init__(self, address: str) -> None:
        self._engine = open_database(address)
        # SQLite takes one writer at a time. Readers have their own threads, so they never queue.
        self._writer = ThreadPoolExecutor(1, "store-writer")
        self._readers = ThreadPoolExecutor(2, "store-reader")

    def close(self) -> None:
        self._writer.shutdown()
        self._readers.shutdown()
        self._engine.dispose()

    async def append(self, old: Table, entries: Sequence[Entry], new: Table) -> None:
        """Store entries durably, all or none, if the log is still at `old`'s version."""
        await self._run(self._writer, lambda database: _append(database, old, entries, new))

    async def load(self, code: str) -> tuple[Table, float] | None:
        """A table, and the seconds since it was last used."""
        return await self._run(self._readers, lambda database: _load(database, code))

    async def tables_of(self, key: str) -> list[Listed]:
        """The tables that a browser belongs to: unfinished games first, then the latest."""
        return await self._run(self._readers, lambda database: _tables_of(database, key))

    async def check(self) -> None:
        """Raise a `StoreError` unless the database answers."""
        query = sa.select(schema.tables.c.code).limit(1)
        await self._run(self._readers, lambda database: database.execute(query).all())

    async def _run(self, threads: Executor, work: Callable[[sa.Connection], T]) -> T:
        def transaction() -> T:
            try:
                with self._engine.begin() as database:
                    return work(database)
            except sa.exc.SQLAlchemyError as error:
                raise StoreError(f"The server's database failed: {cause(error)}.") from None

        return await asyncio.get_running_loop().run_in_executor(threads, transaction)


def _append(database: sa.Connection, old: Table, entries: Sequence[Entry], new: Table) -> None:
    tables, now = schema.tables, time.time()
    hand = 0 if new.game is None else new.game.hand_number
    summary = Summary(title=title_of(new.rules), names=[*filter(None, new.names)], hand=hand)
    row = {
        "version": new.version,
        "used_at": now,
        "stage": new.stage,
        "summary": summary.model_dump_json(),
    }
    if old.version == 0:
        database.execute(tables.insert(), {"code": new.code, **row})
    else:
        unchanged = (tables.c.code == old.code) & (tables.c.version == old.version)
        if database.execute(tables.update().where(unchanged).values(row)).rowcount != 1:
            raise ConflictError("The table was changed elsewhere, and is being reloaded.")
    rows = [
        {"code": new.code, "version": n, "kind": one.kind, "body": one.model_dump_json(), "at": now}
        for n, one in enumerate(entries, old.version + 1)
    ]
    database.execute(schema.entries.insert(), rows)
    if new.members is not old.members:
        database.execute(schema.members.delete().where(schema.members.c.code == new.code))
        if keys := [{"key": member.key, "code": new.code} for member in new.members.values()]:
            database.execute(schema.members.insert(), keys)


def _load(database: sa.Connection, code: str) -> tuple[Table, float] | None:
    log = schema.entries.c
    used_at = database.scalar(sa.select(schema.tables.c.used_at).filter_by(code=code))
    if used_at is None:
        return None
    cleared = database.scalar(
        sa.select(sa.func.max(log.version)).filter_by(code=code, kind="cleared")
    )
    needed = log.kind.not_in(_GAME_KINDS) | (log.version >= (cleared or 0))
    query = sa.select(log.version, log.body).where(log.code == code, needed).order_by(log.version)
    rows = database.execute(query).all()
    try:
        table = Table.replayed(code, ((version, read_entry(body)) for version, body in rows))
    except (ValueError, LookupError):  # its message may name a live card
        raise StoreError("This table's log is damaged, or from a newer Cajun Cards.") from None
    return table, max(0, time.time() - used_at)


def _tables_of(database: sa.Connection, key: str) -> list[Listed]:
    tables = schema.tables
    query = (
        sa.select(tables.c.code, tables.c.stage, tables.c.used_at, tables.c.summary)
        .join(schema.members)
        .where(schema.members.c.key == key)
        .order_by(tables.c.stage != "playing", tables.c.used_at.desc())
        .limit(MOST_LISTED)
    )
    return [
        Listed(code, stage, used_at, Summary.model_validate_json(summary))
        for code, stage, used_at, summary in database.execute(query)
    ]
