"""Cards and suits as values, their notation, and decks."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import factorial
from random import Random
from typing import Generic, TypeVar

from cajun_cards.bits import DECK_SIZE, RANKS, WHOLE_SUIT
from cajun_cards.errors import IllegalMoveError, NotationError, quoted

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
        return str(self)[0].replace("T", "10") + self.suit.symbol

    def __str__(self) -> str:
        return RANK_LETTERS[self.index % RANKS] + self.suit

    def __repr__(self) -> str:
        return f"<Card {self}>"


CARDS = tuple(Card(index) for index in range(DECK_SIZE))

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


class PerCard(Generic[T]):
    """One value for each card, listed quickly for any set of cards."""

    def __init__(self, values: Sequence[T]) -> None:
        self._suits = tuple(
            _every_subset(values[start : start + RANKS]) for start in range(0, DECK_SIZE, RANKS)
        )

    def of(self, cards: int) -> tuple[T, ...]:
        clubs, diamonds, hearts, spades = self._suits
        return (
            clubs[cards & WHOLE_SUIT]
            + diamonds[cards >> RANKS & WHOLE_SUIT]
            + hearts[cards >> 2 * RANKS & WHOLE_SUIT]
            + spades[cards >> 3 * RANKS]
        )


def _every_subset(values: Sequence[T]) -> list[tuple[T, ...]]:
    subsets: list[tuple[T, ...]] = [()]
    for value in values:
        last = (value,)
        subsets += [subset + last for subset in subsets]
    return subsets


cards_of = PerCard(CARDS).of
"""The cards of a mask, in the notation's order."""


def mask_of(cards: Iterable[Card]) -> int:
    mask = 0
    for card in cards:
        mask |= 1 << card.index
    return mask


def deck_mask(deck: bytes) -> int:
    """The cards of a deck, or of a slice of one. A deck is card indices, top first."""
    mask = 0
    for card in deck:
        mask |= 1 << card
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


_DECK_NOTATION = tuple(map(str, CARDS))


def deck_text(deck: bytes) -> str:
    return " ".join([_DECK_NOTATION[card] for card in deck])


_ORDERS = factorial(DECK_SIZE)


def shuffled_deck(rng: Random) -> bytes:
    """One of the 52! orders, all equally likely, from a single request for randomness."""
    order = rng.randrange(_ORDERS)
    left = list(range(DECK_SIZE))
    deck = []
    for size in range(DECK_SIZE, 0, -1):
        order, place = divmod(order, size)
        deck.append(left.pop(place))
    return bytes(deck)
