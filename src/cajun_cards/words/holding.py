"""The order in which a person holds their cards."""

from collections.abc import Iterable

from cajun_cards.cards import Card, Suit
from cajun_cards.pedro.tricks import off_pedro
from cajun_cards.pedro.view import PedroView
from cajun_cards.view import View

_BY_COLOUR = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)


def is_trump(card: Card, view: View) -> bool:
    if view.trump is None:
        return False
    is_off_pedro = view.rules.game == "pedro" and card.index == off_pedro(view.trump.number)
    return card.suit is view.trump or is_off_pedro


def arranged(cards: Iterable[Card], view: View) -> list[Card]:
    """Trumps first, then suit by suit, each from the top."""

    def place(card: Card) -> tuple[int, int, bool]:
        suit = -1 if is_trump(card, view) else _BY_COLOUR.index(card.suit)
        return suit, -card.rank, card.suit is not view.trump

    return sorted(cards, key=place)


def laid_down(view: View) -> list[Card]:
    """A seat's hand, and then any cards that it is making six from."""
    pick = view.pick if isinstance(view, PedroView) else ()
    return arranged(view.hand, view) + arranged(pick, view)
