"""Working a pad out, hand by hand, with the engine's own settling and scoring."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from cajun_cards.engine.errors import CardsError, IllegalMoveError
from cajun_cards.engine.events import Ending, Event, GameOver, HandEnded
from cajun_cards.engine.hand import ending_after
from cajun_cards.games.bourre.bank import Bank, first_opening, has_widow
from cajun_cards.games.bourre.rules import BourreRules
from cajun_cards.games.pedro import sheet
from cajun_cards.games.pedro.events import Scored
from cajun_cards.games.pedro.rules import SEATS, PedroRules
from cajun_cards.games.pedro.scoring import ALL_POINTS, team_of
from cajun_cards.pad.entries import BourreResult, PedroResult, Result
from cajun_cards.text.narration import Narrator, counted


class Reckoning(ABC):
    """The score after some hands."""

    def __init__(self, narrator: Narrator) -> None:
        self.narrator = narrator
        self.lines: list[HandEnded] = []
        self.over: GameOver | None = None
        self.trouble = ""
        """Why the next hand that was written cannot be counted. A correction can bring that on."""

    @property
    @abstractmethod
    def scores(self) -> tuple[int, ...]: ...

    @property
    @abstractmethod
    def latest(self) -> Sequence[Event]:
        """What happened in the last hand."""

    def count(self, results: Sequence[Result], *, stopped: bool = False) -> None:
        """Count hands, as far as they can be."""
        for result in results:
            try:
                self.add(result)
            except CardsError as error:
                self.trouble = str(error)
                break
        if stopped and self.over is None and not self.trouble:
            self.over = GameOver(self._close(), "stopped")

    def add(self, result: Result) -> None:
        """Count one more hand, or raise and change nothing."""
        if self.over is not None:
            raise IllegalMoveError(f"The game was over after hand {len(self.lines)}.")
        by_score = self._add(result)
        if ending := ending_after(self.narrator.rules, len(self.lines), by_score):
            self.over = GameOver(self._close(), ending)

    @abstractmethod
    def _add(self, result: Any) -> Ending | None: ...

    @abstractmethod
    def _close(self) -> tuple[int, ...]:
        """End the game, and say which seats have won."""


class BourreReckoning(Reckoning):
    def __init__(self, rules: BourreRules, narrator: Narrator) -> None:
        super().__init__(narrator)
        self.rules = rules
        self.bank = Bank(rules, first_opening(rules, 0), [])

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(self.bank.chips)

    @property
    def latest(self) -> Sequence[Event]:
        return [event for event in self.bank.log if isinstance(event, Event)]

    def anted(self, sitting_out: Sequence[int]) -> Bank:
        """The next hand's bank, with the antes in."""
        bank = Bank(self.rules, self.bank.next_opening(tuple(sitting_out)), [])
        bank.ante()
        return bank

    def _add(self, result: BourreResult) -> Ending | None:
        bank = self.anted(result.sat_out)
        self._check(result, bank)
        if result.widow is not None:
            bank.buy_widow(result.widow)
        stayed = [seat for seat in bank.seats if result.tricks[seat] is not None]
        for seat in stayed:
            bank.stay(seat)
        won = [(tricks or 0) if len(stayed) > 1 else 0 for tricks in result.tricks]
        self.lines.append(bank.settle(stayed, won))
        self.bank = bank
        return bank.ending()

    def _check(self, result: BourreResult, bank: Bank) -> None:
        size, who = self.rules.hand_size, self.narrator.who
        stayed = [seat for seat, tricks in enumerate(result.tricks) if tricks is not None]
        for seat in [*stayed, *([] if result.widow is None else [result.widow])]:
            if seat not in bank.seats:
                why = "sat out" if seat in result.sat_out else "was broke"
                raise IllegalMoveError(f"{who(seat)} {why}, and so was not dealt in.")
        total = sum(tricks or 0 for tricks in result.tricks)
        if stayed and total != size:
            alone = f" If {who(stayed[0])} stayed alone, give them all {size}." * (len(stayed) == 1)
            raise IllegalMoveError(
                f"That comes to {counted(total, 'trick')}, and a hand has {size}.{alone}"
            )
        if result.widow is not None and not has_widow(self.rules, len(bank.seats)):
            raise IllegalMoveError("There was no widow for sale in this hand.")
        if result.widow is not None and not bank.can_buy_widow(result.widow):
            raise IllegalMoveError(f"{who(result.widow)} did not have the price of the widow.")

    def _close(self) -> tuple[int, ...]:
        return self.bank.close()


class PedroReckoning(Reckoning):
    def __init__(self, rules: PedroRules, narrator: Narrator, *, by_team: bool) -> None:
        super().__init__(narrator)
        self.rules, self.by_team = rules, by_team
        self.opening = sheet.next_opening(sheet.first_opening(0), (0, 0))
        """The next hand's."""
        self._last: Scored | None = None

    @property
    def scores(self) -> tuple[int, ...]:
        return self.opening.scores

    @property
    def latest(self) -> Sequence[Event]:
        return self.lines[-1:]

    def lowest_bid(self, bidder: int) -> int:
        seats = [s for s in range(SEATS) if (team_of(s) if self.by_team else s) == bidder]
        return min(sheet.lowest_winning_bid(self.rules, s == self.opening.dealer) for s in seats)

    def _add(self, result: PedroResult) -> Ending | None:
        if result.bid > ALL_POINTS or result.taken > ALL_POINTS:
            most = max(result.bid, result.taken)
            raise IllegalMoveError(f"A hand has only {ALL_POINTS} points, not {most}.")
        if result.bid < (lowest := self.lowest_bid(result.bidder)):
            raise IllegalMoveError(
                f"{self.narrator.who(result.bidder)} had to bid at least {lowest}."
            )
        line = sheet.score(self.rules, self.opening, result.bidder, result.bid, result.taken)
        self.lines.append(line)
        self._last = line
        self.opening = sheet.next_opening(self.opening, line.scores)
        return sheet.ending(self.rules, line)

    def _close(self) -> tuple[int, ...]:
        return sheet.winners(self.rules, self._last)
