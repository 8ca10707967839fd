"""Bourré, as the rest of the program sees it."""

from cajun_cards.engine.bits import MOST_SEATS
from cajun_cards.engine.variant import Preset, Variant
from cajun_cards.games.bourre.hand import BourreHand
from cajun_cards.games.bourre.rules import BOORAY, CLASSIC, FAMILY, BourreRules

BOURRE = Variant(
    rules=BourreRules,
    hand=BourreHand,
    presets={
        "booray": Preset("Bourré", BOORAY),
        "bourre-family": Preset("Family Bourré", FAMILY),
        "bourre-classic": Preset("Classic Bourré", CLASSIC),
    },
    seats=range(2, MOST_SEATS + 1),
    unit="chip",
    can_sit_out=True,
    reshuffles=True,
)
