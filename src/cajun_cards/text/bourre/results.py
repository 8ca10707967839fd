"""A finished hand of Bourré: who took the pot, and what each seat paid and won."""

from cajun_cards.engine.events import Event
from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.engine.view import View
from cajun_cards.games.bourre.events import PotCarried, Settled, TookPot, WentBourre
from cajun_cards.text.narration import Narrator, counted
from cajun_cards.text.results import Cell, Results, Row, chips_moved

_MOST_NAMED = 2


def seat_outcome(seat: int, line: Settled) -> str:
    tricks = line.tricks[seat]
    if seat not in line.dealt_in:
        return "broke" if seat in line.broke else "sat out"
    if tricks is None:
        return "passed"
    if seat in line.bourre:
        return "bourré"
    return counted(tricks, "trick") if tricks else "stayed alone"


class BourreResults(Results[Settled]):
    """A row for each seat, explained by the chips that it moved."""

    score_heading = "Chips"

    def stopping(self, rules: HouseRules) -> str:
        return "Any pot is shared out, and the most chips wins."

    def changes(self, line: Settled) -> tuple[int, ...]:
        return line.changes

    def summary(self, line: Settled, view: View, narrator: Narrator) -> tuple[str, ...]:
        # The rows have every seat's figures, so a crowd is counted and not named.
        told: tuple[type[Event], ...] = (TookPot, PotCarried)
        if len(line.bourre) <= _MOST_NAMED:
            told += (WentBourre,)
        lines = [narrator.tell(event) for event in view.events if isinstance(event, told)]
        if len(line.bourre) > _MOST_NAMED:
            lines.append(f"{len(line.bourre)} players went bourré.")
        if all(tricks is None for tricks in line.tricks):
            lines[0] = f"Nobody stayed. {lines[0]}"
        if broke := [seat for seat in line.broke if seat in line.dealt_in]:
            lines.append(f"{narrator.group(broke)} went broke.")
        if view.phase == "over":
            return (*lines, "The last pot was shared out.") if line.next_pot else tuple(lines)
        if len(line.waivers) > _MOST_NAMED:
            lines.append(f"{len(line.waivers)} players will skip the next ante.")
        elif line.waivers:
            lines.append(narrator.tell(line))
        if line.bourre and line.next_pot:
            lines.append(f"The next pot starts with {counted(line.next_pot, 'chip')}.")
        return tuple(lines)

    def row(self, side: int, line: Settled, view: View, narrator: Narrator) -> Row:
        moves = filter(None, map(chips_moved, view.events))
        return Row(
            side,
            narrator.who(side),
            seat_outcome(side, line),
            amounts=tuple((label, chips) for seat, label, chips in moves if seat == side),
            before=line.before[side],
            after=view.scores[side],
            bad=side in line.bourre,
        )

    def note(self, line: Settled, narrator: Narrator) -> str:
        return f"Pot {line.pot:,}"

    def cells(self, line: Settled) -> tuple[Cell, ...]:
        return tuple(
            Cell(line.scores[seat], change, seat_outcome(seat, line), seat in line.bourre)
            for seat, change in enumerate(line.changes)
        )


RESULTS = BourreResults()
