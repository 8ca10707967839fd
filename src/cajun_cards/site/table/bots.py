"""Where a server's bots think: off the event loop, and less hard when many are waiting."""

import logging
import time
from collections import Counter
from functools import partial

from cajun_cards.bots import FALLBACK_LEVEL, bot
from cajun_cards.engine.game import Game
from cajun_cards.site.host import Host
from cajun_cards.table import play
from cajun_cards.table.entries import Moved

logger = logging.getLogger(__name__)

EFFORTS = (1.0, 0.3, 0.1, 0.05, 0.02, 0.02)
"""By the searches ahead of it, for each searcher. Past these, an expert does not search."""
_BETWEEN_REPORTS = 60


def _step(game: Game, level: str, effort: float = 1.0) -> Moved:
    return play.bot_step(game, bot(level, effort=effort))


class Bots:
    """The computer players of every table."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._ahead = 0
        self._tally = Counter[str]()
        self._reported_at = time.monotonic()

    async def step(self, game: Game, level: str) -> Moved:
        run = self._host.run
        if level != "expert":
            return await run("bot", partial(_step, game, level))
        effort = self._effort(game)
        if effort is None:
            return await run("bot", partial(_step, game, FALLBACK_LEVEL))
        self._ahead += 1
        try:
            return await run("search", partial(_step, game, level, effort * self._host.effort))
        finally:
            self._ahead -= 1

    def _effort(self, game: Game) -> float | None:
        """How hard to search, or None if there is no need, no compiled search or no time."""
        if len(game.legal_moves()) == 1 or not self._host.is_ready("expert", game.rules.game):
            return None
        if time.monotonic() - self._reported_at > _BETWEEN_REPORTS:
            self.report()
        place = self._ahead // self._host.searchers
        effort = EFFORTS[place] if place < len(EFFORTS) else None
        self._tally["none" if effort is None else "less" if place else "full"] += 1
        return effort

    def report(self) -> None:
        """Log it, if experts have lately had to search less."""
        tally, self._tally, self._reported_at = self._tally, Counter(), time.monotonic()
        if tally["none"] or tally["less"] > tally["full"]:
            logger.warning(
                "Busy. Experts' moves: %d at full effort, %d at less, %d with no search.",
                *(tally[kind] for kind in ("full", "less", "none")),
            )
