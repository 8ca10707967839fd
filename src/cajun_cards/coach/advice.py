"""A hint: the expert's move, the chances behind it, and a reason."""

from collections.abc import Mapping
from dataclasses import dataclass

from cajun_cards.bots import check_effort
from cajun_cards.bots.expert import Expert
from cajun_cards.bots.expert.analysis import Evaluation
from cajun_cards.coach.game_coach import COACHES
from cajun_cards.engine.errors import RulesError, quoted
from cajun_cards.engine.moves import Move
from cajun_cards.engine.view import View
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


def advice_from(view: View, evaluation: Evaluation) -> Advice:
    coach = COACHES[view.rules.game]
    step, reason = coach.step(view, evaluation.move), "It is the only thing that you may do."
    if len(view.legal_moves) > 1:
        reason = coach.reason(view, step, evaluation)
    return Advice(step, coach.chances(view, evaluation), coach.numbers(view, evaluation), reason)
