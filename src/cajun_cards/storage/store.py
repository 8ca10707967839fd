"""The database, for the event loop, which nothing here blocks."""

import asyncio
import secrets
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

import sqlalchemy as sa

from cajun_cards.storage.batch_writer import (
    AnyEntry,
    BatchWriter,
    Outcome,
    State,
    Write,
)
from cajun_cards.storage.database import LOCK_PATIENCE, Database
from cajun_cards.storage.errors import LockedError, StoreError
from cajun_cards.storage.health import Health
from cajun_cards.storage.loading import Loaded, load
from cajun_cards.storage.logs import CODES_A_QUERY, TABLES, Log, batches
from cajun_cards.storage.runner import Lane, Runner

T = TypeVar("T")
Work = Callable[[sa.Connection], T]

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
        self.on_game_end = self._writer.on_game_end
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

    async def append(self, old: State, entries: Sequence[AnyEntry], new: State) -> None:
        """Submit a write to a pad, or to a table that no server has taken, and wait for it."""
        outcome: asyncio.Future[Outcome] = asyncio.get_running_loop().create_future()
        self.submit(Write(old, entries, new), outcome.set_result)
        if error := await asyncio.shield(outcome):
            raise error

    async def take(self, code: str) -> Loaded | None:
        """Load a table, and become its only writer."""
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

    async def note_look(self, log: Log, codes: Sequence[str]) -> None:
        """Count a look at some tables or pads as a use, for pruning. It never fails the look."""
        now, heads = time.time(), log.heads
        with suppress(StoreError):
            for some in batches(codes, CODES_A_QUERY):
                stale = sa.select(heads.c.code).where(
                    heads.c.code.in_(some), heads.c.used_at < now - _BETWEEN_LOOKS
                )
                if await self.read(partial(sa.Connection.scalar, statement=stale)):
                    await self.write(partial(_set_used, heads, stale, now))

    async def lost(self, fence_tokens: Mapping[str, str]) -> list[str]:
        """The codes whose fence token is no longer the one given."""
        current = await self.read(partial(TABLES.column, "fence_token", list(fence_tokens)))
        return [
            code for code, fence_token in fence_tokens.items() if current.get(code) != fence_token
        ]


def _set_used(
    heads: sa.Table, which: sa.Select[str], now: float, connection: sa.Connection
) -> None:
    codes = connection.scalars(which.with_for_update(skip_locked=True)).all()
    connection.execute(heads.update().where(heads.c.code.in_(codes)).values(used_at=now))


def _claim(code: str, fence_token: str, connection: sa.Connection) -> None:
    TABLES.lock(code, connection)
    connection.execute(TABLES.heads.update().filter_by(code=code).values(fence_token=fence_token))
