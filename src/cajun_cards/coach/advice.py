"""A hint: the expert's move, the chances behind it, and a reason."""

from collections.abc import Mapping
from dataclasses import dataclass

from cajun_cards.bots import check_effort
from cajun_cards.bots.expert import Expert
from cajun_cards.bots.expert.analysis import Evaluation
from cajun_cards.bots.expert.pedro.encoding import option
from cajun_cards.coach import bourre_reasons, pedro_reasons
from cajun_cards.coach.chances import chances_of, in_words, likely_trump
from cajun_cards.engine.cards import cards_of, mask_of
from cajun_cards.engine.errors import RulesError, quoted
from cajun_cards.engine.moves import Keep, Move
from cajun_cards.engine.view import View
from cajun_cards.games.bourre.view import BourreView
from cajun_cards.games.pedro.view import PedroView
from cajun_cards.text.move_text import to_do

SEED = 0
"""Always the same, so that asking twice gets the same answer."""


@dataclass(frozen=True)
class Advice:
    """What the coach would do. `str(advice)` is the whole hint."""

    moves: tuple[Move, ...]
    """One move or, in making six, every card to keep."""
    chances: Mapping[str, float]
    numbers: str
    """The chances, as a sentence."""
    reason: str

    @property
    def move(self) -> Move:
        return self.moves[0]

    def __str__(self) -> str:
        return f"{to_do(self.moves)}. {self.numbers} {self.reason}"


def advise(view: View, *, effort: float = 1.0) -> Advice:
    """A hint for the seat whose turn it is, from its view alone."""
    if not isinstance(view, View):
        raise RulesError(f"Advice needs a view, such as game.view(game.turn), not {quoted(view)}.")
    return advice_from(view, Expert(SEED, check_effort(effort)).shortlist(view)[0])


def advice_from(view: View, finding: Evaluation) -> Advice:
    step: tuple[Move, ...] = (finding.move,)
    if isinstance(view, BourreView):
        reason = bourre_reasons.reason(view, finding.move)
    else:
        assert isinstance(view, PedroView)
        step = _whole_step(view, finding.move)
        reason = pedro_reasons.reason(view, step, likely_trump(finding))
    return Advice(step, chances_of(view, finding), in_words(view, finding), reason)


def _whole_step(view: PedroView, move: Move) -> tuple[Move, ...]:
    """A keep was tried together with others, and the chances are those of all of them."""
    if not isinstance(move, Keep):
        return (move,)
    others = option(view, move)[1] & ~mask_of((*view.hand, move.card))
    return (move, *map(Keep, cards_of(others)))
