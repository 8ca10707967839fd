"""The answers to "how long shall we play?", since Bourré has no natural end."""

from cajun_cards.engine.house_rules import HouseRules, Value
from cajun_cards.text.rulebook import RULEBOOKS, Lengths

LENGTHS: dict[str, dict[str, Value]] = {
    "10 hands": {"hands": 10},
    "20 hands": {"hands": 20},
    "until someone is broke": {"until": "first_broke"},
    "until we stop": {"until": "last_standing"},
}
USUAL_LENGTH = "20 hands"
OPEN_ENDED = "until we stop"


def lengths_for(rules: HouseRules) -> Lengths:
    """The game's named lengths: none if it has a natural end."""
    return RULEBOOKS[rules.game].lengths
