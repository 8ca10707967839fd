"""Pedro's deal, and the numbers that no house rule changes.

A place is an offset from the dealer's left, so the dealer's is the last.
"""

from cajun_cards.engine.bits import DECK_SIZE

SEATS = 4
DEALER = SEATS - 1
DEALT = 9
HAND_SIZE = 6
STOCK_START = DEALT * SEATS
STOCK_SIZE = DECK_SIZE - STOCK_START
ALL_POINTS = 14

_PACKET = 3

DEALT_TO = tuple(
    tuple(at for at in range(STOCK_START) if at // _PACKET % SEATS == place)
    for place in range(SEATS)
)
"""For each place, the positions in a deck of the cards that it is dealt."""
