"""Whether the database takes writes. Only a write can tell, so one is tried, but seldom."""

import asyncio
import logging
import secrets
import time
from functools import partial

import sqlalchemy as sa

from cajun_cards.storage.database import Database
from cajun_cards.storage.errors import StoreError
from cajun_cards.storage.runner import Runner
from cajun_cards.storage.schema import entries, tables

logger = logging.getLogger(__name__)

_BETWEEN_TRIALS = 0.5
"""Seconds. All who ask meanwhile wait for the next trial, and share it."""
_PATIENCE = 3


def takes_writes(database: Database) -> bool:
    return _trouble(database) is None


def _trouble(database: Database) -> StoreError | None:
    # A full SQLite file may have room left for a write that is smaller than a deal's.
    code, body = secrets.token_hex(16), " " * (1_000 if database.shared else 64_000)

    def write_and_erase(connection: sa.Connection) -> None:
        head = {"code": code, "version": 1, "used_at": 0, "stage": "", "summary": ""}
        connection.execute(tables.insert(), head)
        entry = {"code": code, "version": 1, "kind": "", "body": body, "at": 0}
        connection.execute(entries.insert(), entry)
        for part in (entries, tables):
            connection.execute(part.delete().filter_by(code=code))

    try:
        database.write(write_and_erase)
    except StoreError as error:
        return error
    return None


class Health:
    """Tries a write in the writer's own lane, so that a writer that is stuck shows too."""

    def __init__(self, database: Database, runner: Runner) -> None:
        self._database, self._runner = database, runner
        self._trial: asyncio.Task[StoreError | None] | None = None
        self._next_at = 0.0
        self._was_well = True

    async def is_well(self) -> bool:
        trial = self._trial = self._trial or asyncio.create_task(self._try())
        await asyncio.wait([trial], timeout=_PATIENCE)
        trouble = trial.result() if trial.done() else "The server's database is not answering."
        if trouble and self._was_well:
            logger.error("%s", trouble)
        self._was_well = not trouble
        return self._was_well

    async def _try(self) -> StoreError | None:
        try:
            await asyncio.sleep(self._next_at - time.monotonic())
            return await self._runner.run("write", partial(_trouble, self._database))
        finally:
            self._trial, self._next_at = None, time.monotonic() + _BETWEEN_TRIALS
