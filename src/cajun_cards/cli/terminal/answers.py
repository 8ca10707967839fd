"""Reading the cards that a person names, by their numbers on the screen or by name."""

from collections.abc import Iterable, Mapping

from cajun_cards.engine.cards import Card
from cajun_cards.engine.errors import NotationError, quoted
from cajun_cards.engine.view import View
from cajun_cards.text.card_order import arranged


def numbered(cards: Iterable[Card], view: View) -> dict[Card, str]:
    """The number by which each card is chosen, in the order in which they are held."""
    return {card: str(number) for number, card in enumerate(arranged(cards, view), 1)}


def without(verb: str, words: list[str]) -> list[str]:
    """The words after a verb that may be left out."""
    return words[1:] if words[0] == verb and len(words) > 1 else words


def one_card(words: list[str], numbers: Mapping[Card, str]) -> Card:
    card, *others = named_cards(words, numbers)
    if others:
        raise NotationError("Choose one card at a time.")
    return card


def named_cards(words: list[str], numbers: Mapping[Card, str]) -> list[Card]:
    by_number = {number: card for card, number in numbers.items()}
    cards: list[Card] = []
    for word in words:
        if word.isdigit() and word not in by_number:
            choices = f"1 to {len(by_number)}" if len(by_number) > 1 else "1"
            raise NotationError(f"No card has the number {quoted(word)}. Choose {choices}.")
        card = by_number.get(word) or Card.parse(word)
        if card in cards:
            raise NotationError(f"The {card.symbol} is named twice.")
        cards.append(card)
    return cards
