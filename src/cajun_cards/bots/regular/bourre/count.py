"""Bourré: what a player who watches every card knows."""

from cajun_cards.games.bourre.deal import set_aside
from cajun_cards.games.bourre.int_rules import int_rules
from cajun_cards.games.bourre.view import BourreView


def turned_aside(view: BourreView) -> int:
    """The card turned for trump, if it is nobody's."""
    assert view.turned is not None
    return set_aside(int_rules(view.rules), view.turned.index)
