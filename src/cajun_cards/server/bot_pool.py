"""Where a server's bots think: off the event loop, and less hard when many are waiting."""

import asyncio
import logging
import os
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from cajun_cards.bots import FALLBACK_LEVEL, bot
from cajun_cards.bots.warmup import is_ready
from cajun_cards.engine.game import Game
from cajun_cards.table import play
from cajun_cards.table.entries import Moved

logger = logging.getLogger(__name__)

EFFORTS = (1.0, 0.3, 0.1, 0.05, 0.02, 0.02)
"""By the searches ahead of it, for each thread. Past these, an expert does not search."""
_BETWEEN_REPORTS = 60


def _step(game: Game, level: str, effort: float = 1.0) -> Moved:
    return play.bot_step(game, bot(level, effort=effort))


class BotPool:
    """Threads for every table's bots."""

    def __init__(self, threads: int | None = None) -> None:
        # One core is left for the event loop.
        self._threads = threads or max(1, min(8, (os.cpu_count() or 1) - 1))
        self._searching = ThreadPoolExecutor(self._threads, "expert")
        self._quick = ThreadPoolExecutor(1, "bot")
        self._ahead = 0
        self._tally = Counter[str]()
        self._reported_at = time.monotonic()

    async def step(self, game: Game, level: str) -> Moved:
        run = asyncio.get_running_loop().run_in_executor
        if level != "expert":
            return await run(self._quick, _step, game, level)
        effort = self._effort(game)
        if effort is None:
            return await run(self._quick, _step, game, FALLBACK_LEVEL)
        self._ahead += 1
        try:
            return await run(self._searching, _step, game, level, effort)
        finally:
            self._ahead -= 1

    def _effort(self, game: Game) -> float | None:
        """None for no search: none is needed, it is still compiling, or there is no time."""
        if len(game.legal_moves()) == 1 or not is_ready("expert", game.rules.game):
            return None
        if time.monotonic() - self._reported_at > _BETWEEN_REPORTS:
            self._report()
        place = self._ahead // self._threads
        effort = EFFORTS[place] if place < len(EFFORTS) else None
        self._tally["none" if effort is None else "less" if place else "full"] += 1
        return effort

    def _report(self) -> None:
        tally, self._tally, self._reported_at = self._tally, Counter(), time.monotonic()
        if tally["none"] or tally["less"] > tally["full"]:
            logger.warning(
                "Busy. Experts' moves: %d at full effort, %d at less, %d with no search.",
                *(tally[kind] for kind in ("full", "less", "none")),
            )

    def close(self) -> None:
        self._report()
        for threads in (self._searching, self._quick):
            threads.shutdown(wait=False, cancel_futures=True)
