"""Bourré on a pad: each hand's tricks go in, and the engine's bank moves the chips."""

from collections.abc import Sequence
from typing import Literal, Self

from cajun_cards.engine.errors import IllegalMoveError
from cajun_cards.engine.events import Ending, Event
from cajun_cards.games.bourre.bank import Bank, first_opening
from cajun_cards.games.bourre.events import PotCarried, Settled, SharedPot, TookPot, WentBourre
from cajun_cards.games.bourre.rules import BourreRules
from cajun_cards.pad.ledger import Ledger, Result, Rows
from cajun_cards.pad.spreadsheet import labeled
from cajun_cards.text.bourre.results import seat_outcome
from cajun_cards.text.narration import Narrator, counted


class BourreResult(Result):
    """Who played a hand, and the tricks that each took."""

    game: Literal["bourre"] = "bourre"
    tricks: tuple[int | None, ...]
    """For each seat: None if it did not stay. A lone stayer is given them all."""
    sat_out: tuple[int, ...] = ()
    widow: int | None = None

    def with_players(self, players: int) -> Self:
        late = range(len(self.tricks), players)
        return self.but(tricks=self.tricks + (None,) * len(late), sat_out=(*self.sat_out, *late))


class BourreLedger(Ledger[BourreRules, BourreResult, Settled]):
    """Everyone's chips, and the pot."""

    result_type = BourreResult
    wrong_player_count = "Name at least two players."

    def __init__(self, rules: BourreRules, narrator: Narrator, *, by_team: bool) -> None:
        super().__init__(rules, narrator, by_team=by_team)
        self._first = first_opening(rules, 0)
        self.bank = Bank(rules, self._first, [])
        """The last hand's."""

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(self.bank.chips)

    @property
    def nets(self) -> tuple[int, ...]:
        return tuple(now - then for now, then in zip(self.scores, self._first.scores, strict=True))

    @property
    def highlights(self) -> Sequence[Event]:
        told = TookPot, PotCarried, WentBourre, SharedPot
        return [event for event in self.bank.log if isinstance(event, told)]

    def next_bank(self, sitting_out: Sequence[int]) -> Bank:
        """The next hand's bank, with the antes in."""
        bank = Bank(self.rules, self.bank.next_opening(tuple(sitting_out)), [])
        bank.ante()
        return bank

    def rows(self) -> Rows:
        names = self.narrator.sides
        headings = (labeled(label, name) for name in names for label in ("Hand", "Chips"))
        yield ["Hand", "Pot", *headings, "Next pot"]
        for line in self.lines:
            seats = ((seat_outcome(seat, line), chips) for seat, chips in enumerate(line.scores))
            yield [line.number, line.pot, *(cell for pair in seats for cell in pair), line.next_pot]
        if self.over:
            yield ["End", "", *(cell for chips in self.scores for cell in ("", chips)), 0]

    def _add(self, result: BourreResult) -> Ending | None:
        bank = self.next_bank(result.sat_out)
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
        buyer = result.widow
        if buyer is not None and (refusal := bank.widow_refusal(buyer, who(buyer))):
            raise IllegalMoveError(refusal)

    def _close(self) -> tuple[int, ...]:
        return self.bank.close()


LEDGER = BourreLedger
