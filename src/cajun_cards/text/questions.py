"""The few house rules on which families differ most, asked as one would ask a cousin."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cajun_cards.engine.house_rules import Value


@dataclass(frozen=True)
class Asked:
    """One house rule in plain words. A card is written in brackets: [Qh]."""

    question: str
    example: str
    answers: Mapping[Value, str] = field(default_factory=dict)
    """Short ones, in the example's terms. A setting with none has the rule's own sentence."""
    common: tuple[int, ...] = ()
    """Numbers to offer, which save typing."""
    follows: str = ""
    """A rule whose number this one takes too, until it is given another."""
