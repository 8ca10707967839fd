"""The threads that work out hints and reviews. They are few, so analysis never crowds out play."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from cajun_cards.bots.warmup import is_ready
from cajun_cards.server.settings import Limits
from cajun_cards.table.errors import TableError

T = TypeVar("T")


class BusyError(TableError):
    """Analysis that cannot be done now, and may be asked for again."""


def require_warm(game: str) -> None:
    if not is_ready("expert", game):
        raise BusyError("The coach is still warming up. Try again in a few seconds.")


class Worker:
    """One thread, with a short queue."""

    def __init__(self, name: str, most_waiting: int) -> None:
        self._thread = ThreadPoolExecutor(1, name)
        self._room = most_waiting

    async def run(self, work: Callable[[], T]) -> T:
        if not self._room:
            raise BusyError("The coach is busy with other tables. Try again in a moment.")
        self._room -= 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        finally:
            self._room += 1

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)


class CoachPool:
    """Hints have their own thread, so that a player never waits behind a review."""

    def __init__(self, limits: Limits) -> None:
        self.hints = Worker("hints", limits.hints_waiting)
        self.reviews = Worker("reviews", limits.reviews_waiting)

    def close(self) -> None:
        self.hints.close()
        self.reviews.close()
