"""The chips of one hand of Bourré: antes, fees, settling and the end. It needs no cards."""

from collections.abc import Mapping

from cajun_cards.bourre import settling
from cajun_cards.bourre.events import (
    Anted,
    AnteWaived,
    BoughtWidow,
    PotCarried,
    Settled,
    SharedPot,
    Stayed,
    TookPot,
    WentBourre,
)
from cajun_cards.bourre.rules import WIDOW_SEATS, BourreRules
from cajun_cards.errors import IllegalMoveError
from cajun_cards.events import Ending, Event
from cajun_cards.hand import Opening


def first_opening(rules: BourreRules, dealer: int) -> Opening:
    """The table before any deal."""
    return Opening(0, dealer, (rules.chips,) * rules.players)


class Bank:
    """Moves one hand's chips, and writes each movement to `log`. Chips are never made or lost."""

    def __init__(self, rules: BourreRules, opening: Opening, log: list[Event]) -> None:
        self.rules = rules
        self.opening = opening
        self.log = log
        self.chips = list(opening.scores)
        self.pot = opening.pot
        self.waivers = opening.waivers
        self.seats = self._able_from(opening.dealer + 1, opening.sitting_out)
        """Those dealt in, from the dealer's left."""

    @property
    def broke(self) -> tuple[int, ...]:
        return tuple([seat for seat in range(len(self.chips)) if self._is_broke(seat)])

    @property
    def has_widow(self) -> bool:
        return self.rules.widow and len(self.seats) <= WIDOW_SEATS

    @property
    def penalty(self) -> int:
        """What going bourré would cost with the pot as it stands."""
        rules = self.rules
        penalty = settling.MATCH_POT if rules.penalty == "pot" else rules.penalty
        return settling.penalty_due(self.pot, penalty, rules.pot_limit or settling.NO_LIMIT)

    def ante(self) -> None:
        for seat in self.seats:
            if seat in self.waivers:
                self.log.append(AnteWaived(seat))
            else:
                self.log.append(Anted(seat, self._pay(seat, self.rules.ante)))
        self.waivers = frozenset()

    def can_buy_widow(self, seat: int) -> bool:
        return self.chips[seat] >= self.rules.widow_price

    def buy_widow(self, seat: int) -> None:
        self.log.append(BoughtWidow(seat, self._pay(seat, self.rules.widow_price)))

    def stay(self, seat: int) -> None:
        self.log.append(Stayed(seat, self._pay(seat, self.rules.stay_fee)))

    def settle(self, tricks: Mapping[int, int]) -> Settled:
        """Pay out, given each stayer's tricks. With fewer than two stayers none were played."""
        pot, owed = self.pot, self.penalty
        played = len(tricks) > 1
        place = settling.pot_winner(list(tricks.values()))
        winner = None if place == settling.NOBODY else list(tricks)[place]
        tied: tuple[int, ...] = ()
        if winner is not None:
            won = settling.winnings(pot, self.rules.pot_limit or settling.NO_LIMIT)
            self._give(winner, won)
            self.log.append(TookPot(winner, won, tricks[winner] if played else None))
        elif played:
            most = max(tricks.values())
            tied = tuple([seat for seat in tricks if tricks[seat] == most])
        if winner is None or self.pot:
            self.log.append(PotCarried(self.pot, tied))

        excused = list(tied)
        bourre = tuple([seat for seat in tricks if played and not tricks[seat]])
        for seat in bourre:
            paid = self._pay(seat, owed)
            self.log.append(WentBourre(seat, paid, owed))
            if paid == owed:
                excused.append(seat)
        if self.rules.ante_waivers:
            self.waivers = frozenset(excused)

        before = self.opening.scores
        return Settled(
            number=self.opening.number,
            scores=tuple(self.chips),
            pot=pot,
            dealt_in=tuple(self.seats),
            tricks=tuple(map(tricks.get, range(len(before)))),
            winner=winner,
            bourre=bourre,
            changes=tuple([now - then for now, then in zip(self.chips, before, strict=True)]),
            next_pot=self.pot,
            waivers=tuple(sorted(self.waivers)),
            broke=self.broke,
        )

    def ending(self) -> Ending | None:
        """Why the chips end the game after this hand, if they do."""
        rules, broke = self.rules, self.broke
        if broke and rules.until == "first_broke":
            return "first_broke"
        if rules.until == "doubled" and max(self.chips) >= 2 * rules.chips:
            return "doubled"
        return "last_standing" if rules.players - len(broke) < 2 else None

    def close(self) -> tuple[int, ...]:
        """Share out what is left in the pot, and say who has won."""
        sharers = [seat for seat in self.seats if not self._is_broke(seat)] or self.seats
        each, odd = divmod(self.pot, len(sharers))
        for place, seat in enumerate(sharers):
            if share := each + (place < odd):
                self._give(seat, share)
                self.log.append(SharedPot(seat, share))
        most = max(self.chips)
        return tuple(seat for seat, chips in enumerate(self.chips) if chips == most)

    def next_opening(self, sitting_out: tuple[int, ...]) -> Opening:
        """How the next hand opens, or an `IllegalMoveError` if too few would be in it."""
        last = self.opening
        # The first dealer was chosen, so the first deal does not move on.
        seats = self._able_from(last.dealer + 1 if last.number else last.dealer, sitting_out)
        if len(seats) < 2:
            raise IllegalMoveError("A hand needs two players who have chips and are sitting in.")
        chips = tuple(self.chips)
        return Opening(last.number + 1, seats[0], chips, self.pot, self.waivers, sitting_out)

    def _able_from(self, first: int, sitting_out: tuple[int, ...]) -> list[int]:
        clockwise = [*range(first, len(self.chips)), *range(first)]
        return [seat for seat in clockwise if not (seat in sitting_out or self._is_broke(seat))]

    def _is_broke(self, seat: int) -> bool:
        return not self.chips[seat] and seat not in self.waivers

    def _pay(self, seat: int, owed: int) -> int:
        paid = settling.payment(owed, self.chips[seat])
        self.chips[seat] -= paid
        self.pot += paid
        return paid

    def _give(self, seat: int, chips: int) -> None:
        self.chips[seat] += chips
        self.pot -= chips
