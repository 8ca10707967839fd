"""A pad as its log leaves it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from typing import Self

from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.games.registry import PRESETS, VARIANTS, variant_of
from cajun_cards.pad import entries as log
from cajun_cards.pad.entries import Entry
from cajun_cards.pad.ledger import LEDGERS, AnyLedger, Result
from cajun_cards.text.narration import Narrator

_ANY_RULES = next(iter(PRESETS.values())).rules


@dataclass(frozen=True)
class Pad:
    """One game's names, rules and hands. Its first entry sets it up."""

    code: str
    version: int = 0
    rules: HouseRules = _ANY_RULES
    players: tuple[str, ...] = ()
    teams: tuple[str, str] = ("", "")
    key: str = ""
    """The hash of the scorekeeper's token."""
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
        sides = map(variant_of(self.rules).side_of, range(self.rules.players))
        names = self.players or [self.teams[side] for side in sides]
        return Narrator(self.rules, names, None, self.teams)

    @cached_property
    def ledger(self) -> AnyLedger:
        ledger = self.ledger_before(1)
        ledger.count(self.results, stopped=self.stopped)
        return ledger

    def ledger_before(self, hand: int) -> AnyLedger:
        """How things stood when a hand was dealt, if all before it can be counted."""
        ledger = LEDGERS[self.rules.game](self.rules, self.narrator, by_team=not self.players)
        ledger.count(self.results[: hand - 1])
        return ledger

    def _changed(self, entry: Entry) -> Self:
        results = self.results
        match entry:
            case log.SetUp():
                rules = VARIANTS[entry.game].rules.build(entry.rules)
                results = tuple(one.with_players(len(entry.players)) for one in results)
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
