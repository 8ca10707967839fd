"""The answers to "how long shall we play?", for a game that has no natural end."""

from collections.abc import Mapping, Sequence

from cajun_cards.engine.house_rules import HouseRules, Value
from cajun_cards.games.registry import PerGame

Lengths = Mapping[str, Mapping[str, Value]]
"""By name, the house rules that each sets. A game that has any has the two below."""

USUAL_LENGTH = "20 hands"
OPEN_ENDED = "until we stop"

LENGTHS = PerGame[Lengths]("cajun_cards.text.{game}.lengths:LENGTHS", {})

ENDLESS = PerGame[Sequence[Mapping[str, Value]]]("cajun_cards.text.{game}.lengths:ENDLESS", ())
"""Settings under which the ending that a length names can never come."""


def lengths_for(rules: HouseRules) -> Lengths:
    """The game's named lengths: none if it has a natural end."""
    return LENGTHS[rules.game]
