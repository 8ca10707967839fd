"""Getting the expert ready. Its first use on a machine compiles it, which takes some seconds."""

import threading
from functools import cache
from pathlib import Path

from cajun_cards.games.presets import start
from cajun_cards.games.registry import VARIANTS

GAMES = tuple(game for game in VARIANTS if (Path(__file__).with_name("expert") / game).is_dir())
"""Those that the expert plays. Looking for their folders spares loading Numba."""

_ready: set[str] = set()


def warm_up(game: str) -> None:
    """Load the expert's search for a game, compiling it if it is not in the cache."""
    if game in _ready:
        return
    from cajun_cards.bots.expert import Expert

    practice = start(next(iter(VARIANTS[game].presets.values())).rules, seed=0)
    practice.deal()
    Expert(0, effort=0.01).analyze(practice.view(practice.turn))
    _ready.add(game)


def is_ready(level: str | None, game: str) -> bool:
    """Whether a level can move without delay. If it cannot, it starts to get ready."""
    if level != "expert" or game in _ready:
        return True
    warm_up_in_background(game)
    return False


@cache
def warm_up_in_background(game: str) -> threading.Thread:
    thread = threading.Thread(target=warm_up, args=(game,), name="warm-up", daemon=True)
    thread.start()
    return thread
