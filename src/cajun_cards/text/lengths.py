"""The answers to "how long shall we play?", for a game that has no natural end."""

from collections.abc import Mapping

from cajun_cards.engine.house_rules import Value

Lengths = Mapping[str, Mapping[str, Value]]
"""By name, the house rules that each sets. A game that has any has the two below."""

USUAL_LENGTH = "20 hands"
OPEN_ENDED = "until we stop"
