"""Hints and reviews, from the expert's search. docs/coach.md says how to read them."""

from cajun_cards.coach.advice import Advice, advise
from cajun_cards.coach.grading import Decision
from cajun_cards.coach.reviewing import Review, review

__all__ = ["Advice", "Decision", "Review", "advise", "review"]
