"""One player's games on a server, and what they add up to."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cajun_cards.book.summary import HandMark, Side, Summary
from cajun_cards.book.totals import Tally, counts
from cajun_cards.bots import LEVELS
from cajun_cards.practice.levels import ComparedGame, ComparedHand

_RIVALS = [*LEVELS, ""]


class HandId(NamedTuple):
    """One member's part in one playing of a hand."""

    code: str
    member: int
    version: int


class Result(NamedTuple):
    """Finished games against one strength of opponent."""

    rival: str
    """The level of the strongest computer player among the opponents, or "" if there was none."""
    won: int
    played: int


class Finished(NamedTuple):
    """A game that is a result, with the size and the number of the player's greatest hand in it."""

    game: str
    rival: str
    won: int
    code: str
    number: int
    peak: int
    peak_hand: int


class OwnGame(NamedTuple):
    """A game at a table that a person has joined."""

    code: str
    is_member: bool
    """Whether it still is a member. If not, it may not be told the code."""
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

    @property
    def peak(self) -> tuple[int, int]:
        """The size and the number of the player's greatest hand, or zeros."""
        own = (
            (mark.peak[1], number)
            for hand, number, mark in self.hands()
            if mark.peak and mark.peak[0] == hand.member
        )
        return max(own, default=(0, 0))

    def hands(self) -> Iterator[tuple[HandId, int, HandMark]]:
        """The hands that the player made a move in, each with its number."""
        for number, mark in enumerate(self.summary.marks, 1):
            for member in mark.members:
                if self._is_own(member, mark.version):
                    yield HandId(self.code, member, mark.version), number, mark

    @property
    def is_own(self) -> bool:
        return self.side is not None or any(self.hands())

    @property
    def result(self) -> Result | None:
        """The game as a result, unless it is unfinished, was set in advance or was only watched."""
        was_set = self.summary.retried or self.summary.daily
        if not counts(self.summary) or was_set or not (own := self.side):
            return None
        rivals = (one for side in self.summary.sides if side is not own for one in side.players)
        level = max((one.level for one in rivals if one.level), key=_RIVALS.index, default="")
        return Result(level, int(own.won), 1)

    def compared(self, graded: Mapping[HandId, ComparedHand]) -> ComparedGame | None:
        """None until a hand is graded."""
        hands = [(mark.at, graded[hand]) for hand, _, mark in self.hands() if hand in graded]
        return ComparedGame.of(hands[0][0], [one for _, one in hands]) if hands else None


def results_of(games: Sequence[Finished]) -> list[Result]:
    """One card game's, the weakest rivals first and people last."""
    played, won = (
        Counter(one.rival for one in games),
        Counter(one.rival for one in games if one.won),
    )
    return [Result(one, won[one], played[one]) for one in _RIVALS if played[one]]


def longest_streak(games: Sequence[Finished]) -> tuple[int, Finished | None]:
    """The most wins in a row, and the game that last made it so many."""
    tally = Tally()
    for number, game in enumerate(games):
        tally.add(bool(game.won), str(number))
    return tally.longest, games[int(tally.longest_in)] if tally.longest else None
