"""Each table's append-only log, in the database. Nothing here blocks the event loop."""

import asyncio
import secrets
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

import sqlalchemy as sa

from cajun_cards.storage import schema
from cajun_cards.storage.batch_writer import LOCK_PATIENCE, BatchWriter, Outcome, Write
from cajun_cards.storage.database import Database
from cajun_cards.storage.errors import LockedError, StoreError, named
from cajun_cards.storage.health import Health
from cajun_cards.storage.loading import Loaded, load
from cajun_cards.storage.runner import Lane, Runner
from cajun_cards.table.entries import Entry
from cajun_cards.table.state import Table

T = TypeVar("T")
Work = Callable[[sa.Connection], T]

_CODES_A_QUERY = 10_000
_BETWEEN_TRIES = 0.05
_BETWEEN_LOOKS = 3600
"""Seconds after a use for which a look is not worth a write."""


class Store:
    """A database, for an event loop that must never wait on it."""

    def __init__(self, database: Database, runner: Runner) -> None:
        self._database, self.runner = database, runner
        self.shared = database.shared
        self.file = None if self.shared else Path(database.name).absolute()
        self._writer = BatchWriter(database, runner)
        self.health = Health(database, runner)

    async def drained(self) -> None:
        """Wait for the writes that have been submitted."""
        await self._writer.drained()

    async def read(self, work: Work[T]) -> T:
        return await self.runner.run("read", partial(self._database.read, work))

    async def write(self, work: Work[T]) -> T:
        return await self._write_on("write", work)

    async def _write_on(self, lane: Lane, work: Work[T]) -> T:
        """A locked row is waited for here, where that holds up no thread."""
        deadline = time.monotonic() + LOCK_PATIENCE
        while True:
            try:
                return await self.runner.run(lane, partial(self._database.write, work))
            except LockedError:
                if time.monotonic() >= deadline:
                    raise
            await asyncio.sleep(_BETWEEN_TRIES)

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
        """`load`, as the table's only writer from now on."""
        if not self.shared:
            return await self.load(code)
        fence_token = secrets.token_hex(8)
        # This waits for a write in progress, and no later one can succeed, so the log is whole.
        await self._write_on("fence", partial(_claim, code, fence_token))
        found = await self.load(code)
        # Ours, even if another server has taken it again since.
        return found and found._replace(fence_token=fence_token)

    async def load(self, code: str) -> Loaded | None:
        return await self.runner.run("read", partial(load, self._database, code))

    async def note_look(self, heads: sa.Table, codes: Sequence[str]) -> None:
        """Looking at a table or a pad is using it, as pruning counts. It never fails a look."""
        now = time.time()
        with suppress(StoreError):
            for at in range(0, len(codes), _CODES_A_QUERY):
                stale = sa.select(heads.c.code).where(
                    heads.c.code.in_(codes[at : at + _CODES_A_QUERY]),
                    heads.c.used_at < now - _BETWEEN_LOOKS,
                )
                if await self.read(partial(sa.Connection.scalar, statement=stale)):
                    await self.write(partial(_set_used, heads, stale, now))

    async def lost(self, fence_tokens: Mapping[str, str]) -> list[str]:
        """The codes whose fence token is no longer the one given."""
        current = await self.read(partial(_fence_tokens, list(fence_tokens)))
        return [
            code for code, fence_token in fence_tokens.items() if current.get(code) != fence_token
        ]


def lock_row(thing: str, heads: sa.Table, code: str, connection: sa.Connection) -> None:
    """Lock a table's or a pad's own row, if it has one, without waiting."""
    row = sa.select(heads.c.code).filter_by(code=code)
    if not connection.scalar(row.with_for_update(skip_locked=True)) and connection.scalar(row):
        raise LockedError(f"{named(thing, code)} is locked in the database.")


def _set_used(
    heads: sa.Table, which: sa.Select[str], now: float, connection: sa.Connection
) -> None:
    codes = connection.scalars(which.with_for_update(skip_locked=True)).all()
    connection.execute(heads.update().where(heads.c.code.in_(codes)).values(used_at=now))


def _claim(code: str, fence_token: str, connection: sa.Connection) -> None:
    lock_row("table", schema.tables, code, connection)
    connection.execute(schema.tables.update().filter_by(code=code).values(fence_token=fence_token))


def _fence_tokens(codes: list[str], connection: sa.Connection) -> dict[str, str]:
    tables, found = schema.tables.c, dict[str, str]()
    for at in range(0, len(codes), _CODES_A_QUERY):
        query = sa.select(tables.code, tables.fence_token)
        rows = connection.execute(query.where(tables.code.in_(codes[at : at + _CODES_A_QUERY])))
        found |= {row.code: row.fence_token for row in rows.all()}
    return found
