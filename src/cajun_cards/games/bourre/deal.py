"""Where Bourré's cards come from, on plain integers: the deal, the stock and the reshuffle.

A place is an offset from the dealer's left, among those dealt in, so the dealer's is the last.
"""

from typing import NamedTuple

from cajun_cards.engine.bits import NO_CARD
from cajun_cards.games.bourre.int_rules import IntRules

WIDOW_SEATS = 5
"""With more players than this dealt in, there is no widow."""


class Layout(NamedTuple):
    """Positions in a deck. The hands come first, a card at a time to each place."""

    widow: int
    widow_end: int
    """The same as `widow`, if there is none."""
    turned: int
    """NO_CARD, if the dealer names trump."""
    stock: int


def has_widow(rules: IntRules, places: int) -> bool:
    return rules.widow and places <= WIDOW_SEATS


def layout(rules: IntRules, places: int) -> Layout:
    widow = rules.hand_size * places
    end = widow + rules.hand_size if has_widow(rules, places) else widow
    if rules.trump_named:
        return Layout(widow, end, NO_CARD, end)
    if rules.dealers_card:
        return Layout(widow, end, widow - 1, end)
    return Layout(widow, end, end, end + 1)


def set_aside(rules: IntRules, turned: int) -> int:
    """The turned card as a mask, if it is nobody's."""
    return 0 if rules.dealers_card else 1 << turned


def restock(stock_size: int, muck: int, thrown: int) -> tuple[int, int]:
    """For a draw: the cards to shuffle and put under the stock, and the muck afterwards.

    The thrown cards join the muck last, so they cannot come straight back.
    """
    return (muck, thrown) if thrown.bit_count() > stock_size else (0, muck | thrown)
