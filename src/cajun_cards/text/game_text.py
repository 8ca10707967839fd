"""All of one game's words, as it supplies them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from cajun_cards.engine.house_rules import Value
from cajun_cards.text.glossary import Glossary
from cajun_cards.text.illustrations import Figure
from cajun_cards.text.lengths import Lengths
from cajun_cards.text.narration import Narration
from cajun_cards.text.prompts import Prompts
from cajun_cards.text.questions import Asked
from cajun_cards.text.results import Results
from cajun_cards.text.rulebook import Outline, Section


@dataclass(frozen=True)
class GameText:
    """One game's words. Each function takes the game's own kind of rules."""

    narration: Narration
    prompts: Prompts[Any]
    results: Results[Any]
    summary: Callable[[Any], str]
    rulebook: Callable[[Any], tuple[Section, ...]]
    illustrations: Callable[[Any], dict[str, list[Figure]]]
    outline: Callable[[Any], Outline]
    glossary: Callable[[Any], Glossary]
    questions: Mapping[str, Asked]
    """By the rule's name, in the order in which to ask."""
    lengths: Lengths
    """Empty if the game has a natural end."""
    endless: Sequence[Mapping[str, Value]]
    """Settings under which the ending that a length names can never come."""
