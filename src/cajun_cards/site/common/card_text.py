"""Small cards in a line of text."""

import re

from markupsafe import Markup, escape

from cajun_cards.engine.cards import Card

_CARD = re.compile(r"\[(\w\w)\]")


def with_cards(text: str) -> Markup:
    """Text as HTML, with each card in brackets, such as [Qh], drawn as its corner."""
    return Markup(_CARD.sub(lambda found: _corner(Card.parse(found[1])), escape(text)))


def _corner(card: Card) -> str:
    # The selector keeps an iPhone from drawing the pip as an emoji.
    return f'<b class="corner{" red" * card.suit.red}">{card.symbol}\ufe0e</b>'
