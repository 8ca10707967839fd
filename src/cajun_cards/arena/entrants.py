"""From a bot's name to a bot, in whichever process needs one."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial, reduce
from importlib import import_module, invalidate_caches
from pathlib import Path
from threading import Lock

from cajun_cards.arena.errors import BOT_FAILURES, summary
from cajun_cards.bots import LEVELS, Bot, bot, check_effort
from cajun_cards.engine.errors import RulesError, quoted, unknown

Factory = Callable[[int], Bot]

ISMCTS = "ismcts"

_warmed: set[tuple[str, str, str]] = set()
_warm_up_lock = Lock()


@dataclass(frozen=True)
class Entrant:
    """A bot in a match: its name, and how to make one."""

    name: str
    factory: Factory

    def make(self, seed: int) -> Bot:
        """A fresh bot. The first of its kind in a process is warmed up."""
        made = self.factory(seed)
        if not callable(getattr(made, "choose", None)):
            raise TypeError(f"the factory gave {quoted(made)}, which has no choose(view)")
        # By name, since a class that travels by value is a new class on each arrival.
        kind = (self.name, type(made).__module__, type(made).__qualname__)
        with _warm_up_lock:
            if kind not in _warmed and hasattr(made, "warm_up"):
                made.warm_up()
                _warmed.add(kind)
        return made


def find_entrant(given: str | Factory, effort: float) -> Entrant:
    """Look a bot up now, so that a wrong name is found before any game starts."""
    if callable(given):
        return Entrant(getattr(given, "__name__", type(given).__name__), given)
    if not isinstance(given, str):
        raise RulesError(f"A bot is a name or a function of a seed, not {quoted(given)}.")
    if ":" in given:
        folder = str(Path.cwd())
        invalidate_caches()
        _find(given, folder)
        return Entrant(given, partial(_own_bot, given, folder))
    level, at, typed = given.partition("@")
    if level not in LEVELS and level != ISMCTS:
        raise unknown("bot", level, [*LEVELS, ISMCTS, "module:factory"])
    if at:
        effort = _read_effort(typed)
    name = level if effort == 1 else f"{level}@{effort:g}"
    if level == ISMCTS:
        _find_ismcts()
        return Entrant(name, partial(_ismcts_bot, effort))
    return Entrant(name, partial(_level_bot, level, effort))


def _read_effort(typed: str) -> float:
    try:
        return check_effort(float(typed))
    except ValueError:
        return check_effort(typed)


def _level_bot(level: str, effort: float, seed: int) -> Bot:
    return bot(level, seed=seed, effort=effort)


def _ismcts_bot(effort: float, seed: int) -> Bot:
    return _find_ismcts()(seed, effort)


def _own_bot(name: str, folder: str, seed: int) -> Bot:
    return _find(name, folder)(seed)


def _find_ismcts() -> Callable[[int, float], Bot]:
    try:
        from cajun_cards.openspiel import ismcts
    except ImportError as error:
        raise RulesError(
            "The bot ismcts needs OpenSpiel. In a clone, run: pip install '.[openspiel]'"
        ) from error
    return ismcts


def _find(name: str, folder: str) -> Factory:
    module, _, path = name.partition(":")
    # Neither the `cajun` script nor a worker has the caller's folder on its path.
    if folder not in sys.path:
        sys.path.insert(0, folder)
    try:
        found: object = reduce(getattr, path.split("."), import_module(module))
    except BOT_FAILURES as error:
        raise RulesError(f"Cannot load the bot {quoted(name)}: {summary(error)}") from error
    if not callable(found):
        raise RulesError(f"The bot {quoted(name)} must be a function from a seed to a bot.")
    return found
