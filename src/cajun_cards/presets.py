"""The named sets of house rules, and starting a game from one."""

from collections.abc import Iterable
from functools import lru_cache
from types import NoneType
from typing import NamedTuple

from cajun_cards.bourre import rules as bourre
from cajun_cards.bourre.hand import BourreHand
from cajun_cards.errors import unknown
from cajun_cards.game import Game
from cajun_cards.hand import Hand
from cajun_cards.house import HouseRules, Value
from cajun_cards.pedro import rules as pedro
from cajun_cards.pedro.hand import PedroHand


class Preset(NamedTuple):
    title: str
    summary: str
    rules: HouseRules


PRESETS = {
    "booray": Preset(
        "Booray",
        "The common game: win the trick if you can, and a bourré matches the pot.",
        bourre.BOORAY,
    ),
    "bourre-family": Preset(
        "Family Bourré",
        "For nickels: just follow suit, a widow for sale, and a bourré costs a quarter.",
        bourre.FAMILY,
    ),
    "bourre-classic": Preset(
        "Classic Bourré",
        "The strict game: draw as you stay, and play a cinch from the top.",
        bourre.CLASSIC,
    ),
    "pedro": Preset("Pedro", "Partners bid from 6 for 14 points, and race to 52.", pedro.FAMILY),
    "pedro-thibodaux": Preset("Thibodaux Pedro", "Bidding starts at 7.", pedro.THIBODAUX),
    "pedro-houma": Preset(
        "Houma Pedro", "Bidding starts at 7, and any card goes on a plain lead.", pedro.HOUMA
    ),
}

HAND_KINDS: dict[type[HouseRules], type[Hand]] = {
    bourre.BourreRules: BourreHand,
    pedro.PedroRules: PedroHand,
}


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
    """Checking rules takes as long as a few tricks, and a study starts the same game many times."""
    return PRESETS[preset].rules.changed(house_rules)


def start(
    rules: HouseRules,
    *,
    seed: int | None = None,
    dealer: int | None = None,
    names: Iterable[str] | None = None,
) -> Game:
    """`new_game`, for rules that are already made."""
    return Game(HAND_KINDS[type(rules)], rules, seed=seed, dealer=dealer, names=names)


def preset_rules(preset: str) -> HouseRules:
    if not isinstance(preset, str) or preset not in PRESETS:
        raise unknown("preset", preset, PRESETS)
    return PRESETS[preset].rules


def rules_of(game: str) -> type[HouseRules]:
    """The kind of rules for a game as records name it."""
    return next(kind for kind in HAND_KINDS if kind.game == game)


@lru_cache(maxsize=256)
def nearest_preset(rules: HouseRules) -> str:
    """The preset that these rules differ from least."""
    settings = rules.settings().items()
    return min(
        (name for name, preset in PRESETS.items() if preset.rules.game == rules.game),
        key=lambda name: len(settings - PRESETS[name].rules.settings().items()),
    )
