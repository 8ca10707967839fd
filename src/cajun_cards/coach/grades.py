"""Grading one decision, on what its seat could know when it was made."""

from dataclasses import dataclass
from typing import Literal

from cajun_cards.bots.expert import Expert
from cajun_cards.bots.expert.analysis import compare_moves
from cajun_cards.bots.random import rng_for
from cajun_cards.coach.advice import SEED, Advice, advice_from
from cajun_cards.coach.chances import percent
from cajun_cards.coach.game_coach import COACHES
from cajun_cards.engine.moves import Move
from cajun_cards.engine.view import View
from cajun_cards.games.registry import variant_of

Grade = Literal["best", "fine", "slip", "mistake"]

_FIRST_LOOK, _SECOND_LOOK = 0.5, 0.15
"""Shares of a hint's budget: for all the moves, and then for each of the two compared."""
_BEYOND_NOISE = 3.0
"""Standard errors."""
_MISTAKE_IN_GAMES = 0.04
"""Where the search plays for the game, the loss in its chance that makes a mistake."""
_SLIP = 0.25
"""The share of a mistake's cost at which a move is worth a mention."""


@dataclass(frozen=True)
class Decision:
    """One choice that a player had, and what the coach makes of it."""

    hand: int
    """From 1."""
    number: int
    """Which of the hand's moves this was, from 1."""
    seat: int
    move: Move
    loss: float
    """Expected chips, or expected score difference. It is 0 unless it is beyond the noise."""
    grade: Grade
    verdict: str
    """The grade and the loss, as a sentence."""
    numbers: str
    """The chances behind the move that was made, as a sentence."""
    advice: Advice

    @property
    def best(self) -> Move:
        return self.advice.move

    @property
    def is_blamed(self) -> bool:
        return self.grade in ("slip", "mistake")


def grade_move(view: View, move: Move, number: int, effort: float) -> Decision:
    assert view.seat is not None
    expert = Expert(SEED, _FIRST_LOOK * effort)
    evaluations = expert.shortlist(view, also=move)
    best, made = evaluations[0], next(one for one in evaluations if one.move == move)
    loss = games = 0.0
    if made.behind - best.behind > made.behind_error:
        loss, games = _cost(expert, view, best.move, move, effort)
    grade = "best" if made is best else _grade(view, loss, games)
    verdict = _verdict(view, grade, loss, games)
    numbers = COACHES[view.rules.game].numbers(view, made)
    advice = advice_from(view, best)
    return Decision(
        view.hand_number, number, view.seat, move, loss, grade, verdict, numbers, advice
    )


def _cost(expert: Expert, view: View, best: Move, move: Move, effort: float) -> tuple[float, float]:
    """The loss, and the chance of the game that goes with it.

    They are measured on fresh samples, since the first ones flatter the move that they picked.
    """
    search = expert.search(view, [best, move])
    gaps = compare_moves(
        search, int(_SECOND_LOOK * effort * search.blocks), rng_for(SEED + 1, view)
    )
    gap, error = gaps["value"]
    if gap <= _BEYOND_NOISE * error + search.tolerance:
        return 0.0, 0.0
    games = gaps["game"][0] if "game" in gaps else 0.0
    return max(0.0, gaps["gain"][0]), max(0.0, games)


def _grade(view: View, loss: float, games: float) -> Grade:
    size = max(loss / COACHES[view.rules.game].mistake_size(view), games / _MISTAKE_IN_GAMES)
    return "mistake" if size >= 1 else "slip" if size >= _SLIP else "fine"


def _verdict(view: View, grade: Grade, loss: float, games: float) -> str:
    if grade == "best":
        return "The coach would do the same."
    if grade == "fine":
        return "That is about as good as the coach's choice."
    costs = [f"{loss:,.1f} {variant_of(view.rules).unit}s"] if loss >= 0.05 else []
    if games >= _SLIP * _MISTAKE_IN_GAMES:
        costs.append(f"{percent(games)} of games")
    return f"A {grade}: on average it loses {' and '.join(costs) or 'a little'}."
