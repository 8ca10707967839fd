"""Where hints and reviews are worked out: one at a time, so analysis never crowds out play."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar, TypeVarTuple

from cajun_cards.bots.warmup import is_ready, warm_up_in_background
from cajun_cards.server.settings import Settings
from cajun_cards.server.worker_process import WorkerProcess
from cajun_cards.table.errors import TableError

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

logger = logging.getLogger(__name__)

_LONGEST_WARM_UP = 5
"""Seconds: time to load the search in a new worker, but not to compile it."""


class BusyError(TableError):
    """Analysis that cannot be done now, and may be asked for again."""


def require_warm(game: str) -> None:
    if not is_ready("expert", game):
        raise BusyError("The coach is still warming up. Try again in a few seconds.")


def wait_until_warm(game: str) -> None:
    """For a worker, which holds up nobody's move."""
    warm_up_in_background(game).join(_LONGEST_WARM_UP)
    require_warm(game)


class Worker:
    """One thread, with a short queue."""

    def __init__(self, name: str, most_waiting: int) -> None:
        self._thread = ThreadPoolExecutor(1, name)
        self._room = most_waiting

    async def run(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        if not self._room:
            raise BusyError("The coach is busy with other tables. Try again in a moment.")
        self._room -= 1
        try:
            work = partial(function, *arguments)
            return await asyncio.wrap_future(self._thread.submit(self._call, work))
        finally:
            self._room += 1

    def _call(self, work: Callable[[], T]) -> T:
        return work()

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)


class ProcessWorker(Worker):
    """A worker whose thread hands each call to a process, so all of it must be picklable.

    The process starts when it is needed, and stops after `idle` seconds without work.
    """

    def __init__(self, name: str, most_waiting: int, idle: float) -> None:
        super().__init__(name, most_waiting)
        self._idle = idle
        self._process: WorkerProcess | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._closed = False

    async def run(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        try:
            return await super().run(function, *arguments)
        finally:
            if self._timer:
                self._timer.cancel()
            self._timer = asyncio.get_running_loop().call_later(self._idle, self._rest)

    def _call(self, work: Callable[[], T]) -> T:
        try:
            if self._process is None or not self._process.alive:
                self._process = WorkerProcess()
            if self._closed:  # while it was starting
                self._stop()
            return self._process.call(work)
        except OSError as error:
            if not self._closed:
                logger.warning("The worker process failed, and will be replaced: %r", error)
            raise BusyError("The coach was interrupted. Try again in a moment.") from None

    def _rest(self) -> None:
        if not self._closed:
            self._thread.submit(self._stop)  # behind any call that has just begun

    def _stop(self) -> None:
        if self._process:
            self._process.stop()

    def close(self) -> None:
        self._closed = True
        super().close()
        self._stop()


class CoachPool:
    """Hints have a thread, so that a player never waits behind a review.

    `reviews` is for any work that can be long in pure Python.
    """

    def __init__(self, settings: Settings) -> None:
        limits, idle = settings.limits, settings.intervals.when_worker_idle
        self.hints = Worker("hints", limits.hints_waiting)
        self.reviews = (
            ProcessWorker("reviews", limits.reviews_waiting, idle)
            if settings.worker_process
            else Worker("reviews", limits.reviews_waiting)
        )

    def close(self) -> None:
        self.hints.close()
        self.reviews.close()
