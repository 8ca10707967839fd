"""What follows a lesson: how a table's rules differ from it, and what to remember."""

from typing import NamedTuple

from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.lessons.per_game import LESSONS
from cajun_cards.lessons.script import said


class Difference(NamedTuple):
    label: str
    here: str
    taught: str
    """Empty, if the rule had no bearing on the lesson."""


def differences(taught: HouseRules, here: HouseRules) -> list[Difference]:
    return [
        Difference(rule.label, here.says(name), taught.says(name) if taught.applies(name) else "")
        for name, rule in here.described().items()
        if here.applies(name)
        and (getattr(here, name) != getattr(taught, name) or not taught.applies(name))
    ]


def recap(rules: HouseRules) -> list[str]:
    """What to remember, under the rules that the learner is about to play by."""
    return [said(line, rules).format_map(rules.settings()) for line in LESSONS[rules.game].recap]
