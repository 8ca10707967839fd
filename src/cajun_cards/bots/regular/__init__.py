"""The rule-of-thumb player: table wisdom and card counting, with no search and no chance.

Stronger bots are measured against this one, so a change to its play moves every such figure.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from cajun_cards.bots.random import require_turn
from cajun_cards.bots.regular import bourre, pedro
from cajun_cards.engine.moves import Move
from cajun_cards.engine.view import View

Strategy = Callable[[Any], Move]
"""A game's rules of thumb: from its own kind of view, with a choice to make, to a move."""
STRATEGIES: dict[str, Strategy] = {"bourre": bourre.choose, "pedro": pedro.choose}


@dataclass(frozen=True)
class RegularBot:
    """Plays as a seasoned family player would. The same view gets the same move."""

    def choose(self, view: View) -> Move:
        require_turn(view)
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        return STRATEGIES[view.rules.game](view)
