"""Pedro on a pad: each hand's bid and points go in, and the engine's sheet scores them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self

from cajun_cards.engine.events import Ending, GameOver
from cajun_cards.engine.game import HandLog
from cajun_cards.engine.hand import Opening
from cajun_cards.games.pedro import bids, sheet
from cajun_cards.games.pedro.deal import ALL_POINTS, SEATS
from cajun_cards.games.pedro.events import Scored
from cajun_cards.games.pedro.rules import PedroRules
from cajun_cards.games.pedro.scoring import team_of
from cajun_cards.pad.spreadsheet import labeled
from cajun_cards.pad.standing import Foul, Names, PadError, Result, Row, Standing
from cajun_cards.text.per_game import sheet_line

_TEAMS = (0, 1)


class PedroResult(Result):
    """A hand's winning bid, and the points that the bidders took."""

    game: Literal["pedro"] = "pedro"
    bidder: int | None
    """A person or, on a pad that names no players, a team. A misdeal may have had no bid."""
    bid: int
    taken: int | None
    """A foul may have stopped the hand before they were counted."""

    @classmethod
    def of(cls, rules: PedroRules, hand: HandLog) -> Self:
        line = hand.result
        assert isinstance(line, Scored)
        return cls(bidder=line.bidder, bid=line.bid.points, taken=line.points[team_of(line.bidder)])

    def is_well_formed(self) -> bool:
        if self.bidder is None:
            return self.is_misdeal
        return self.bid >= 0 and (self.foul is not None if self.taken is None else self.taken >= 0)


