"""Cards as integers.

A card is `13 * suit + rank`, with suits in the order c d h s and ranks from 0 (the two) to 12 (the
ace). A set of cards is a mask with those bits set. This module and the trick and scoring rules
built on it keep to plain integers, so that Numba can compile them as they stand.
"""

NO_CARD = -1
RANKS = 13
DECK_SIZE = 52
MOST_SEATS = 8
WHOLE_SUIT = (1 << RANKS) - 1
WHOLE_DECK = (1 << DECK_SIZE) - 1

SUIT_CARDS = (WHOLE_SUIT, WHOLE_SUIT << RANKS, WHOLE_SUIT << 2 * RANKS, WHOLE_SUIT << 3 * RANKS)

TWO, FIVE, TEN, JACK, QUEEN, KING, ACE = 0, 3, 8, 9, 10, 11, 12


def card_of(suit: int, rank: int) -> int:
    return RANKS * suit + rank


def suit_of(card: int) -> int:
    return card // RANKS


def suit_cards(suit: int) -> int:
    """All thirteen cards of a suit."""
    return SUIT_CARDS[suit]


def above(card: int) -> int:
    """The higher cards of a card's printed suit."""
    return SUIT_CARDS[card // RANKS] & -(2 << card)


def highest(cards: int) -> int:
    """The last card of a set, or NO_CARD. Within one suit, that is the highest."""
    return cards.bit_length() - 1


def lowest(cards: int) -> int:
    """The first card of a set, or NO_CARD. Within one suit, that is the lowest."""
    return (cards & -cards).bit_length() - 1
