"""Computer players. A bot is given a seat's view, and nothing else."""

import math
import secrets
from collections.abc import Callable
from typing import Protocol

from cajun_cards.bots.beginner import BeginnerBot
from cajun_cards.bots.random import RandomBot
from cajun_cards.bots.regular import RegularBot
from cajun_cards.engine.errors import RulesError, quoted, unknown
from cajun_cards.engine.game import check_seed
from cajun_cards.engine.moves import Move
from cajun_cards.engine.view import View


class Bot(Protocol):
    """Anything that can choose a move."""

    def choose(self, view: View) -> Move:
        """One of `view.legal_moves`."""


def _strong(seed: int, effort: float) -> Bot:
    from cajun_cards.bots.strong import StrongBot  # the simpler levels need no NumPy

    return StrongBot()


def _expert(seed: int, effort: float) -> Bot:
    from cajun_cards.bots.expert import Expert  # Numba is slow to load, and only this needs it

    return Expert(seed, effort)


LEVELS: dict[str, Callable[[int, float], Bot]] = {
    "random": lambda seed, effort: RandomBot(seed),
    "beginner": lambda seed, effort: BeginnerBot(seed),
    "regular": lambda seed, effort: RegularBot(),
    "strong": _strong,
    "expert": _expert,
}
"""Each level's maker, given a seed and an effort, from weakest to strongest."""

DEFAULT_LEVEL = "expert"
FALLBACK_LEVEL = "strong"
"""The level that moves for an expert when nobody should wait for its search."""


def bot(level: str, *, seed: int | None = None, effort: float = 1.0) -> Bot:
    """A computer player of both games: "random", "beginner", "regular", "strong" or "expert".

    `effort` scales the simulations of a level that runs any. Within a release, the same seed,
    effort and view give the same choice.
    """
    check_level(level)
    check_effort(effort)
    return LEVELS[level](secrets.randbits(64) if seed is None else check_seed(seed), effort)


def check_level(level: str) -> str:
    if not isinstance(level, str) or level not in LEVELS:
        raise unknown("level", level, LEVELS)
    return level


def check_effort(effort: object) -> float:
    if not isinstance(effort, int | float) or not 0 < effort < math.inf:
        raise RulesError(f"A bot's effort is a number above 0, not {quoted(effort)}.")
    return effort
