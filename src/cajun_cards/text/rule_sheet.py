"""The rules in force on one page, to lay on a real table."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.engine.variant import Preset
from cajun_cards.games.registry import PerGame, variant_of
from cajun_cards.text.named_games import occasional_rules

Outline = Mapping[str, Sequence[str]]
"""Under each heading, sentences and the names of house rules. A card is in brackets: [Qh]."""

OUTLINES = PerGame[Callable[[Any], Outline]](
    "cajun_cards.text.{game}.rule_sheet:outline", lambda rules: {"The rules": [*rules.described()]}
)


class SheetLine(NamedTuple):
    """One point of the rules."""

    text: str
    unusual: bool = False


def usual_game(rules: HouseRules) -> Preset:
    """What a guest is likeliest to know."""
    return next(iter(variant_of(rules).presets.values()))


def even_if_off(rules: HouseRules, name: str) -> str:
    """An outline's item for a rule that a guest needs to read however it is set."""
    value = getattr(rules, name)
    return name if value or value != getattr(usual_game(rules).rules, name) else rules.says(name)


def rule_sheet(rules: HouseRules) -> dict[str, list[SheetLine]]:
    """By heading. A rule that is off is left out, unless a guest would expect it to be on."""
    usual, occasional = usual_game(rules).rules.settings(), occasional_rules(rules.game)
    settings, outline = rules.settings(), dict(OUTLINES[rules.game](rules))
    changed = [name for name in settings if settings[name] != usual[name]]
    placed = {item for items in outline.values() for item in items}
    outline["Also"] = [name for name in changed if name not in placed | occasional]

    def line(item: str) -> SheetLine | None:
        if item not in settings:
            return SheetLine(item)
        if rules.applies(item) and (settings[item] or item in changed):
            return SheetLine(rules.says(item), item in changed and item not in occasional)
        return None

    parts = {title: [*filter(None, map(line, items))] for title, items in outline.items()}
    return {title: lines for title, lines in parts.items() if lines}
