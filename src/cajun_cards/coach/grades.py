"""Grading one decision, on what its seat could know when it was made."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from cajun_cards.coach.advice import Advice, advice_from, cost_of, fault_of, numbers_of
from cajun_cards.coach.per_game import COACHES
from cajun_cards.coach.search import Inquiry
from cajun_cards.coach.study import BEYOND_NOISE, SLIP, Step, Study
from cajun_cards.engine.moves import Move
from cajun_cards.engine.view import View
from cajun_cards.text.move_text import doing

Grade = Literal["best", "fine", "slip", "mistake"]


@dataclass(frozen=True)
class Decision:
    """One choice that a player had, and what the coach makes of it."""

    hand: int
    """From 1."""
    number: int
    """Which of the hand's moves this was, from 1."""
    seat: int
    moves: Step
    """One move or, in making six, every card kept."""
    loss: float
    """Expected chips, or expected score difference. It is 0 unless it is beyond the noise."""
    grade: Grade
    verdict: str
    """Praise, or what was wrong and what it cost."""
    numbers: str
    """The chances behind the move that was made, in round words."""
    advice: Advice
    merit: float = 0.0
    """For a move that was clearly the best, what the next best costs, where a mistake is 1."""

    @property
    def move(self) -> Move:
        return self.moves[0]

    @property
    def best(self) -> Move:
        """The coach's move. In making six, it is `move` only if every card was the coach's."""
        return next((move for move in self.advice.moves if move not in self.moves), self.move)

    @property
    def is_blamed(self) -> bool:
        return self.grade in ("slip", "mistake")


def grade_move(view: View, move: Move | Step, number: int, effort: float) -> Decision:
    """Grade a move, or the moves of a step. The coach's is the one that a hint gives."""
    view, earlier = COACHES[view.rules.game].start_of_step(view)
    step = (*earlier, *((move,) if isinstance(move, Move) else move))
    inquiry = Inquiry(view, effort)
    found, made = inquiry.brief, inquiry.option(step)
    if made is not found.best:
        others = {one.step: one for one in (*found.others, made)}
        found = replace(found, others=tuple(others.values()))
    assert view.seat is not None
    grade: Grade
    if made is found.best:
        merit = min(map(inquiry.shortfall, found.others), default=0.0)
        loss, grade, verdict = 0.0, "best", _praise(found, merit)
    else:
        merit, size = 0.0, inquiry.shortfall(made)
        loss = made.loss if found.is_behind(made, BEYOND_NOISE) else 0.0
        grade = "mistake" if size >= 1 else "slip" if size >= SLIP else "fine"
        verdict = f"A {grade}. {fault_of(found, made)}"
        if grade == "fine":
            small = made.size(COACHES[view.rules.game].mistake_size(view)) < SLIP
            close = "about as good as" if made.equal and small else "not clearly worse than"
            verdict = f"That is {close} the coach's choice."
    numbers, advice = numbers_of(found, made), advice_from(found)
    return Decision(
        view.hand_number, number, view.seat, step, loss, grade, verdict, numbers, advice, merit
    )


def has_one_answer(view: View, effort: float) -> bool:
    """Whether `grade_move` blames every legal move but one."""
    inquiry = Inquiry(view, effort)
    measured = [one.move for one in inquiry.brief.others]
    others = dict.fromkeys([*measured, *view.legal_moves])  # the likeliest to be right come first
    del others[inquiry.brief.best.move]
    return all(inquiry.shortfall(inquiry.option((move,))) >= SLIP for move in others)


def _praise(found: Study[Any], merit: float) -> str:
    if not merit:
        return "The coach would do the same."
    other = found.others[0]
    cost = cost_of(found.view, other)
    return f"Well done. {doing([other.step])}, the next best, would have cost {cost}."
