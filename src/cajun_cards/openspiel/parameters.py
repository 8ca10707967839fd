"""Rules and openings as OpenSpiel's game parameters, and back.

A parameter has one type and a fixed default, which suits neither a rule such as `penalty` nor a
preset. So settings share a string, "players:3 penalty:25"; OpenSpiel keeps "=" and "," for itself.
"""

from collections.abc import Mapping

from cajun_cards.engine.errors import RulesError, quoted, unknown
from cajun_cards.engine.hand import Opening
from cajun_cards.engine.house_rules import HouseRules, spell
from cajun_cards.games.bourre.bank import Bank
from cajun_cards.games.bourre.rules import BourreRules
from cajun_cards.games.presets import nearest_preset
from cajun_cards.games.registry import PRESETS, VARIANTS

_LISTS = ("scores", "waivers", "sitting_out")
_BOTH_GAMES = ("number", "dealer", "scores")


def defaults(game: str) -> dict[str, str]:
    return {"preset": _presets(game)[0], "rules": "", "opening": ""}


def write(rules: HouseRules, opening: Opening) -> dict[str, str]:
    preset = nearest_preset(rules)
    usual = PRESETS[preset].rules.settings()
    changes = {name: spell(value) for name, value in rules if value != usual[name]}
    standing = {
        name: "/".join(map(str, value)) if isinstance(value, tuple) else str(value)
        for name, value in opening._asdict().items()
        if value or name in _BOTH_GAMES
    }
    return {"preset": preset, "rules": _joined(changes), "opening": _joined(standing)}


def read(game: str, parameters: Mapping[str, str]) -> tuple[HouseRules, Opening]:
    given = defaults(game) | dict(parameters)
    if given["preset"] not in _presets(game):
        raise unknown("preset", given["preset"], _presets(game))
    preset = PRESETS[given["preset"]].rules
    rules = preset.changed(preset.read(_split(given["rules"])))
    return rules, _opening(rules, _split(given["opening"]))


def _presets(game: str) -> list[str]:
    return [name for name, preset in PRESETS.items() if preset.rules.game == game]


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


def _opening(rules: HouseRules, settings: Mapping[str, str]) -> Opening:
    # The last seat deals, so that seat 0 speaks first.
    first = VARIANTS[rules.game].hand.before_first(rules, rules.players - 1).next_opening(())
    fields = first._asdict()
    known = Opening._fields if isinstance(rules, BourreRules) else _BOTH_GAMES
    for name, text in settings.items():
        if name not in known:
            raise unknown("part of an opening", name, known)
        try:
            fields[name] = tuple(map(int, text.split("/"))) if name in _LISTS else int(text)
        except ValueError:
            raise RulesError(f"The opening's {name} cannot be {quoted(text)}.") from None
    opening = Opening(**fields)
    _check(rules, opening, len(first.scores))
    return opening


def _check(rules: HouseRules, opening: Opening, sides: int) -> None:
    if opening.number < 1:
        raise RulesError("Hands are numbered from 1.")
    if len(opening.scores) != sides:
        raise RulesError(f"The opening needs {sides} scores.")
    seats = (opening.dealer, *opening.waivers, *opening.sitting_out)
    if not all(0 <= seat < rules.players for seat in seats):
        raise RulesError(f"The opening's seats are from 0 to {rules.players - 1}.")
    if isinstance(rules, BourreRules):
        if min(opening.pot, *opening.scores) < 0:
            raise RulesError("Chips cannot be below 0.")
        dealt_in = Bank(rules, opening, []).seats
        if len(dealt_in) < 2 or opening.dealer not in dealt_in:
            raise RulesError("The dealer and another player must have chips and be sitting in.")
