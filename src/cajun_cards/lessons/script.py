"""What a lesson is made of. Cards and moves are in the usual notation."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from cajun_cards.engine.cards import CARDS
from cajun_cards.engine.house_rules import HouseRules, Value

NAMES = ("You", "Alcide", "Eula", "Remy")
LEARNER = 0
FIRST_DEALER = 1

Facts = Mapping[str, str | int | bool]
Scripts = Mapping[int, tuple[str, ...]]
"""By seat. A seat makes the first of its moves that is legal or, with none, its first legal one."""
Until = Literal["now", "turn", "trick", "hand"]
"""How far play goes on: not at all, to the learner's turn, or to the end of the trick or hand."""


class Under:
    """Words that are said only under certain house rules: these settings, or those that pass."""

    def __init__(self, text: str, test: Callable[[Any], bool] = bool, **settings: Value) -> None:
        self.text, self._test, self._settings = text, test, settings

    def applies(self, rules: HouseRules) -> bool:
        settings = self._settings.items()
        return self._test(rules) and all(getattr(rules, name) == value for name, value in settings)


Words = str | tuple[str | Under, ...]
"""A card is written [Ah], and a fact that the engine supplies is written {pot}."""


def said(words: Words, rules: HouseRules) -> str:
    parts = (words,) if isinstance(words, str) else words
    kept = (part for part in parts if isinstance(part, str) or part.applies(rules))
    return " ".join(part if isinstance(part, str) else part.text for part in kept)


@dataclass(frozen=True)
class Tell:
    """Something to read. With no words under the rules in force, it is left out."""

    title: str
    words: Words
    until: Until = "now"
    picture: Mapping[str, str] = field(default_factory=dict)
    """Cards to show, each with its caption."""
    claims: Facts = field(default_factory=dict)
    """What the words take to be so. The tests hold the engine to it, under every preset."""
    rests_on: tuple[str, ...] = ()
    """The house rules that the words go by. A learner is told if their table's are different."""


@dataclass(frozen=True)
class Slip:
    """A wrong choice, and what is said once play has gone on from it."""

    words: Words
    until: Until
    moves: tuple[str, ...] = ()
    """With none, it is for any move. "draw Ah" is for every draw that throws that card."""
    replies: Scripts = field(default_factory=dict)
    """What other seats do about it, before their usual scripts."""
    claims: Facts = field(default_factory=dict)

    def covers(self, move: str) -> bool:
        return not self.moves or any({*one.split()} <= {*move.split()} for one in self.moves)


@dataclass(frozen=True)
class Ask:
    """A move for the learner to make, once the others have played up to their turn."""

    title: str
    words: Words
    right: tuple[str, ...]
    slips: tuple[Slip, ...] = ()
    """The first that covers a wrong move is used."""
    claims: Facts = field(default_factory=dict)
    rests_on: tuple[str, ...] = ()


Step = Tell | Ask


@dataclass(frozen=True)
class Deal:
    """One set hand. Cards that are not named are filled in from the rest of the deck."""

    hands: Mapping[int, str]
    draws: Mapping[int, str]
    """What each seat is to draw, if everyone before it draws as planned."""
    scripts: Scripts
    """The learner's is used only to finish a hand after a wrong choice."""
    steps: tuple[Step, ...]
    turned: str = ""
    """The card that makes trump, in a game that turns one."""


@dataclass(frozen=True)
class Lesson:
    """One game's lesson, for all of its presets."""

    deals: tuple[Deal, ...]
    recap: tuple[Words, ...]
    stack: Callable[[Any, Deal, tuple[int, ...]], list[str]]
    """A deal's deck, given the rules and the seats from the dealer's left."""
    facts: Callable[[Any], Facts]
    """The game's own facts, from the learner's view."""


def spare_cards(deal: Deal) -> Iterator[str]:
    """The cards that a deal does not name, lowest first."""
    named = " ".join([*deal.hands.values(), *deal.draws.values(), deal.turned]).split()
    return (str(one) for one in sorted(CARDS, key=lambda card: card.rank) if str(one) not in named)


def padded(cards: Iterable[str], size: int, spare: Iterator[str]) -> list[str]:
    given = list(cards)
    return given + [next(spare) for _ in range(size - len(given))]
