"""The coach's answer to a question: a verdict on each choice. Importing this loads Numba."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from cajun_cards.ask.question import Rank
from cajun_cards.coach.advice import Advice, Alternative, advise
from cajun_cards.coach.grades import grade_move
from cajun_cards.engine.moves import Move
from cajun_cards.engine.view import View


class Choice(NamedTuple):
    """One move, and what the coach makes of it."""

    move: Move
    rank: Rank
    verdict: str
    numbers: str
    """The chances in words. It is empty if they would mislead."""
    chances: Mapping[str, float]
    details: str = ""


@lru_cache(maxsize=64)
def kept_advice(view: View) -> Advice:
    """A hint, which is kept since a link is opened by everyone who was at the table."""
    return advise(view)


def choices(view: View, did: Move | None) -> list[Choice]:
    """The coach's move, then the others from the runner-up down. The move made is among them."""
    advice = kept_advice(view)
    others = list(advice.others)
    if did and did not in (advice.move, *(one.moves[0] for one in others)):
        graded = grade_move(view, did, 0, effort=1.0).advice  # a hint lists few of the 32 draws
        others += [one for one in graded.others if one.moves[0] == did]
    best = Choice(
        advice.move, "best", advice.reason, advice.outlook, advice.chances, advice.details
    )
    return [best, *map(_choice, others)]


def _choice(one: Alternative) -> Choice:
    rank: Rank = "equal" if one.equal else "worse" if one.worse else "close"
    return Choice(one.moves[0], rank, one.verdict, one.numbers, one.chances)
