"""How to play, under the rules in force. The house rules speak for themselves."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.engine.variant import Preset
from cajun_cards.games.presets import nearest_preset
from cajun_cards.games.registry import PRESETS, variant_of

OUR_RULING = "Tables differ here, or say nothing. This is how we settled it."


@dataclass(frozen=True)
class Line:
    """A sentence or two of the rules."""

    text: str
    ours: bool = False
    """Whether to mark it with `OUR_RULING`."""


@dataclass(frozen=True)
class Section:
    """The rules for one part of a hand."""

    key: str
    title: str
    lines: tuple[Line, ...]


def title_of(rules: HouseRules) -> str:
    return PRESETS[nearest_preset(rules)].title


def ours(text: str) -> Line:
    return Line(text, ours=True)


def section(key: str, title: str, *lines: Line | str | bool | None) -> Section:
    """A section from those of `lines` that apply."""
    kept = [Line(line) if isinstance(line, str) else line for line in lines]
    return Section(key, title, tuple(line for line in kept if isinstance(line, Line)))


FAIR_PLAY = section(
    "fair",
    "Fair cards",
    "Each hand gets a new shuffle from the computer's secure randomness, the kind that makes "
    "passwords. Every order of the 52 cards is equally likely, whoever is playing or ahead.",
    "A computer player is shown its own cards and what the whole table can see, and nothing "
    "more. So is the coach, when it gives you a hint.",
    "You can check. The review of a hand turns every card up, shows all that a player knew at "
    "each move, and sets the cards that each was dealt beside the average.",
)


Outline = Mapping[str, Sequence[str]]
"""Under each heading, sentences and the names of house rules. A card is in brackets: [Qh]."""


def usual_game(rules: HouseRules) -> Preset:
    """What a guest is likeliest to know."""
    return next(iter(variant_of(rules).presets.values()))


def even_if_off(rules: HouseRules, name: str) -> str:
    """An outline's item for a rule that a guest needs to read however it is set."""
    value = getattr(rules, name)
    return name if value or value != getattr(usual_game(rules).rules, name) else rules.says(name)
