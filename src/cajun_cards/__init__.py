"""Bourré and Pedro, Louisiana's two card games.

Start with `new_game`. The names in `__all__` are the public API.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.2.0"

__all__ = [
    "Advice",
    "ArenaReport",
    "Bot",
    "BotError",
    "BourreView",
    "Card",
    "CardsError",
    "Decision",
    "Event",
    "Game",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "PedroView",
    "RecordError",
    "Review",
    "RulesError",
    "Suit",
    "View",
    "advise",
    "bot",
    "dumps",
    "loads",
    "new_game",
    "review",
    "run_arena",
    "run_league",
]

if TYPE_CHECKING:
    from cajun_cards.arena import ArenaReport, BotError, run_arena, run_league
    from cajun_cards.bots import Bot, bot
    from cajun_cards.coach import Advice, Decision, Review, advise, review
    from cajun_cards.engine.cards import Card, Suit
    from cajun_cards.engine.errors import (
        CardsError,
        IllegalMoveError,
        NotationError,
        RecordError,
        RulesError,
    )
    from cajun_cards.engine.events import Event
    from cajun_cards.engine.game import Game
    from cajun_cards.engine.moves import Move
    from cajun_cards.engine.view import View
    from cajun_cards.games.bourre.view import BourreView
    from cajun_cards.games.pedro.view import PedroView
    from cajun_cards.games.presets import new_game
    from cajun_cards.records import dumps, loads
else:
    # Names load on first use, so that `cajun --help` does not wait for Pydantic.
    _HOMES = {
        "arena": ("ArenaReport", "BotError", "run_arena", "run_league"),
        "bots": ("Bot", "bot"),
        "games.bourre.view": ("BourreView",),
        "engine.cards": ("Card", "Suit"),
        "coach": ("Advice", "Decision", "Review", "advise", "review"),
        "engine.errors": (
            "CardsError",
            "IllegalMoveError",
            "NotationError",
            "RecordError",
            "RulesError",
        ),
        "engine.events": ("Event",),
        "engine.game": ("Game",),
        "engine.moves": ("Move",),
        "games.pedro.view": ("PedroView",),
        "games.presets": ("new_game",),
        "records": ("dumps", "loads"),
        "engine.view": ("View",),
    }

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names:
                globals()[name] = getattr(import_module(f"{__name__}.{home}"), name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
