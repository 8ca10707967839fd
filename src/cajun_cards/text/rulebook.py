"""How to play, under the rules in force. The house rules speak for themselves."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.games.presets import nearest_preset
from cajun_cards.games.registry import PRESETS, PerGame
from cajun_cards.text.lengths import ENDLESS, OPEN_ENDED, lengths_for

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


def _house_rules(rules: HouseRules) -> tuple[Section, ...]:
    """For a game with no rulebook of its own."""
    return (section("rules", "The rules", *map(rules.says, rules.described())),)


RULEBOOKS = PerGame[Callable[[Any], tuple[Section, ...]]](
    "cajun_cards.text.{game}.rulebook:sections", _house_rules
)


SUMMARIES = PerGame[Callable[[Any], str]](
    "cajun_cards.text.{game}.summary:summary", lambda rules: f"A game for {rules.players}."
)


def explain(rules: HouseRules) -> tuple[Section, ...]:
    """The whole game, in the order in which a hand is played."""
    return (*RULEBOOKS[rules.game](rules), _FAIR_PLAY)


def title_of(rules: HouseRules) -> str:
    return PRESETS[nearest_preset(rules)].title


def summary_of(rules: HouseRules) -> str:
    """The game in one sentence that is true of these rules, with this many playing."""
    return SUMMARIES[rules.game](rules)


def differences(rules: HouseRules) -> dict[str, str]:
    """A sentence for each house rule that differs from the nearest preset's, by name."""
    usual = PRESETS[nearest_preset(rules)].rules.settings()
    endless = any(one.items() <= rules.settings().items() for one in ENDLESS[rules.game])
    # An ending that can never come is not told, but a limit of hands still is.
    moot = lengths_for(rules)[OPEN_ENDED].keys() - {"hands"} if endless else set()
    changed = (name for name, value in rules if value != usual[name] and name not in moot)
    return {name: rules.says(name) for name in changed if rules.applies(name)}


def ours(text: str) -> Line:
    return Line(text, ours=True)


def section(key: str, title: str, *lines: Line | str | bool | None) -> Section:
    """A section from those of `lines` that apply."""
    kept = [Line(line) if isinstance(line, str) else line for line in lines]
    return Section(key, title, tuple(line for line in kept if isinstance(line, Line)))


_FAIR_PLAY = section(
    "fair",
    "Fair cards",
    "Each hand gets a new shuffle from the computer's secure randomness, the kind that makes "
    "passwords. Every order of the 52 cards is equally likely, whoever is playing or ahead.",
    "A computer player is shown its own cards and what the whole table can see, and nothing "
    "more. So is the coach, when it gives you a hint.",
    "You can check. The review of a hand turns every card up, shows all that a player knew at "
    "each move, and sets the cards that each was dealt beside the average.",
)
