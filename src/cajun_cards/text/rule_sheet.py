"""The rules in force on one page, to lay on a real table."""

from typing import NamedTuple

from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.text.named_games import occasional_rules
from cajun_cards.text.per_game import TEXTS
from cajun_cards.text.rulebook import usual_game


class SheetLine(NamedTuple):
    """One point of the rules."""

    text: str
    unusual: bool = False


def rule_sheet(rules: HouseRules) -> dict[str, list[SheetLine]]:
    """The rules in force, by heading.

    A rule that is off is left out, unless a guest would expect it to be on.
    """
    usual, occasional = usual_game(rules).rules.settings(), occasional_rules(rules.game)
    settings, outline = rules.settings(), dict(TEXTS[rules.game].outline(rules))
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
