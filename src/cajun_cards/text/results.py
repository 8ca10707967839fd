"""A finished hand's arithmetic, as rows that any front end can lay out."""

from dataclasses import dataclass

from cajun_cards.engine.cards import Card
from cajun_cards.engine.events import Event, HandEnded
from cajun_cards.engine.view import View
from cajun_cards.games.bourre import events as bourre
from cajun_cards.games.pedro import events as pedro
from cajun_cards.games.pedro.scoring import team_of
from cajun_cards.text.narration import Narrator, counted, signed

_MOST_NAMED = 2


@dataclass(frozen=True)
class Row:
    """One seat's part in a hand of Bourré, or one team's in Pedro."""

    side: int
    """The seat or the team."""
    name: str
    outcome: str
    """Such as "passed", "3 tricks" or "bid 7, took 6: set"."""
    cards: tuple[Card, ...]
    """Pedro's point cards taken."""
    amounts: tuple[tuple[str, int], ...]
    """Each gain or loss, with what it was for. They add up to `after - before`."""
    before: int
    after: int

    @property
    def working(self) -> str:
        return ", ".join(f"{label} {signed(amount)}" for label, amount in self.amounts)


@dataclass(frozen=True)
class Result:
    number: int
    lines: tuple[str, ...]
    """What came of the hand, the main thing first."""
    rows: tuple[Row, ...]


def result_of(view: View, narrator: Narrator) -> Result | None:
    """The result of the hand in a view, if it is finished."""
    line = next((event for event in view.events if isinstance(event, HandEnded)), None)
    if isinstance(line, pedro.Scored):
        rows = tuple(_team_row(team, line, view.events, narrator) for team in (0, 1))
        return Result(line.number, (narrator.tell(line),), rows)
    if isinstance(line, bourre.Settled):
        rows = tuple(_seat_row(seat, line, view, narrator) for seat in range(len(line.scores)))
        return Result(line.number, _settlement(line, view, narrator), rows)
    return None


def _team_row(team: int, line: pedro.Scored, events: tuple[Event, ...], narrator: Narrator) -> Row:
    taken = [e for e in events if isinstance(e, pedro.PointsTaken) and e.team == team]
    points, change = line.points[team], line.changes[team]
    outcome, label = f"took {points}", "points"
    if team == team_of(line.bidder):
        outcome = f"bid {line.bid.label}, took {points}: {'made' if line.made else 'set'}"
        label = "set" if not line.made else "doubled" if line.bid.double else "points"
    after = line.scores[team]
    cards = tuple(event.card for event in sorted(taken, key=lambda e: (-e.points, -e.card.rank)))
    return Row(team, narrator.team(team), outcome, cards, ((label, change),), after - change, after)


_PAID_FOR: dict[type[Event], str] = {
    bourre.Anted: "ante",
    bourre.BoughtWidow: "widow",
    bourre.Stayed: "fee",
    bourre.TookPot: "pot",
    bourre.WentBourre: "bourré",
    bourre.SharedPot: "share",
}


def chips_moved(event: Event) -> tuple[int, str, int] | None:
    """The seat whose stack an event changes, what for, and by how much."""
    if isinstance(event, bourre.ChipsMoved) and event.chips:
        return event.seat, _PAID_FOR[type(event)], event.gain
    return None


def _seat_row(seat: int, line: bourre.Settled, view: View, narrator: Narrator) -> Row:
    moves = filter(None, map(chips_moved, view.events))
    amounts = tuple((label, chips) for mover, label, chips in moves if mover == seat)
    outcome = seat_outcome(seat, line)
    return Row(seat, narrator.who(seat), outcome, (), amounts, line.before[seat], view.scores[seat])


def seat_outcome(seat: int, line: bourre.Settled) -> str:
    tricks = line.tricks[seat]
    if seat not in line.dealt_in:
        return "broke" if seat in line.broke else "sat out"
    if tricks is None:
        return "passed"
    if seat in line.bourre:
        return "bourré"
    return counted(tricks, "trick") if tricks else "stayed alone"


def _settlement(line: bourre.Settled, view: View, narrator: Narrator) -> tuple[str, ...]:
    # The rows have every seat's figures, so a crowd is counted and not named.
    told: tuple[type[Event], ...] = (bourre.TookPot, bourre.PotCarried)
    if len(line.bourre) <= _MOST_NAMED:
        told += (bourre.WentBourre,)
    lines = [narrator.tell(event) for event in view.events if isinstance(event, told)]
    if len(line.bourre) > _MOST_NAMED:
        lines.append(f"{len(line.bourre)} players went bourré.")
    if all(tricks is None for tricks in line.tricks):
        lines[0] = f"Nobody stayed. {lines[0]}"
    if broke := [seat for seat in line.broke if seat in line.dealt_in]:
        lines.append(f"{narrator.group(broke)} went broke.")
    if view.phase == "over":
        return tuple(lines)
    if len(line.waivers) > _MOST_NAMED:
        lines.append(f"{len(line.waivers)} players will skip the next ante.")
    elif line.waivers:
        lines.append(narrator.tell(line))
    if line.bourre and line.next_pot:
        lines.append(f"The next pot starts with {counted(line.next_pot, 'chip')}.")
    return tuple(lines)
