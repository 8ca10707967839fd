"""Rules and openings as OpenSpiel's game parameters, and back.

A parameter has one type and a fixed default, which suits neither a rule such as `penalty` nor a
preset. So settings share a string, "players:3 penalty:25"; OpenSpiel keeps "=" and "," for itself.
"""

from collections.abc import Collection, Mapping

from cajun_cards.engine.errors import RulesError, quoted, unknown
from cajun_cards.engine.hand import Opening
from cajun_cards.engine.house_rules import HouseRules, spell
from cajun_cards.engine.variant import Variant
from cajun_cards.games.presets import nearest_preset
from cajun_cards.games.registry import PRESETS

COMMON_OPENING = ("number", "dealer", "scores")
"""The fields of an opening that mean something in every game."""
_LARGEST = 10**17
"""So that a table's chips together fit the sampler's 64-bit integers."""


def defaults(variant: Variant) -> dict[str, str]:
    return {"preset": next(iter(variant.presets)), "rules": "", "opening": ""}


def write(rules: HouseRules, opening: Opening) -> dict[str, str]:
    preset = nearest_preset(rules)
    usual = PRESETS[preset].rules.settings()
    changes = {name: spell(value) for name, value in rules if value != usual[name]}
    standing = {
        name: "/".join(map(str, value)) if isinstance(value, tuple) else str(value)
        for name, value in opening._asdict().items()
        if value or name in COMMON_OPENING
    }
    return {"preset": preset, "rules": _joined(changes), "opening": _joined(standing)}


def read(
    variant: Variant, parameters: Mapping[str, str], opening_fields: Collection[str]
) -> tuple[HouseRules, Opening]:
    given = defaults(variant) | dict(parameters)
    if given["preset"] not in variant.presets:
        raise unknown("preset", given["preset"], variant.presets)
    preset = variant.presets[given["preset"]].rules
    rules = preset.changed(preset.read(_split(given["rules"])))
    # The last seat deals, so that seat 0 speaks first.
    first = variant.hand.before_first(rules, rules.players - 1).next_opening(())
    opening = _changed(first, _split(given["opening"]), opening_fields)
    _check(rules, opening, len(first.scores))
    return rules, opening


def _joined(settings: Mapping[str, str]) -> str:
    return " ".join(f"{name}:{value}" for name, value in settings.items())


def _split(text: str) -> dict[str, str]:
    settings: dict[str, str] = {}
    for word in text.split():
        name, _, value = word.partition(":")
        if not value or name in settings:
            raise RulesError(f"Give each setting once, as name:value, not {quoted(word)}.")
        settings[name] = value
    return settings


def _changed(opening: Opening, settings: Mapping[str, str], known: Collection[str]) -> Opening:
    fields = opening._asdict()
    for name, text in settings.items():
        if name not in known:
            raise unknown("part of an opening", name, known)
        is_list = isinstance(fields[name], tuple)
        try:
            numbers = tuple(map(int, text.split("/") if is_list else [text]))
        except ValueError:
            raise RulesError(f"The opening's {name} cannot be {quoted(text)}.") from None
        if max(map(abs, numbers)) > _LARGEST:
            raise RulesError(f"The opening's {name} can be at most {_LARGEST:,}.")
        fields[name] = numbers if is_list else numbers[0]
    return Opening(**fields)


def _check(rules: HouseRules, opening: Opening, sides: int) -> None:
    if opening.number < 1:
        raise RulesError("Hands are numbered from 1.")
    if len(opening.scores) != sides:
        raise RulesError(f"The opening needs {sides} scores.")
    seats = (opening.dealer, *opening.waivers, *opening.sitting_out)
    if not all(0 <= seat < rules.players for seat in seats):
        raise RulesError(f"The opening's seats are from 0 to {rules.players - 1}.")
