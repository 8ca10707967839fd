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
    sets its own part, as in any dict. A game with no such module gets `default`, if there is one.
    """

    def __init__(self, where: str, default: T | None = None) -> None:
        self._where, self._default = where, default

    def __missing__(self, game: str) -> T:
        name = self._where.format(game=VARIANTS[game].name)
        try:
            part: T = resolve_name(name)
        except ModuleNotFoundError as error:
            if self._default is None or not name.startswith((f"{error.name}.", f"{error.name}:")):
                raise
            part = self._default
        self[game] = part
        return part


register(BOURRE)
register(PEDRO)
