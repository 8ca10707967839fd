"""Bourré: what a player who watches every card knows."""

from cajun_cards.games.bourre.deal import set_aside
from cajun_cards.games.bourre.int_rules import int_rules
from cajun_cards.games.bourre.view import BourreView


def turned_aside(view: BourreView) -> int:
    """The card turned for trump, if there is one and it is nobody's."""
    return 0 if view.turned is None else set_aside(int_rules(view.rules), view.turned.index)
