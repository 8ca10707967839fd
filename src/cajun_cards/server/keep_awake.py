"""Keeping a home server's computer from sleeping while people are playing."""

import asyncio
import logging
import threading
import time
from contextlib import suppress
from functools import partial

from wakepy import keep

from cajun_cards.server.settings import Intervals
from cajun_cards.storage.database import Database
from cajun_cards.storage.errors import StoreError
from cajun_cards.storage.listing import used_between
from cajun_cards.storage.runner import Runner

logging.getLogger("wakepy").setLevel(logging.ERROR)  # it warns of each desktop that this is not


class KeepAwake:
    """Holds off sleep. It goes by what is stored, so a pad counts and a forgotten tab does not."""

    def __init__(self, database: Database, runner: Runner, intervals: Intervals) -> None:
        self._database, self._runner, self._intervals = database, runner, intervals
        self._release: threading.Event | None = None
        self.allowed: bool | None = None
        """Whether the system agreed, the last time that it was asked."""

    async def run(self) -> None:
        try:
            while True:
                with suppress(StoreError):
                    await self.check()
                await asyncio.sleep(self._intervals.awake_check)
        finally:
            self._let_sleep()

    async def check(self) -> None:
        now, wait = time.time(), self._intervals.awake_after_play
        used = partial(self._database.read, partial(used_between, now - wait, now + wait))
        if not await self._runner.run("read", used):
            self._let_sleep()
        elif self._release is None:
            self._release = threading.Event()
            threading.Thread(target=self._hold, args=(self._release,), daemon=True).start()

    def _hold(self, release: threading.Event) -> None:
        """Asking may block, and wakepy must be left on the thread that entered it."""
        with keep.running(on_fail="pass") as mode:
            self.allowed = mode.active
            release.wait()

    def _let_sleep(self) -> None:
        if self._release is not None:
            self._release.set()
            self._release = None
