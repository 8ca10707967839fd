"""Dealing at random, in compiled code."""

from cajun_cards.bots.jit import compiled
from cajun_cards.bots.jit.rng import new_rng
from cajun_cards.bots.states.bourre.state import any_card


@compiled
def dealt(deck: int, count: int) -> int:
    cards = 0
    for _ in range(count):
        cards |= any_card(deck & ~cards, new_rng())
    return cards
