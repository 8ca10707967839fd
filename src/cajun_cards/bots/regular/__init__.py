"""The rule-of-thumb player: table wisdom and card counting, with no search and no chance.

Stronger bots are measured against this one, so a change to its play moves every such figure.
"""

from dataclasses import dataclass

from cajun_cards.bots.random import require_turn
from cajun_cards.bots.regular import bourre_play, bourre_stay, pedro_bid, pedro_play
from cajun_cards.engine.moves import Move
from cajun_cards.engine.view import View
from cajun_cards.games.bourre.view import BourreView
from cajun_cards.games.pedro.view import PedroView

__all__ = ["RegularBot"]

_BOURRE = {"declare": bourre_stay.declare, "draw": bourre_play.draw, "play": bourre_play.play}
_PEDRO = {
    "bid": pedro_bid.bid,
    "trump": pedro_bid.name_trump,
    "keep": pedro_play.keep,
    "play": pedro_play.play,
}


@dataclass(frozen=True)
class RegularBot:
    """Plays both games as a seasoned family player would. The same view gets the same move."""

    def choose(self, view: View) -> Move:
        require_turn(view)
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        if isinstance(view, BourreView):
            return _BOURRE[view.phase](view)
        assert isinstance(view, PedroView)
        return _PEDRO[view.phase](view)
