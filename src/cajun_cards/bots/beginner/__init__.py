"""A child who knows the rules: counts trumps, ignores the pot, and forgets what has been played."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

from cajun_cards.bots.beginner import bourre, pedro
from cajun_cards.bots.random import require_turn, rng_for
from cajun_cards.engine.moves import Move
from cajun_cards.engine.view import View

Strategy = Callable[[Any, Random], Move]
"""A game's simple habits: from its own kind of view, with a choice to make, to a move."""
STRATEGIES: dict[str, Strategy] = {"bourre": bourre.choose, "pedro": pedro.choose}


@dataclass(frozen=True)
class BeginnerBot:
    """Plays plausibly, and forgives mistakes by making its own."""

    seed: int

    def choose(self, view: View) -> Move:
        require_turn(view)
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        return STRATEGIES[view.rules.game](view, rng_for(self.seed, view))
