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


def differences(taught: HouseRules, here: HouseRules) -> dict[str, Difference]:
    """By each rule's name. There are none to tell between two different games."""
    return {
        name: Difference(rule.label, here.says(name), taught.says(name) * taught.applies(name))
        for name, rule in here.described().items()
        if here.game == taught.game
        and here.applies(name)
        and (getattr(here, name) != getattr(taught, name) or not taught.applies(name))
    }


def recap(rules: HouseRules) -> list[str]:
    """What to remember, under the rules that the learner is about to play by."""
    lines = (said(line, rules) for line in LESSONS[rules.game].recap)
    return [line.format_map(rules.settings()) for line in lines if line]
