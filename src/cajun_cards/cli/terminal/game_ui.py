"""What the terminal shows and asks that differs from game to game."""

from collections.abc import Sequence
from typing import ClassVar, Generic, TypeVar

from rich.table import Table
from rich.text import Text

from cajun_cards.cli.terminal.layout import change, columns, figure
from cajun_cards.cli.terminal.questions import Question, menu_question, play_question
from cajun_cards.engine.events import Event, HandEnded
from cajun_cards.engine.view import View
from cajun_cards.games.registry import variant_of
from cajun_cards.text.narration import Narrator, counted
from cajun_cards.text.per_game import sheet_line
from cajun_cards.text.results import SheetLine

V = TypeVar("V", bound=View)
L = TypeVar("L", bound=HandEnded)

_ROOM = 76
"""Columns inside the frame, on the narrowest screen that we design for."""


class GameUI(Generic[V, L]):
    """One game in the terminal. As it stands, it serves for a plain game of tricks."""

    spellings: ClassVar[tuple[str, ...]] = ()
    """What may be typed in place of a preset, to choose among the game's."""
    settlement: ClassVar[tuple[type[Event], ...]] = ()
    """Events before the end of a hand that its result tells better."""
    note_heading = ""
    """On the score sheet."""

    def question(self, view: V) -> Question:
        """The question for the seat whose turn it is."""
        return play_question(view) if view.phase == "play" else menu_question(view)

    def stakes(self, view: V, narrator: Narrator) -> list[list[str]]:
        """The facts at the top of the table, line by line."""
        return [[trump_fact(view), dealer_fact(view, narrator)]]

    def standing(self, view: V, seat: int) -> str:
        """What is shown under a seat's name."""
        variant = variant_of(view.rules)
        score = view.scores[variant.side_of(seat)]
        crowded = (len(counted(max(view.scores), variant.unit)) + 2) * view.rules.players > _ROOM
        return f"{score:,}" if crowded else counted(score, variant.unit)

    def said(self, view: V, seat: int) -> Text:
        """What is shown in front of a seat that has no card there."""
        return Text()

    def progress(self, view: V, seat: int) -> str:
        """What is shown at the foot of a seat's column."""
        drawn = view.drawn[seat]
        return "" if drawn is None else f"drew {drawn}"

    def sheet(self, lines: Sequence[L], end: SheetLine | None, narrator: Narrator) -> Table:
        """The scores after each hand, and after any share-out at the `end`."""
        rows = columns(("Hand", self.note_heading), narrator.sides)
        hands = (sheet_line(line, narrator) for line in lines)
        for number, note, cells in filter(None, (*hands, end)):
            sums = (
                Text.assemble(change(cell.change), " = ", (figure(cell.score).rjust(3), "bold"))
                for cell in cells
            )
            rows.add_row(str(number or "End"), Text(note), *sums)
        return rows


def trump_fact(view: View) -> str:
    return f"Trump {view.trump.symbol} {view.trump.word}" if view.trump else "No trump yet"


def dealer_fact(view: View, narrator: Narrator) -> str:
    return f"{narrator.who(view.dealer)} dealt"
