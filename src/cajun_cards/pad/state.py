"""A pad as its log leaves it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from typing import Self

from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.games.bourre.rules import BourreRules
from cajun_cards.games.pedro.rules import PedroRules
from cajun_cards.games.registry import PRESETS, VARIANTS
from cajun_cards.pad import entries as log
from cajun_cards.pad.entries import Entry, Result
from cajun_cards.pad.ledger import BourreReckoning, PedroReckoning, Reckoning
from cajun_cards.text.narration import Narrator


@dataclass(frozen=True)
class Pad:
    code: str
    version: int = 0
    rules: HouseRules = PRESETS["booray"].rules
    players: tuple[str, ...] = ()
    teams: tuple[str, str] = ("", "")
    key: str = ""
    link: str | None = None
    results: tuple[Result, ...] = ()
    stopped: bool = False
    chip: Decimal | None = None
    """What a chip is worth, for settling up."""
    last: Entry | None = None

    def after(self, entries: Iterable[Entry]) -> Self:
        pad = self
        for entry in entries:
            pad = replace(pad._changed(entry), version=pad.version + 1, last=entry)
        return pad

    @cached_property
    def narrator(self) -> Narrator:
        return Narrator(self.rules, self.players or 2 * self.teams, None, self.teams)

    @cached_property
    def reckoning(self) -> Reckoning:
        reckoning = self.before(1)
        reckoning.count(self.results, stopped=self.stopped)
        return reckoning

    def before(self, hand: int) -> Reckoning:
        """How things stood when a hand was dealt, if all before it can be counted."""
        reckoning: Reckoning
        if isinstance(self.rules, BourreRules):
            reckoning = BourreReckoning(self.rules, self.narrator)
        else:
            assert isinstance(self.rules, PedroRules)
            reckoning = PedroReckoning(self.rules, self.narrator, by_team=not self.players)
        reckoning.count(self.results[: hand - 1])
        return reckoning

    def _changed(self, entry: Entry) -> Self:
        results = self.results
        match entry:
            case log.SetUp():
                rules = VARIANTS[entry.game].rules.build(entry.rules)
                results = tuple(_with_latecomers(one, len(entry.players)) for one in results)
                return replace(
                    self, rules=rules, players=entry.players, teams=entry.teams, results=results
                )
            case log.Held():
                return replace(self, key=entry.key, link=entry.link)
            case log.Written(hand=hand):
                return replace(self, results=(*results[: hand - 1], entry.result, *results[hand:]))
            case log.Struck(hand=hand):
                return replace(self, results=results[: hand - 1] + results[hand:])
            case log.Stopped():
                return replace(self, stopped=entry.stopped)
            case log.Valued():
                return replace(self, chip=entry.chip)


def _with_latecomers(result: Result, players: int) -> Result:
    """Those who join a game of Bourré late have sat out its earlier hands."""
    if not isinstance(result, log.BourreResult):
        return result
    late = range(len(result.tricks), players)
    return result.but(tricks=result.tricks + (None,) * len(late), sat_out=(*result.sat_out, *late))
