"""The order in which a person holds their cards."""

from collections.abc import Iterable

from cajun_cards.engine.cards import Card, Suit
from cajun_cards.engine.view import View

BY_COLOR = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)


def arranged(cards: Iterable[Card], view: View) -> list[Card]:
    """Trumps first, then suit by suit, each from the top."""

    def place(card: Card) -> tuple[int, int, bool]:
        suit = -1 if view.is_trump(card) else BY_COLOR.index(card.suit)
        return suit, -card.rank, card.suit is not view.trump

    return sorted(cards, key=place)


def laid_down(view: View) -> list[Card]:
    """A seat's hand, and then any cards that it is making six from."""
    return arranged(view.hand, view) + arranged(view.on_offer, view)
