"""Bourré: what a player who watches every card knows."""

from cajun_cards.games.bourre.view import BourreView


def turned_aside(view: BourreView) -> int:
    """The card turned for trump, if it is nobody's."""
    assert view.turned is not None
    return 1 << view.turned.index if view.rules.trump_card == "stock" else 0
