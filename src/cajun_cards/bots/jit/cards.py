"""Choosing cards from a mask, in compiled code."""

from cajun_cards.bots.jit import compiled
from cajun_cards.engine.bits import RANKS, highest

TWOS = sum(1 << RANKS * suit for suit in range(4))


@compiled
def highest_ranks(cards: int, count: int) -> int:
    """Up to `count` of the cards, from the aces down."""
    taken = 0
    for rank in range(RANKS - 1, -1, -1):
        same = cards & TWOS << rank
        while same and taken.bit_count() < count:
            taken |= 1 << highest(same)
            same &= ~taken
    return taken
