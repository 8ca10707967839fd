"""A finished hand of Pedro: the bid, and the points that each team took."""

from cajun_cards.engine.view import View
from cajun_cards.games.pedro.events import PointsTaken, Scored
from cajun_cards.games.pedro.scoring import team_of
from cajun_cards.text.narration import Narrator
from cajun_cards.text.results import Cell, Results, Row


def _outcome(line: Scored) -> str:
    return "made" if line.made else "set"


class PedroResults(Results[Scored]):
    """A row for each team, explained by the point cards that it took."""

    def row(self, side: int, line: Scored, view: View, narrator: Narrator) -> Row:
        taken = [e for e in view.events if isinstance(e, PointsTaken) and e.team == side]
        taken.sort(key=lambda event: (-event.points, -event.card.rank))
        points, change = line.points[side], line.changes[side]
        bidders = side == team_of(line.bidder)
        outcome, label = f"took {points}", "points"
        if bidders:
            outcome = f"bid {line.bid.label}, took {points}: {_outcome(line)}"
            label = "set" if not line.made else "doubled" if line.bid.double else "points"
        return Row(
            side,
            narrator.team(side),
            outcome,
            amounts=((label, change),),
            before=line.scores[side] - change,
            after=line.scores[side],
            cards=tuple(event.card for event in taken),
            bad=bidders and not line.made,
        )

    def note(self, line: Scored, narrator: Narrator) -> str:
        return f"{narrator.who(line.bidder)} bid {line.bid.label}: {_outcome(line)}"

    def cells(self, line: Scored) -> tuple[Cell, ...]:
        return tuple(map(Cell, line.scores, line.changes))
