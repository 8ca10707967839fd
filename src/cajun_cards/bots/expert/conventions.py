"""What a good player would do, when the search has little or nothing to choose between moves."""

from typing import Any, Generic, TypeVar

from cajun_cards.bots.regular import RegularBot
from cajun_cards.engine.moves import Bid, CardMove, Draw, Keep, Move
from cajun_cards.engine.view import View
from cajun_cards.games.registry import PerGame

V = TypeVar("V", bound=View)


class Conventions(Generic[V]):
    """One game's habits of good play."""

    def is_worth_searching(self, view: V, move: Move) -> bool:
        return True

    def is_broken_by(self, view: V, move: Move) -> bool:
        """Whether a move goes against what a partner expects. It needs a clear gain."""
        return False


CONVENTIONS = PerGame[Conventions[Any]]("cajun_cards.bots.expert.{game}.conventions:CONVENTIONS")


def preferred(view: View) -> list[Move]:
    """The legal moves: first what state wisdom says, and then from the least costly."""
    wise = RegularBot().choose(view)
    return sorted(view.legal_moves, key=lambda move: (move != wise, _cost(move, view)))


def _cost(move: Move, view: View) -> tuple[int, ...]:
    if isinstance(move, Keep):
        return (-move.card.rank,)
    if isinstance(move, CardMove):
        return view.points_of(move.card), view.is_trump(move.card), move.card.rank
    if isinstance(move, Draw):
        return (-len(move.cards),)
    return (move.points if isinstance(move, Bid) else 0,)
