"""Getting the expert ready. Its first use on a machine compiles it, which takes some seconds."""

import threading
from functools import cache

from cajun_cards.bots import FALLBACK_LEVEL, bot, readiness
from cajun_cards.engine.moves import Move
from cajun_cards.engine.view import View


def warm_up(game: str) -> None:
    """Load the expert's search for a game, compiling it if it is not in the cache."""
    from cajun_cards.bots.expert import warm_up_for

    warm_up_for(game)


def is_ready(level: str | None, game: str) -> bool:
    """Whether a level can move without delay. If it cannot, it starts to get ready."""
    if level != "expert" or game in readiness.READY:
        return True
    warm_up_in_background(game)
    return False


@cache
def warm_up_in_background(game: str) -> threading.Thread:
    thread = threading.Thread(target=warm_up, args=(game,), name="warm-up", daemon=True)
    thread.start()
    return thread


class WithoutWaiting:
    """A level that plays as the fallback does until it is ready, and so cannot be seeded."""

    def __init__(self, level: str) -> None:
        self._level = level

    def choose(self, view: View) -> Move:
        ready = is_ready(self._level, view.rules.game)
        return bot(self._level if ready else FALLBACK_LEVEL).choose(view)
