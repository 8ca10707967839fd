"""The one place that knows which games there are."""

from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.engine.variant import Preset, Variant
from cajun_cards.games.bourre.variant import BOURRE
from cajun_cards.games.pedro.variant import PEDRO

VARIANTS: dict[str, Variant] = {}
"""By the name that records give the game."""
PRESETS: dict[str, Preset] = {}


def register(variant: Variant) -> None:
    VARIANTS[variant.name] = variant
    PRESETS.update(variant.presets)


def variant_of(rules: HouseRules) -> Variant:
    return VARIANTS[rules.game]


register(BOURRE)
register(PEDRO)
