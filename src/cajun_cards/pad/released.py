"""Pads as 0.1.0 stored them: one game, by seat, under one set of rules. These are only read.

A seat's number becomes its person's, and the last rules and names stand for every hand.
"""

from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Literal, Self

from cajun_cards.pad.lines import AnyResult, Began, Ended, Line, Played, Priced, SatOut, Terms
from cajun_cards.pad.standing import Result
from cajun_cards.table.entries import Stored


class SetUp(Terms):
    """The game, its rules and the names. A later one replaces them for every hand."""

    kind: Literal["set_up"] = "set_up"
    players: tuple[str, ...]
    teams: tuple[str, str] = ("", "")


class Written(Stored):
    """A new hand, or a correction."""

    kind: Literal["written"] = "written"
    hand: int
    result: AnyResult


class Struck(Stored):
    """A hand that was never played. Those after it move up."""

    kind: Literal["struck"] = "struck"
    hand: int


class Stopped(Stored):
    """The game was ended early, or taken up again."""

    kind: Literal["stopped"] = "stopped"
    stopped: bool


class Valued(Stored):
    """What a chip is worth in dollars."""

    kind: Literal["valued"] = "valued"
    chip: Decimal | None


OldEntry = SetUp | Written | Struck | Stopped | Valued


@dataclass(frozen=True)
class OldPad:
    """A pad as such entries leave it."""

    setup: SetUp
    results: tuple[Result, ...] = ()
    stopped: bool = False
    chip: Decimal | None = None

    def after(self, entry: OldEntry) -> Self:
        results = self.results
        match entry:
            case SetUp():
                return replace(self, setup=entry)
            case Written(hand=hand):
                return replace(self, results=(*results[: hand - 1], entry.result, *results[hand:]))
            case Struck(hand=hand):
                return replace(self, results=results[: hand - 1] + results[hand:])
            case Stopped():
                return replace(self, stopped=entry.stopped)
            case Valued():
                return replace(self, chip=entry.chip)

    def correction(self, entry: OldEntry) -> str:
        """The entry in words, if it is a correction."""
        if isinstance(entry, Struck):
            return f"Struck out hand {entry.hand}."
        again = isinstance(entry, Written) and entry.hand <= len(self.results) and entry.hand
        return f"Corrected hand {again}." if again else ""

    def lines(self) -> list[Line]:
        setup, players = self.setup, len(self.setup.players)
        seats = tuple(range(players))
        return [
            Began(game=setup.game, rules=setup.rules, seats=seats, teams=setup.teams),
            Priced(chips={1: self.chip}),
            *(Played(result=result.with_players(players)) for result in self.results),
            SatOut(out=()),  # it was for one hand at a time
            Ended(ended=self.stopped),
        ]
