"""The threads and the process that do the site's slow work, a worker for each lane."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from cajun_cards.bots import warmup
from cajun_cards.server.settings import Settings
from cajun_cards.server.worker_process import WorkerProcess
from cajun_cards.site.host import BusyError, ColdError, Lane

T = TypeVar("T")

logger = logging.getLogger(__name__)

_LONGEST_WARM_UP = 5
"""Seconds: time to load the search in a new process, but not to compile it."""


class Worker:
    """Some threads. On closing, it waits for what they are doing only if it `finishes`."""

    def __init__(self, name: str, threads: int | None, *, finishes: bool = False) -> None:
        self._threads, self._finishes = ThreadPoolExecutor(threads, name), finishes

    def run(self, work: Callable[[], T]) -> Awaitable[T]:
        return asyncio.wrap_future(self._threads.submit(work))

    def close(self) -> None:
        self._threads.shutdown(wait=self._finishes, cancel_futures=not self._finishes)


class CoachWorker(Worker):
    """One thread with a short queue, so that analysis never crowds out play.

    Work that finds its game cold waits for `patience` seconds while it warms up.
    """

    def __init__(self, name: str, most_waiting: int, patience: float = 0) -> None:
        super().__init__(name, 1)
        self._room, self._patience = most_waiting, patience

    async def run(self, work: Callable[[], T]) -> T:
        if not self._room:
            raise BusyError("The coach is busy with other tables. Try again in a moment.")
        self._room -= 1
        try:
            return await super().run(partial(self._call, partial(_warmed, work, self._patience)))
        finally:
            self._room += 1

    def _call(self, work: Callable[[], T]) -> T:
        return work()


def _warmed(work: Callable[[], T], patience: float) -> T:
    try:
        return work()
    except ColdError as cold:
        warmup.warm_up_in_background(*cold.args).join(patience)
    return work()


class ProcessWorker(CoachWorker):
    """A worker whose thread hands each call to a process, so all of it must be picklable.

    The process starts when it is needed, and stops after `idle` seconds without work.
    """

    def __init__(self, name: str, most_waiting: int, idle: float) -> None:
        super().__init__(name, most_waiting, _LONGEST_WARM_UP)
        self._idle = idle
        self._process: WorkerProcess | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._closed = False

    async def run(self, work: Callable[[], T]) -> T:
        try:
            return await super().run(work)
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
            self._threads.submit(self._stop)  # behind any call that has just begun

    def _stop(self) -> None:
        if self._process:
            self._process.stop()

    def close(self) -> None:
        self._closed = True
        super().close()
        self._stop()


def workers_for(settings: Settings, searchers: int) -> dict[Lane, Worker]:
    limits, idle = settings.limits, settings.intervals.when_worker_idle
    return {
        "bot": Worker("bot", 1),
        "search": Worker("search", searchers),
        "compute": Worker("compute", None),
        "hint": CoachWorker("hint", limits.hints_waiting),
        # It is long, and in pure Python, so a thread would hold the GIL against every table.
        "review": ProcessWorker("review", limits.reviews_waiting, idle)
        if settings.worker_process
        else CoachWorker("review", limits.reviews_waiting, _LONGEST_WARM_UP),
        "write": Worker("write", 1, finishes=True),
        "read": Worker("read", 2, finishes=True),
        "fence": Worker("fence", 2, finishes=True),
    }
