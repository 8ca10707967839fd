"""Words that both games use to refuse a move."""

from cajun_cards.engine.cards import Card, cards_of
from cajun_cards.engine.errors import listed


def any_of(cards: int) -> str:
    """A choice of cards: "4♠ or 8♠"."""
    return listed((card.symbol for card in cards_of(cards)), "or")


def not_held(card: Card) -> str:
    return f"You don't have the {card.symbol}."
