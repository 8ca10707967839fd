"""Bourré on a pad: each hand's tricks go in, and the engine's bank moves the chips."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Literal, NamedTuple, Self

from cajun_cards.engine.events import Ending, Event, GameOver
from cajun_cards.engine.game import HandLog
from cajun_cards.engine.hand import Opening
from cajun_cards.engine.moves import WIDOW
from cajun_cards.games.bourre import settlement
from cajun_cards.games.bourre.bank import Bank
from cajun_cards.games.bourre.events import PotCarried, Rebought, Settled, TookPot, WentBourre
from cajun_cards.games.bourre.rules import BourreRules
from cajun_cards.games.registry import variant_of
from cajun_cards.pad.spreadsheet import labeled
from cajun_cards.pad.standing import Account, Cell, Foul, Names, PadError, Result, Row, Standing
from cajun_cards.table.state import rules_for
from cajun_cards.text.bourre.results import seat_outcome
from cajun_cards.text.narration import counted
from cajun_cards.text.per_game import narrator_for
from cajun_cards.text.results import chips_moved

_rules_for = lru_cache(maxsize=256)(rules_for)


class BourreResult(Result):
    """Who played a hand, and the tricks that each took."""

    game: Literal["bourre"] = "bourre"
    tricks: tuple[int | None, ...]
    """By person: None for one who did not stay. A lone stayer is given them all."""
    sat_out: tuple[int, ...] = ()
    widow: int | None = None

    @classmethod
    def of(cls, rules: BourreRules, hand: HandLog) -> Self:
        assert isinstance(hand.result, Settled)
        tricks, widow = hand.result.tricks, None
        if tricks.count(None) == len(tricks) - 1:
            tricks = tuple(None if won is None else rules.hand_size for won in tricks)
        if WIDOW in hand.moves:  # only a replay says whose move that was
            again = variant_of(rules).hand(rules, hand.opening, hand.decks)
            for move in hand.moves[: hand.moves.index(WIDOW)]:
                assert again.turn is not None
                again.play(again.turn, move)
            widow = again.turn
        return cls(tricks=tricks, sat_out=hand.opening.sitting_out, widow=widow)

    def is_well_formed(self) -> bool:
        fines = (self.foul and self.foul.instead) or {}
        return all((won or 0) >= 0 for won in self.tricks) and all(n <= 0 for n in fines.values())

    def with_players(self, players: int) -> Self:
        late = range(len(self.tricks), players)
        return self.but(tricks=self.tricks + (None,) * len(late), sat_out=(*self.sat_out, *late))


class _Hand(NamedTuple):
    """A hand or a misdeal, as the bank saw it: by seat."""

    seats: tuple[int, ...]
    dealer: int
    settled: Settled | None
    log: Sequence[Event]
    foul: Foul | None
    fine: int
    rebuys: Mapping[int, int]
    """By person, the fresh stacks that the rules gave out at the deal."""


@dataclass(frozen=True, kw_only=True)
class BourreStanding(Standing[BourreRules, BourreResult]):
    """Everyone's chips, and the pot. Between them they hold all that was bought and not cashed."""

    result_type = BourreResult
    wrong_player_count = "Name at least two players."
    has_chips = True

    bought: Mapping[int, int] = field(default_factory=dict)
    cashed: Mapping[int, int] = field(default_factory=dict)
    left_with: Mapping[int, int] = field(default_factory=dict)
    waivers: frozenset[int] = frozenset()
    last_in: tuple[int, ...] = ()
    """The last hand's players, from the dealer's left."""
    last: _Hand | None = None

    @property
    def accounts(self) -> Mapping[int, Account]:
        return {
            person: Account(bought, self.cashed.get(person, 0), self.scores.get(person, 0))
            for person, bought in self.bought.items()
        }

    @property
    def broke(self) -> list[int]:
        return [self.seats[seat] for seat in self._bank(self.due).broke]

    def winnings(self, pot: int) -> int:
        """What the winner would take from a pot."""
        return settlement.winnings(self._bank(self.due).int_rules, pot)

    def started(self) -> Self:
        stacks = dict.fromkeys(self.seats, self.rules.chips)
        return replace(self, scores=stacks, bought=stacks)

    def next_bank(self, out: Iterable[int]) -> Bank:
        """The next hand's bank, with the antes in."""
        # An opening numbered 0 leaves the deal where it is, if that seat can take it.
        waiting = self._bank(self.due)
        opening = waiting.next_opening(self._seats_of(out))._replace(number=self.hands + 1)
        bank = Bank(waiting.rules, opening, [])
        bank.ante()
        return bank

    def _bank(self, dealer: int) -> Bank:
        """A bank between hands. What anyone has bought past a starting stack is a debt to it."""
        rules = _rules_for(self.rules, max(2, len(self.seats)))
        assert isinstance(rules, BourreRules)
        chips = tuple(self.scores[person] for person in self.seats)
        stakes = (self.bought[person] - self.cashed.get(person, 0) for person in self.seats)
        debts = tuple(stake - rules.chips for stake in stakes)
        waivers = self._seats_of(self.waivers)
        return Bank(rules, Opening(0, dealer, chips, self.pot, waivers, debts=debts), [])

    def _seats_of(self, people: Iterable[int]) -> tuple[int, ...]:
        return tuple(sorted(self.seats.index(one) for one in people if one in self.seats))

    def played(self, result: BourreResult, names: Names) -> Self:
        bank, foul, seats = self.next_bank(result.sat_out), result.foul, self.seats
        tricks = self._checked(result, bank, names)
        if foul is not None and foul.kind == "misdeal":
            return self._misdealt(bank, foul)
        rebuys = {seats[one.seat]: one.chips for one in bank.log if isinstance(one, Rebought)}
        culprit = foul and seats.index(foul.by)
        if result.widow is not None:
            bank.buy_widow(seats.index(result.widow))
        stayed = [seat for seat in bank.seats if seat in tricks or seat == culprit]
        for seat in stayed:
            bank.stay(seat)
        # A reneger's tricks count for nothing, and the others' stand.
        rivals = [seat for seat in stayed if seat != culprit]
        won = {seat: tricks[seat] for seat in rivals} if len(tricks) > 1 else {}
        settled = bank.settle(rivals, [won.get(seat, 0) for seat in range(len(seats))])
        scores = dict(zip(seats, bank.chips, strict=True))
        fine, excused = _fine(bank, foul, settled.pot, scores[foul.by]) if foul else (0, ())
        log = [event for event in bank.log if isinstance(event, Event)]
        return replace(
            self,
            scores=_plus(scores, {foul.by: -fine}) if foul else scores,
            bought=_plus(self.bought, rebuys),
            pot=bank.pot + fine,
            waivers=frozenset([*(seats[seat] for seat in bank.waivers), *excused]),
            out=frozenset(result.sat_out) & {*seats},
            hands=self.hands + 1,
            dealer=bank.opening.dealer,
            dealt=True,
            last_in=tuple(seats[seat] for seat in bank.seats),
            last=_Hand(seats, bank.opening.dealer, settled, log, foul, fine, rebuys),
        )

    def _misdealt(self, bank: Bank, foul: Foul) -> Self:
        """The standing after a misdeal: its fine is in the pot, and no ante is counted yet."""
        fine, _ = _fine(bank, foul, bank.pot, self.scores[foul.by])
        return replace(
            self,
            scores=_plus(self.scores, {foul.by: -fine}),
            pot=self.pot + fine,
            last=_Hand(self.seats, bank.opening.dealer, None, (), foul, fine, {}),
        )

    def _checked(self, result: BourreResult, bank: Bank, names: Names) -> dict[int, int]:
        """The tricks of each seat that stayed, if the hand can have gone so."""
        size, widow = self.rules.hand_size, result.widow
        tricks = {person: won for person, won in enumerate(result.tricks) if won is not None}
        for person in [*tricks, widow, result.foul.by if result.foul else None]:
            if person is not None and self.seat_of(person, names) not in bank.seats:
                why = "sat out" if person in result.sat_out else "was broke"
                raise PadError(f"{names[person]} {why}, and so was not dealt in.")
        if result.is_misdeal and (tricks or widow is not None):
            raise PadError("A misdeal is dealt again, so it has no tricks. Put everyone on Pass.")
        if tricks and (total := sum(tricks.values())) != size:
            alone = f" If {names[min(tricks)]} stayed alone, give them all {size}."
            raise PadError(
                f"That comes to {counted(total, 'trick')}, and a hand has {size}."
                + alone * (len(tricks) == 1)
            )
        if widow is not None and (
            why_not := bank.widow_refusal(self.seats.index(widow), names[widow])
        ):
            raise PadError(why_not)
        return {self.seats.index(person): won for person, won in tricks.items()}

    def seated(self, seats: tuple[int, ...], stacks: Mapping[int, int | None]) -> Self:
        gone = {person: chips for person, chips in self.scores.items() if person not in seats}
        come = {person: chips or self.stack_for(person) for person, chips in stacks.items()}
        return replace(
            super().seated(seats, stacks),
            scores={person: {**self.scores, **come}[person] for person in seats},
            bought=_plus(self.bought, come),
            cashed=_plus(self.cashed, gone),
            left_with={**self.left_with, **gone},
            waivers=self.waivers & {*seats},
            last_in=tuple(person for person in self.last_in if person in seats),
        )

    def stack_for(self, person: int) -> int:
        """What someone usually sits down with."""
        return self.left_with.get(person) or self.rules.chips

    def bought_in(self, person: int, chips: int, names: Names) -> Self:
        self.seat_of(person, names)
        if self.ended:
            raise PadError("The game has been ended. Press Go on playing first.")
        more = {person: chips}
        return replace(self, scores=_plus(self.scores, more), bought=_plus(self.bought, more))

    def adjusted(self, changes: Mapping[int, int], pot: int, names: Names) -> Self:
        after = super().adjusted(changes, pot, names)
        for person, chips in after.scores.items():
            if chips < 0:
                has = counted(self.scores[person], "chip")
                raise PadError(f"{names[person]} had only {has} to give.")
        if after.pot < 0:
            raise PadError(f"Before the antes, the pot had only {counted(self.pot, 'chip')}.")
        return after

    def _ending_by_score(self) -> Ending | None:
        return self._bank(self.dealer).ending() if len(self.seats) > 1 else "last_standing"

    def closed(self) -> Self:
        bank = self._bank(self.dealer)
        bank.seats = tuple(map(self.seats.index, self.last_in or self.seats))
        bank.close()
        scores = dict(zip(self.seats, bank.chips, strict=True))
        return replace(super().closed(), scores=scores, pot=bank.pot)

    def winners(self) -> tuple[int, ...]:
        nets = {person: account.net for person, account in self.accounts.items()}
        most = max(nets.values())
        return tuple(person for person, net in nets.items() if net == most > 0)

    def verdict(self, names: Names) -> str:
        people = list(self.bought)
        winners = tuple(map(people.index, self.winners() or people))
        narrator = narrator_for(self.rules, [names[person] for person in people])
        return narrator.ending(GameOver(winners, self.ended or "stopped"), None)

    def latest(self, names: Names) -> str:
        if (hand := self.last) is None:
            return ""
        narrator = narrator_for(self.rules, [names[person] for person in hand.seats])
        told = [
            narrator.tell(e) for e in hand.log if isinstance(e, TookPot | PotCarried | WentBourre)
        ]
        if foul := hand.foul:
            told.append(f"{names[foul.by]} {foul.verb}, and paid {counted(hand.fine, 'chip')}.")
        return " ".join(told)

    def as_written(self, result: BourreResult, names: Names) -> list[str]:
        stayed = [
            f"{names[person]} took {counted(won, 'trick')}."
            for person, won in enumerate(result.tricks)
            if won is not None
        ]
        out = [f"{names[person]} sat out." for person in result.sat_out if person in self.seats]
        widow = [] if result.widow is None else [f"{names[result.widow]} bought the widow."]
        return [*(stayed if stayed or result.foul else ["Nobody stayed."]), *widow, *out]

    def last_line(self) -> tuple[Settled, tuple[int, ...]] | None:
        return (self.last.settled, self.last.seats) if self.last and self.last.settled else None

    def hand_rows(self, before: Self, names: Names) -> list[Row]:
        hand = self.last
        assert hand is not None
        foul, rows = hand.foul, []
        if hand.settled is None:
            assert foul is not None
            cells = self.cells_since(before)
            cells[foul.by] = cells[foul.by]._replace(mark=foul.kind, bad=True)
            return [Row("Misdeal", self.latest(names), cells, self)]
        if hand.rebuys:
            bought = _plus(before.bought, hand.rebuys)
            rich = replace(before, scores=_plus(before.scores, hand.rebuys), bought=bought)
            cells = rich.cells_since(before, dict.fromkeys(hand.rebuys, "bought in"))
            rows.append(Row("Buy-in", "A fresh stack, by the house rule.", cells, rich))
            before = rich
        moves = [move for move in map(chips_moved, hand.log) if move]
        cells = self.cells_since(before)
        for seat, person in enumerate(hand.seats):
            working = [(purpose, chips) for whose, purpose, chips in moves if whose == seat]
            mark, bad = seat_outcome(seat, hand.settled), seat in hand.settled.bourre
            if foul and foul.by == person:
                mark, bad = foul.kind, True
                working.append((foul.kind, -hand.fine))
            cells[person] = Cell(*cells[person][:2], mark, bad, tuple(working))
        note = f"Pot {hand.settled.pot:,}. {names[hand.seats[hand.dealer]]} dealt."
        return [*rows, Row(str(self.hands), note, cells, self, is_hand=True)]

    def spreadsheet(self, rows: Sequence[Row], names: Names) -> Iterator[list[object]]:
        headings = (labeled(word, names[one]) for one in self.bought for word in ("Hand", "Chips"))
        yield ["Hand", "Pot", *headings, "Next pot"]
        for row in rows:
            hand = row.after.last if isinstance(row.after, BourreStanding) and row.is_hand else None
            cells: list[object] = [row.label, hand.settled.pot if hand and hand.settled else ""]
            for person in self.bought:
                cell = row.cells.get(person)
                cells += (cell.mark, cell.score) if cell else ("away", "")
            yield [*cells, row.after.pot]


def _fine(bank: Bank, foul: Foul, pot: int, chips: int) -> tuple[int, tuple[int, ...]]:
    """What a foul costs, as a bourré or as agreed, and who is excused the next ante for it."""
    rules = bank.int_rules
    if foul.instead is not None:
        rules = rules._replace(penalty=-foul.instead.get(foul.by, 0))
    gain, waived = settlement.settle(rules, pot, 0, 1, 0, chips)
    return -gain, (foul.by,) if waived and gain else ()


def _plus(totals: Mapping[int, int], more: Mapping[int, int]) -> Mapping[int, int]:
    if not more:
        return totals
    return {person: totals.get(person, 0) + more.get(person, 0) for person in {**totals, **more}}
