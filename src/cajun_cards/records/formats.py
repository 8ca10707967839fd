"""Which format a record is written in: the oldest that can hold its rules."""

from cajun_cards.engine.house_rules import HouseRules

_FORMAT_1_WORDS = {
    "trump_card": ("stock", "dealer"),
    "cinch": ("none", "lead_ace", "full"),
    "penalty": ("pot",),
    "until": ("first_broke", "doubled", "last_standing"),
    "follow": ("strict", "or_trump", "free"),
    "deuce": ("holder", "winner"),
}
"""Every setting that is a word in format 1. That format is closed, so this never grows."""


def format_for(rules: HouseRules) -> int:
    """1 if a reader of format 1 knows every rule and setting that would be written, or else 2."""
    fields = type(rules).model_fields
    for name, value in rules.stored().items():
        new_rule = not fields[name].is_required()
        if new_rule or (isinstance(value, str) and value not in _FORMAT_1_WORDS.get(name, ())):
            return 2
    return 1
