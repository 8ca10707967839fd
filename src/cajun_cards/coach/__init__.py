"""Hints and reviews, from the expert's search. docs/coach.md says how to read them."""

from cajun_cards.coach.advice import Advice, advise
from cajun_cards.coach.grades import Decision
from cajun_cards.coach.reviews import Review, review

__all__ = ["Advice", "Decision", "Review", "advise", "review"]
