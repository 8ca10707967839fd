"""The one place that knows which games there are."""

from pkgutil import resolve_name
from typing import TypeVar

from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.engine.variant import Preset, Variant
from cajun_cards.games.bourre.variant import BOURRE
from cajun_cards.games.pedro.variant import PEDRO

T = TypeVar("T")

VARIANTS: dict[str, Variant] = {}
"""By the name that records give the game."""
PRESETS: dict[str, Preset] = {}


def register(variant: Variant) -> None:
    VARIANTS[variant.name] = variant
    PRESETS.update(variant.presets)


def variant_of(rules: HouseRules) -> Variant:
    return VARIANTS[rules.game]


class PerGame(dict[str, T]):
    """A layer's own part for each game, by the game's name, imported when it is first wanted.

    `where` is such as "cajun_cards.text.{game}.prompts:PROMPTS". A game from outside this package
    sets its own part, as in any dict.
    """

    def __init__(self, where: str) -> None:
        self._where = where

    def __missing__(self, game: str) -> T:
        part: T = resolve_name(self._where.format(game=VARIANTS[game].name))
        self[game] = part
        return part


register(BOURRE)
register(PEDRO)
