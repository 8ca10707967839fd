"""Which level someone plays like, from what their moves and each level's cost in their positions.

A cost is in the search's tolerances: a fiftieth of a point, or a two-thousandth of the pot.
`benchmarks/levels.py` checks the verdicts, and shows how many hands they need.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import sqrt
from typing import Annotated, NamedTuple

from pydantic import Field

from cajun_cards.practice.kinds import KINDS
from cajun_cards.text.levels import LADDER

ENOUGH_HANDS = 40
LATEST_HANDS = 200
"""A verdict goes by the latest games that hold so many, so that it follows someone who improves."""
TOP = len(LADDER)
"""Levels are numbered from 1, and 0 is clearly short of the easiest."""

_MOST_COST = 200
"""So that one slip of the finger does not outweigh an evening."""
_CLEARLY = 1.5
"""Standard errors. With more, most kinds of decision are too close to call at first."""


class ComparedHand(NamedTuple):
    """A member's unaided first tries in a hand. It is stored."""

    share: float
    """How much of a hand they count for."""
    costs: list[tuple[str, Annotated[list[int], Field(min_length=1 + TOP, max_length=1 + TOP)]]]
    """For each that cost anyone anything: its kind, its own cost, and then each level's."""


class Sums(NamedTuple):
    """Some decisions, added up."""

    own: float
    levels: list[float]
    """The costs at each level, from 0, which is as far below 1 as 2 is above it."""
    squares: list[float]
    """Of how far the player's own cost is from halfway between each level's and the next's."""

    @classmethod
    def of(cls, costs: Sequence[int]) -> "Sums":
        own, *levels = (float(min(cost, _MOST_COST)) for cost in costs)
        levels.insert(0, 2 * levels[0] - levels[1])
        return cls(own, levels, [(own - (a + b) / 2) ** 2 for a, b in pairwise(levels)])

    @classmethod
    def total(cls, parts: Iterable["Sums"]) -> "Sums":
        own, levels, squares = zip(cls.of([0] * (1 + TOP)), *parts, strict=True)
        return cls(sum(own), _column_sums(levels), _column_sums(squares))

    @property
    def span(self) -> tuple[int, int]:
        """The lowest and the highest level that the player may be at."""
        low, high = 1, TOP
        for level, (worse, better) in enumerate(pairwise(self.levels)):
            ahead, noise = (worse + better) / 2 - self.own, _CLEARLY * sqrt(self.squares[level])
            if better < worse and ahead > noise:
                low = level + 1
            elif better < worse and ahead < -noise:
                high = min(high, level)
        return min(low, high), high

    @property
    def level(self) -> int:
        """The nearest."""
        if not self.span[1]:
            return 0
        return min(range(TOP, 0, -1), key=lambda level: abs(self.levels[level] - self.own))

    @property
    def place(self) -> float:
        """The level, moved by up to a half toward the next one up or down."""
        level = self.level
        ahead = self.levels[level] - self.own
        toward = level + (1 if ahead > 0 else -1)
        if not level or toward > TOP or not (step := abs(self.levels[level] - self.levels[toward])):
            return level
        return level + max(-0.5, min(0.5, ahead / step))


def _column_sums(rows: Iterable[Sequence[float]]) -> list[float]:
    return [sum(column) for column in zip(*rows, strict=True)]


class ComparedGame(NamedTuple):
    """A player's compared hands in one game, added up. It is stored."""

    began: float
    hands: float
    by_kind: dict[str, Sums]

    @classmethod
    def of(cls, began: float, hands: Sequence[ComparedHand]) -> "ComparedGame":
        sums = [(kind, Sums.of(costs)) for hand in hands for kind, costs in hand.costs]
        return cls(began, sum(hand.share for hand in hands), _by_kind(sums))


def _by_kind(sums: Sequence[tuple[str, Sums]]) -> dict[str, Sums]:
    parts = {kind: [one for its, one in sums if its == kind] for kind in KINDS}
    return {kind: Sums.total(own) for kind, own in parts.items() if own}


class Standing(NamedTuple):
    """How someone played in some games."""

    began: float
    hands: int
    overall: Sums
    by_kind: dict[str, Sums]

    @classmethod
    def after(cls, games: Sequence[ComparedGame]) -> "Standing":
        by_kind = _by_kind([one for game in games for one in game.by_kind.items()])
        began, hands = min(game.began for game in games), sum(game.hands for game in games)
        return cls(began, int(round(hands, 6)), Sums.total(by_kind.values()), by_kind)

    @property
    def needed(self) -> int:
        """How many more hands it takes to know."""
        return max(0, ENOUGH_HANDS - self.hands)

    @property
    def weakest(self) -> str | None:
        """The kind of decision with most to gain, of those that are clearly short of the top."""
        short = {kind: one for kind, one in self.by_kind.items() if one.span[1] < TOP}
        return max(short, key=lambda kind: short[kind].own - short[kind].levels[TOP], default=None)


def stretches(latest_first: Iterable[ComparedGame]) -> Iterator[Standing]:
    """Runs of games that each have enough hands for a verdict, the latest first."""
    run: list[ComparedGame] = []
    for game in latest_first:
        run.append(game)
        if sum(one.hands for one in run) >= ENOUGH_HANDS:
            yield Standing.after(run)
            run = []
