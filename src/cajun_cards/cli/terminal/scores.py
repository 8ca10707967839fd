"""A hand's result, the score sheet and the end of the game."""

from collections.abc import Sequence

from rich import box
from rich.console import RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from cajun_cards.cli.terminal.card_art import inked
from cajun_cards.cli.terminal.table import framed, heading
from cajun_cards.engine.events import GameOver, HandEnded
from cajun_cards.engine.view import View
from cajun_cards.games.bourre.events import Settled, SharedPot
from cajun_cards.games.pedro.events import Scored
from cajun_cards.games.pedro.view import PedroView
from cajun_cards.text.narration import Narrator, signed, symbols
from cajun_cards.text.results import result_of


def result(view: View, narrator: Narrator, footer: str = "") -> Panel:
    """The hand just finished, with its arithmetic."""
    outcome = result_of(view, narrator)
    assert outcome is not None
    pedro = isinstance(view, PedroView)
    rows = columns(
        ("", "This hand", "Point cards" if pedro else "Paid and won"), ("Had", "+/−", "Now")
    )
    for row in outcome.rows:
        rows.add_row(
            Text(row.name, "bold"),
            Text(row.outcome, "loss" if row.outcome.endswith(("bourré", "set")) else ""),
            inked(row.working if row.cards is None else symbols(row.cards)),
            _number(row.before),
            _change(row.after - row.before),
            Text(_number(row.after), "bold"),
        )
    first, *rest = outcome.lines
    summary = Text(" ").join([Text(first, "bold"), *map(Text, rest)])
    return framed(heading(view), summary, "", rows, footer=footer)


def sheet(lines: Sequence[HandEnded], narrator: Narrator) -> RenderableType:
    """The scores after each hand."""
    if not lines:
        return Text("The score sheet is empty until the first hand is finished.")
    if isinstance(lines[0], Scored):
        rows = columns(("Hand", "Bid"), narrator.sides)
    else:
        rows = columns(("Hand",), (*narrator.sides, "Pot"))
        rows.padding = (0, 0)  # eight names need the room
        rows.caption = "* took the pot   ! went bourré   Pot: carried to the next hand"
    for line in lines:
        rows.add_row(str(line.number), *_entries(line, narrator))
    return framed("Score sheet", rows)


def ending(view: View, narrator: Narrator) -> Panel:
    """Who won, and how everyone finished."""
    shares = narrator.story(event for event in view.events if isinstance(event, SharedPot))
    verdict = next(narrator.tell(event) for event in view.events if isinstance(event, GameOver))
    rows = Table.grid(padding=(0, 3))
    rows.add_column(overflow="fold")
    rows.add_column(justify="right")
    for name, score in sorted(zip(narrator.sides, view.scores, strict=True), key=lambda s: -s[1]):
        rows.add_row(name, _number(score), style="bold" if score == max(view.scores) else "")
    shared: list[RenderableType] = ["", Text(" ".join(shares), "dim")] if shares else []
    return framed("Game over", Text(verdict, "bold"), "", rows, *shared)


def _entries(line: HandEnded, narrator: Narrator) -> list[Text]:
    if isinstance(line, Scored):
        bid = f"{narrator.who(line.bidder)} bid {line.bid.label}: {'made' if line.made else 'set'}"
        return [Text(bid)] + [
            Text.assemble(_change(change), " = ", (_number(score).rjust(3), "bold"))
            for change, score in zip(line.changes, line.scores, strict=True)
        ]
    assert isinstance(line, Settled)
    marks = dict.fromkeys(line.bourre, ("!", "loss"))
    if line.winner is not None:
        marks[line.winner] = ("*", "gain")
    entries = []
    for seat, chips in enumerate(line.scores):
        mark, style = marks.get(seat, ("", ""))
        entries.append(Text(mark + _number(chips), style))
    return [*entries, Text(_number(line.next_pot))]


def columns(words: Sequence[str], numbers: Sequence[str]) -> Table:
    rows = Table(
        box=box.SIMPLE_HEAD, expand=True, show_edge=False, pad_edge=False, collapse_padding=True
    )
    for title in words:
        rows.add_column(title, overflow="fold")
    for title in numbers:
        rows.add_column(title, justify="right", overflow="fold")
    return rows


def _number(number: int) -> str:
    return f"{number:,}".replace("-", "−")


def _change(number: int) -> Text:
    return Text(signed(number), "gain" if number > 0 else "loss" if number else "")
