"""A finished hand of Bourré: who took the pot, and what each seat paid and won."""

from cajun_cards.engine.events import Event
from cajun_cards.engine.view import View
from cajun_cards.games.bourre import settlement
from cajun_cards.games.bourre.events import PotCarried, Settled, TookPot, WentBourre
from cajun_cards.games.bourre.int_rules import int_rules
from cajun_cards.games.bourre.rules import BourreRules
from cajun_cards.games.bourre.view import BourreView
from cajun_cards.text.narration import Narrator, counted
from cajun_cards.text.results import Cell, Results, Row, chips_moved

LESS_DEBT = "Totals are chips less debt."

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


def why_absent(view: BourreView, seat: int) -> str:
    """Why a seat was not dealt in."""
    broke = settlement.is_broke(int_rules(view.rules), view.scores[seat], waived=False)
    return "broke" if broke else "sitting out"


class BourreResults(Results[Settled]):
    """A row for each seat, explained by the chips that it moved."""

    def score_heading(self, rules: BourreRules) -> str:
        return "Less debt" if rules.rebuy else "Chips"

    def stopping(self, rules: BourreRules) -> str:
        repaid = ", debts are paid" if rules.rebuy else ""
        return f"Any pot is shared out{repaid}, and the most chips wins."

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
        if any(line.debts):
            lines.append(LESS_DEBT)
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
            before=line.before[side] - line.debts[side],
            after=view.balances[side],
            bad=side in line.bourre,
        )

    def note(self, line: Settled, narrator: Narrator) -> str:
        return f"Pot {line.pot:,}"

    def cells(self, line: Settled) -> tuple[Cell, ...]:
        return tuple(
            Cell(balance, change, seat_outcome(seat, line), seat in line.bourre)
            for seat, (balance, change) in enumerate(zip(line.balances, line.changes, strict=True))
        )