@dataclass(frozen=True, kw_only=True)
class PedroStanding(Standing[PedroRules, PedroResult]):
    """The two teams' scores."""

    result_type = PedroResult
    wrong_player_count = "Name all four players, or leave them all blank to keep score by team."

    last: Scored | None = None
    """The last hand that had a bid."""
    result: PedroResult | None = None
    """The last that was written."""

    def started(self) -> Self:
        return replace(self, scores=dict(enumerate(sheet.first_opening(0).scores)))

    def lowest_bid(self, bidder: int) -> int:
        """The least that a bidder can have won the next hand's bidding with."""
        seats = [seat for seat, player in enumerate(self.players) if player == bidder]
        return min(bids.lowest_winning_bid(self.rules, seat == self.due).points for seat in seats)

    def played(self, result: PedroResult, names: Names) -> Self:
        foul, line = result.foul, None
        if result.bidder is not None:
            line = self._scored(result, self.seat_of(result.bidder, names), names)
        changes = dict(enumerate(line.changes)) if line else {}
        if foul is not None:
            self.seat_of(foul.by, names)
            changes = changes if foul.instead is None else foul.instead
        after = replace(self.adjusted(changes, 0, names), result=result, last=line or self.last)
        if result.is_misdeal:
            return after
        return replace(after, hands=self.hands + 1, dealer=self.due, dealt=True)

    def _scored(self, result: PedroResult, seat: int, names: Names) -> Scored:
        bid, taken = bids.bid_for(self.rules, result.bid), result.taken
        if (result.bid and bid is None) or (taken or 0) > ALL_POINTS:
            most = result.bid if bid is None and result.bid > ALL_POINTS else taken
            raise PadError(f"A hand has only {ALL_POINTS} points, not {most}.")
        if bid is None or result.bid < self.lowest_bid(self.players[seat]):
            who, lowest = self.who(self.players[seat], names), self.lowest_bid(self.players[seat])
            raise PadError(f"{who} had to bid at least {lowest}.")
        opening = Opening(self.hands + 1, self.due, self._totals)
        if result.foul is None:
            return sheet.score(self.rules, opening, seat, result.bid, taken or 0)
        # The side at fault scores nothing of its own: bidders are set, and defenders concede.
        team, terms = team_of(seat), bids.terms(self.rules, bid)
        if team_of(self.seat_of(result.foul.by, names)) == team:
            line = sheet.score(self.rules, opening, seat, result.bid, 0)
            defenders = 0 if taken is None else bids.score_bid(self.rules, bid, taken)[1]
        else:
            line = sheet.score(self.rules, opening, seat, result.bid, max(taken or 0, terms.needs))
            defenders = 0
        return replace(
            line, changes=tuple(line.changes[t] if t == team else defenders for t in _TEAMS)
        )

    @property
    def _totals(self) -> tuple[int, ...]:
        return tuple(self.scores[team] for team in _TEAMS)

    @property
    def _deciding(self) -> Scored | None:
        """The last hand, with the scores as they are now."""
        return self.last and replace(self.last, scores=self._totals)

    def seated(self, seats: tuple[int, ...], stacks: Mapping[int, int | None]) -> Self:
        if len(seats) != SEATS or not self.seats:
            raise PadError("Pedro takes four. A newcomer takes the chair of someone who leaves.")
        if self.hands and self.ending:
            raise PadError("This game is over. Change the players as you start the next one.")
        moved = (
            seat + self.seats.index(one) for seat, one in enumerate(seats) if one in self.seats
        )
        if self.hands and any(map(team_of, moved)):
            raise PadError(
                "Partners can change between games. End this one, and change them for the next."
            )
        return super().seated(seats, stacks)

    def _ending_by_score(self) -> Ending | None:
        line = self._deciding
        return sheet.ending(self.rules, line) if line else None

    def _winning_seats(self) -> tuple[int, ...]:
        return sheet.winners(self.rules, self._deciding if self.hands else None)

    def winners(self) -> tuple[int, ...]:
        seats = self._winning_seats()
        return () if len(seats) == SEATS else tuple({self.players[seat]: 0 for seat in seats})

    def verdict(self, names: Names) -> str:
        over = GameOver(self._winning_seats(), self.ended or "stopped")
        return self.narrator(names).ending(over, self._deciding)

    def latest(self, names: Names) -> str:
        if self.result and self.result.foul:
            return self._foul_told(self.result, self.result.foul, names)
        return self.narrator(names).tell(self.last) if self.last else ""

    def _foul_told(self, result: PedroResult, foul: Foul, names: Names) -> str:
        told = f"{self.who(foul.by, names)} {foul.verb}"
        if result.bidder is None or self.last is None:
            return f"{told}."
        bid = f"{self.who(result.bidder, names)} bid {self.last.bid.label}"
        outcome = "conceded" if self.last.made else "set"
        return f"{bid}, and {told}: {outcome if foul.instead is None else 'scored as agreed'}."

    def as_written(self, result: PedroResult, names: Names) -> list[str]:
        if result.bidder is None:
            return []
        bid = bids.bid_for(self.rules, result.bid)
        took = "" if result.taken is None else f", and took {result.taken}"
        return [f"{self.who(result.bidder, names)} bid {bid.label if bid else result.bid}{took}."]

    def last_line(self) -> tuple[Scored, tuple[int, ...]] | None:
        had_a_bid = self.result is not None and self.result.bidder is not None
        return (self.last, self.players) if had_a_bid and self.last else None

    def hand_rows(self, before: Self, names: Names) -> list[Row]:
        result, line = self.result, self.last
        assert result is not None
        if result.foul or line is None:
            label = "Misdeal" if result.is_misdeal else str(self.hands)
            note, cells = self.latest(names), self.cells_since(before)
            return [Row(label, note, cells, self, is_hand=not result.is_misdeal)]
        cells = self.cells_since(before, {team: f"took {line.points[team]}" for team in _TEAMS})
        bidders = team_of(line.bidder)
        cells[bidders] = cells[bidders]._replace(bad=not line.made)
        note = sheet_line(line, self.narrator(names)).note
        return [Row(str(self.hands), note, cells, self, is_hand=True)]

    def spreadsheet(self, rows: Sequence[Row], names: Names) -> Iterator[list[object]]:
        teams = self.narrator(names).sides
        headings = (labeled(label, team) for team in teams for label in ("Hand", "Score"))
        yield ["Hand", "Bidder", "Bid", "Took", "Result", *headings]
        for row in rows:
            assert isinstance(row.after, PedroStanding)
            bid = row.after._bid_cells(names) if row.is_hand else [""] * 4
            scores = ((row.cells[team].change, row.cells[team].score) for team in _TEAMS)
            yield [row.label, *bid, *(cell for pair in scores for cell in pair)]

    def _bid_cells(self, names: Names) -> list[object]:
        result, line = self.result, self.last
        assert result is not None
        assert line is not None
        label = f"{'Seat' if self.seats else 'Team'} {line.bidder + 1}"
        bidder = labeled(label, self.who(self.players[line.bidder], names))
        outcome = result.foul.kind if result.foul else "made" if line.made else "set"
        return [bidder, line.bid.label, result.taken, outcome]
