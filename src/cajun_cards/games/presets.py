"""Starting a game from a preset, and finding the preset that some rules are nearest to."""

from collections.abc import Iterable
from functools import lru_cache
from types import NoneType

from cajun_cards.engine.errors import unknown
from cajun_cards.engine.game import Game
from cajun_cards.engine.house_rules import HouseRules, Value
from cajun_cards.games.registry import PRESETS, variant_of


def new_game(
    preset: str,
    *,
    seed: int | None = None,
    dealer: int | None = None,
    names: Iterable[str] | None = None,
    **house_rules: Value,
) -> Game:
    """Start a game from a preset, such as "booray" or "pedro", and any changes to its rules.

    Without a `seed`, decks are shuffled from the system's secure randomness. Without a `dealer`,
    the first one is chosen at random. `names` has one name for each seat.
    """
    rules = preset_rules(preset)
    plain = all(type(value) in (int, bool, str, NoneType) for value in house_rules.values())
    rules = _changed(preset, **house_rules) if plain else rules.changed(house_rules)
    return start(rules, seed=seed, dealer=dealer, names=names)


@lru_cache(maxsize=64, typed=True)
def _changed(preset: str, /, **house_rules: Value) -> HouseRules:
    """A preset's rules with changes. It is cached, since a study starts one game many times."""
    return PRESETS[preset].rules.changed(house_rules)


def start(
    rules: HouseRules,
    *,
    seed: int | None = None,
    dealer: int | None = None,
    names: Iterable[str] | None = None,
) -> Game:
    """Start a game under rules that are already made."""
    return Game(variant_of(rules), rules, seed=seed, dealer=dealer, names=names)


def preset_rules(preset: str) -> HouseRules:
    if not isinstance(preset, str) or preset not in PRESETS:
        raise unknown("preset", preset, PRESETS)
    return PRESETS[preset].rules


@lru_cache(maxsize=256)
def nearest_preset(rules: HouseRules) -> str:
    """The preset that these rules differ from least."""
    settings = rules.settings().items()
    return min(
        variant_of(rules).presets,
        key=lambda name: len(settings - PRESETS[name].rules.settings().items()),
    )
