"""Pedro on a pad: each hand's bid and points go in, and the engine's sheet scores them."""

from typing import Literal

from cajun_cards.engine.errors import IllegalMoveError
from cajun_cards.engine.events import Ending
from cajun_cards.games.pedro import bids, sheet
from cajun_cards.games.pedro.deal import ALL_POINTS, SEATS
from cajun_cards.games.pedro.events import Scored
from cajun_cards.games.pedro.rules import PedroRules
from cajun_cards.games.pedro.scoring import team_of
from cajun_cards.pad.ledger import Ledger, Result, Rows
from cajun_cards.pad.spreadsheet import labeled
from cajun_cards.text.narration import Narrator


class PedroResult(Result):
    """A hand's winning bid, and the points that the bidders took."""

    game: Literal["pedro"] = "pedro"
    bidder: int
    """A seat or, on a pad that names no players, a team."""
    bid: int
    taken: int


class PedroLedger(Ledger[PedroRules, PedroResult, Scored]):
    """The two teams' scores."""

    result_type = PedroResult
    wrong_player_count = "Name all four players, or leave them all blank to keep score by team."

    def __init__(self, rules: PedroRules, narrator: Narrator, *, by_team: bool) -> None:
        super().__init__(rules, narrator, by_team=by_team)
        first = sheet.first_opening(0)
        self.opening = sheet.next_opening(first, first.scores)
        """The next hand's."""

    @property
    def scores(self) -> tuple[int, ...]:
        return self.opening.scores

    @property
    def bidders(self) -> range:
        return range(len(self.scores) if self.by_team else SEATS)

    def lowest_bid(self, bidder: int) -> int:
        """The least that a bidder can have won the next hand's bidding with."""
        seats = [s for s in range(SEATS) if (team_of(s) if self.by_team else s) == bidder]
        dealer = self.opening.dealer
        return min(bids.lowest_winning_bid(self.rules, seat == dealer).points for seat in seats)

    def rows(self) -> Rows:
        narrator = self.narrator
        headings = (labeled(label, team) for team in narrator.sides for label in ("Hand", "Score"))
        yield ["Hand", "Bidder", "Bid", "Took", "Result", *headings]
        for line in self.lines:
            label = f"{'Team' if self.by_team else 'Seat'} {line.bidder + 1}"
            taken = line.points[team_of(line.bidder)]
            bid = [line.bid.points, taken, "made" if line.made else "set"]
            scores = (cell for pair in zip(line.changes, line.scores, strict=True) for cell in pair)
            yield [line.number, labeled(label, narrator.who(line.bidder)), *bid, *scores]

    def _add(self, result: PedroResult) -> Ending | None:
        off_the_ladder = result.bid and bids.bid_for(self.rules, result.bid) is None
        if off_the_ladder or result.taken > ALL_POINTS:
            most = max(result.bid, result.taken)
            raise IllegalMoveError(f"A hand has only {ALL_POINTS} points, not {most}.")
        if result.bid < (lowest := self.lowest_bid(result.bidder)):
            raise IllegalMoveError(
                f"{self.narrator.who(result.bidder)} had to bid at least {lowest}."
            )
        line = sheet.score(self.rules, self.opening, result.bidder, result.bid, result.taken)
        self.lines.append(line)
        self.opening = sheet.next_opening(self.opening, line.scores)
        return sheet.ending(self.rules, line)

    def _close(self) -> tuple[int, ...]:
        return sheet.winners(self.rules, self.last_line)


LEDGER = PedroLedger
