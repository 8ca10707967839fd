"""Cards and suits as values, their notation, and decks."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import accumulate
from math import factorial
from operator import floordiv, mod
from random import Random
from typing import TypeVar

from cajun_cards.engine.bits import DECK_SIZE, RANKS
from cajun_cards.engine.errors import IllegalMoveError, NotationError, quoted

T = TypeVar("T")

RANK_LETTERS = "23456789TJQKA"


class Suit(StrEnum):
    """A suit. It is equal to its letter in the notation: `Suit.HEARTS == "h"`."""

    CLUBS = "c"
    DIAMONDS = "d"
    HEARTS = "h"
    SPADES = "s"

    @property
    def number(self) -> int:
        """The suit as the integer rules count it."""
        return "cdhs".index(self)

    @property
    def symbol(self) -> str:
        """The suit's pip: ♥."""
        return "♣♦♥♠"[self.number]

    @property
    def word(self) -> str:
        """The suit's name: "hearts"."""
        return self.name.lower()

    @property
    def red(self) -> bool:
        return self in (Suit.DIAMONDS, Suit.HEARTS)


SUITS = tuple(Suit)


@dataclass(frozen=True, slots=True, order=True, repr=False)
class Card:
    """A playing card. `str(card)` is its notation; cards sort by suit, then by rank."""

    index: int
    """The card as the integer rules count it."""

    @staticmethod
    def parse(text: str) -> "Card":
        """The card that text such as `Th`, `10H` or `10♥` names."""
        card = _CARD_SPELLINGS.get(tidy(text)) if isinstance(text, str) else None
        if card is None:
            raise NotationError(
                f"{quoted(text)} is not a card. Write a rank and a suit, such as Ah or 10c."
            )
        return card

    @property
    def suit(self) -> Suit:
        """The printed suit, even of Pedro's off five."""
        return SUITS[self.index // RANKS]

    @property
    def rank(self) -> int:
        """From 2 to 14, which is the ace."""
        return self.index % RANKS + 2

    @property
    def symbol(self) -> str:
        """The card as its corner shows it: 10♥."""
        return _SYMBOLS[self.index]

    def __str__(self) -> str:
        return _NOTATION[self.index]

    def __repr__(self) -> str:
        return f"<Card {self}>"


_BITS = [1 << card for card in range(DECK_SIZE)]
_NOTATION = tuple(rank + suit for suit in SUITS for rank in RANK_LETTERS)
CARDS = tuple(Card(index) for index in range(DECK_SIZE))
_SYMBOLS = tuple(str(card)[0].replace("T", "10") + card.suit.symbol for card in CARDS)

_SUIT_SPELLINGS = {
    spelling: suit
    for suit, outline in zip(SUITS, "♧♢♡♤", strict=True)
    for spelling in (suit.value, suit.symbol, outline, suit.word, suit.word[:-1])
}
_CARD_SPELLINGS = {
    rank + spelling: card
    for card in CARDS
    for rank in (str(card)[0].lower(), card.symbol[:-1].lower())
    for spelling, suit in _SUIT_SPELLINGS.items()
    if suit is card.suit
}
# Phones add a variation selector to a pip, and pasted text brings zero-width marks.
_INVISIBLE = re.compile("[\ufe0e\ufe0f\u200b\ufeff]")


def tidy(text: str) -> str:
    """Typed text in the form that the notation is looked up by."""
    return _INVISIBLE.sub("", text).strip().lower()


def split_words(text: str) -> list[str]:
    return tidy(text).replace(",", " ").split()


def parse_suit(text: str) -> Suit:
    suit = _SUIT_SPELLINGS.get(tidy(text))
    if suit is None:
        raise NotationError(
            f"{quoted(text)} is not a suit. Choose clubs, diamonds, hearts or spades."
        )
    return suit


def lister(values: Sequence[T]) -> Callable[[int], tuple[T, ...]]:
    """Given a value for each card, a function that lists the values for a mask, lowest first."""
    # Both go by a mask's bit length. Tables of whole suits miss the CPU's cache, and are slower.
    top_value, top_bit = ((), *((value,) for value in values)), (0, *_BITS)

    def listing(cards: int) -> tuple[T, ...]:
        listed = top_value[length := cards.bit_length()]
        while cards := cards - top_bit[length]:
            listed = top_value[length := cards.bit_length()] + listed
        return listed

    return listing


cards_of = lister(CARDS)
"""The cards of a mask, in the notation's order."""


def mask_of(cards: Iterable[Card]) -> int:
    mask = 0
    for card in cards:
        mask |= 1 << card.index
    return mask


def deck_mask(deck: Iterable[int]) -> int:
    """The cards of a deck, or of a slice of one. A deck is card indices, top first."""
    mask = 0
    for card in deck:
        mask += _BITS[card]
    return mask


def parse_deck(deck: str | Iterable[Card | str]) -> bytes:
    """A deck from all 52 cards, given as a sequence or as one spaced string."""
    if not isinstance(deck, Iterable):
        raise NotationError(f"A deck is a list of 52 cards, not {quoted(deck)}.")
    given = split_words(deck) if isinstance(deck, str) else deck
    order = bytearray()
    for item in given:
        card = item if isinstance(item, Card) else Card.parse(item)
        if card.index in order:
            raise IllegalMoveError(f"The deck has the {card.symbol} twice.")
        order.append(card.index)
    if len(order) != DECK_SIZE:
        raise IllegalMoveError(f"A deck has 52 cards, and this one has {len(order)}.")
    return bytes(order)


def deck_text(deck: bytes) -> str:
    return " ".join([_NOTATION[card] for card in deck])


_ORDERS = factorial(DECK_SIZE)
_CARDS_LEFT = tuple(range(DECK_SIZE, 0, -1))
_IN_ORDER = bytes(range(DECK_SIZE))


def shuffle(rng: Random) -> int:
    """The number of one of a deck's 52! orders, all equally likely."""
    return rng.randrange(_ORDERS)


def deck_numbered(order: int) -> bytes:
    """The deck that a `shuffle` stands for. Each number gives a different one."""
    # Its digits, in base 52, then 51 and so on, each pick one of the cards that are left.
    picks = map(mod, accumulate(_CARDS_LEFT, floordiv, initial=order), _CARDS_LEFT)
    return bytes(map(list(_IN_ORDER).pop, picks))
