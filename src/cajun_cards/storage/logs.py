"""Each table's append-only log, in the database. Nothing here blocks the event loop."""

import asyncio
import secrets
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple, TypeVar, get_args

import sqlalchemy as sa

from cajun_cards.storage import schema
from cajun_cards.storage.batch_writer import BatchWriter, Outcome, Write
from cajun_cards.storage.database import Database
from cajun_cards.storage.errors import StoreError
from cajun_cards.table.entries import Entry, GameEntry, read_entry
from cajun_cards.table.state import Table

T = TypeVar("T")
Work = Callable[[sa.Connection], T]

_GAME_KINDS = [entry.model_fields["kind"].default for entry in get_args(GameEntry)]
_CODES_A_QUERY = 10_000
_CHECK_TIMEOUT = 5


class Loaded(NamedTuple):
    """A table, fresh from its log."""

    table: Table
    keeper: str
    """Names this load. A later load, on any server, ends its right to write."""
    idle_for: float
    """Seconds since it was last used."""


class Store:
    """A server's database, with the threads that work on it."""

    def __init__(self, address: str) -> None:
        self._database = Database(address)
        self.shared = self._database.shared
        # SQLite takes one writer at a time. Readers have their own threads, so they never queue.
        self._writing = ThreadPoolExecutor(1, "store-writer")
        self._reading = ThreadPoolExecutor(2, "store-reader")
        self._taking = ThreadPoolExecutor(2, "store-taker")
        self._writer = BatchWriter(self._database, self._writing)

    async def close(self) -> None:
        await self._writer.drained()
        for threads in (self._writing, self._reading, self._taking):
            threads.shutdown()
        self._database.close()

    async def read(self, work: Work[T]) -> T:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._reading, self._database.read, work)

    async def write(self, work: Work[T]) -> T:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._writing, self._database.write, work)

    def submit(self, write: Write, done: Callable[[Outcome], None]) -> None:
        """Store entries durably, all or none, and then say how it went."""
        self._writer.submit(write, done)

    async def append(self, old: Table, entries: Sequence[Entry], new: Table) -> None:
        """`submit`, for a table that no server has taken, and wait for it."""
        outcome: asyncio.Future[Outcome] = asyncio.get_running_loop().create_future()
        self.submit(Write(old, entries, new), outcome.set_result)
        if error := await asyncio.shield(outcome):
            raise error

    async def take(self, code: str) -> Loaded | None:
        """`load`, as the table's only keeper from now on."""
        if not self.shared:
            return await self.load(code)
        keeper = secrets.token_hex(8)
        claim = schema.tables.update().filter_by(code=code).values(keeper=keeper)
        # This waits for a write in progress, and no later one can succeed, so the log is whole.
        await asyncio.get_running_loop().run_in_executor(
            self._taking,
            self._database.write,
            lambda connection: connection.execute(claim).rowcount,
        )
        found = await self.load(code)
        # Ours, even if another server has taken it again since.
        return found and found._replace(keeper=keeper)

    async def load(self, code: str) -> Loaded | None:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._reading, _load, self._database, code)

    async def lost(self, keepers: Mapping[str, str]) -> list[str]:
        """The codes whose keeper is no longer the one given."""
        current = await self.read(partial(_keepers, list(keepers)))
        return [code for code, keeper in keepers.items() if current.get(code) != keeper]

    async def check(self) -> None:
        """Raise a `StoreError` unless the database answers."""
        query = sa.select(schema.tables.c.code).limit(1)
        try:
            async with asyncio.timeout(_CHECK_TIMEOUT):
                await self.read(lambda connection: connection.execute(query).all())
        except TimeoutError:
            raise StoreError("The server's database is not answering.") from None


def _keepers(codes: list[str], connection: sa.Connection) -> dict[str, str]:
    tables, found = schema.tables.c, dict[str, str]()
    for at in range(0, len(codes), _CODES_A_QUERY):
        query = sa.select(tables.code, tables.keeper)
        rows = connection.execute(query.where(tables.code.in_(codes[at : at + _CODES_A_QUERY])))
        found |= {row.code: row.keeper for row in rows.all()}
    return found


def _load(database: Database, code: str) -> Loaded | None:
    log, tables = schema.entries.c, schema.tables.c
    head = sa.select(tables.used_at, tables.keeper).filter_by(code=code)
    cleared = sa.select(sa.func.max(log.version)).filter_by(code=code, kind="cleared")
    since = sa.func.coalesce(cleared.correlate(None).scalar_subquery(), 0)
    needed = log.kind.not_in(_GAME_KINDS) | (log.version >= since)
    query = sa.select(log.version, log.body).where(log.code == code, needed).order_by(log.version)
    row, rows = database.read(lambda one: (one.execute(head).first(), one.execute(query).all()))
    if row is None or not rows:
        return None
    try:
        table = Table.replayed(code, ((version, read_entry(body)) for version, body in rows))
    except (ValueError, LookupError):  # its message may name a live card
        raise StoreError("This table's log is damaged, or from a newer Cajun Cards.") from None
    return Loaded(table, row.keeper, max(0, time.time() - row.used_at))
