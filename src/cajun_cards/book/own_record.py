"""One player's games on a server, and what they add up to."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from statistics import mean
from typing import NamedTuple

from cajun_cards.book.summary import HandMark, Side, Summary
from cajun_cards.book.totals import Tally, counts
from cajun_cards.bots import LEVELS

_LEAST_IN_A_STRETCH, _MOST_STRETCHES = 10, 8


class HandId(NamedTuple):
    """One member's part in one playing of a hand."""

    code: str
    member: int
    version: int


Losses = Mapping[str, float]
"""What a player's decisions lost in a hand, by their kind."""


class OwnGame(NamedTuple):
    """A game at a table that a browser has joined."""

    code: str
    is_member: bool
    """If not, it may not be told the code."""
    members: Mapping[int, int]
    """Who it has been at that table, each with the version up to which their record is removed."""
    summary: Summary

    def _is_own(self, member: int | None, version: int) -> bool:
        return member is not None and version > self.members.get(member, version)

    @property
    def side(self) -> Side | None:
        last = self.summary.versions[1]
        sides = self.summary.sides
        return next(
            (s for s in sides if any(self._is_own(p.member, last) for p in s.players)), None
        )

    @property
    def name(self) -> str:
        """What the player was called in it."""
        return next((one.name for one in self.summary.players if one.member in self.members), "")

    def hands(self) -> Iterator[tuple[HandId, int, HandMark]]:
        """Each with its number."""
        for number, mark in enumerate(self.summary.marks, 1):
            for member in mark.members:
                if self._is_own(member, mark.version):
                    yield HandId(self.code, member, mark.version), number, mark

    @property
    def is_own(self) -> bool:
        return self.side is not None or any(self.hands())


def by_level(games: Iterable[OwnGame]) -> dict[str | None, Tally]:
    """By the strongest computer player among the opponents, the weakest first, or None."""
    order, found = [*LEVELS, None], defaultdict[str | None, Tally](Tally)
    for game in games:
        if counts(game.summary) and not game.summary.retried and (own := game.side):
            rivals = (one for side in game.summary.sides if side is not own for one in side.players)
            levels = (one.level for one in rivals if one.level)
            found[max(levels, key=order.index, default=None)].add(own.won)
    return {level: found[level] for level in order if level in found}


class Stretch(NamedTuple):
    """Some hands in a row, and the mean loss in one."""

    began: float
    hands: int
    loss: float


class Progress(NamedTuple):
    """The hands that the coach has gone over."""

    stretches: list[Stretch]
    by_kind: list[tuple[str, float]]
    """The mean loss in a hand, the costliest first."""

    @property
    def hands(self) -> int:
        return sum(stretch.hands for stretch in self.stretches)


def progress(games: Iterable[OwnGame], graded: Mapping[HandId, Losses]) -> Progress | None:
    marks = ((mark.at, hand) for game in games for hand, _, mark in game.hands() if hand in graded)
    hands = [(at, graded[hand]) for at, hand in sorted(marks)]
    if not hands:
        return None
    by_kind = Counter[str]()
    for _, losses in hands:
        by_kind.update(losses)
    return Progress(
        [_stretch(some) for some in _split(hands)],
        [(kind, loss / len(hands)) for kind, loss in by_kind.most_common()],
    )


def _split(hands: Sequence[tuple[float, Losses]]) -> Iterator[Sequence[tuple[float, Losses]]]:
    parts = max(1, min(_MOST_STRETCHES, len(hands) // _LEAST_IN_A_STRETCH))
    for part in range(parts):
        yield hands[part * len(hands) // parts : (part + 1) * len(hands) // parts]


def _stretch(hands: Sequence[tuple[float, Losses]]) -> Stretch:
    return Stretch(hands[0][0], len(hands), mean(sum(losses.values()) for _, losses in hands))
