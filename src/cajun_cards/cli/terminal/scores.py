"""A hand's result, the score sheet and the end of the game."""

from itertools import dropwhile

from rich.console import RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from cajun_cards.cli.terminal.card_art import colored
from cajun_cards.cli.terminal.layout import change, columns, framed
from cajun_cards.cli.terminal.per_game import UIS
from cajun_cards.cli.terminal.table import heading
from cajun_cards.engine.events import ChipsMoved, GameOver, HandEnded
from cajun_cards.engine.game import Game
from cajun_cards.engine.view import View
from cajun_cards.games.registry import variant_of
from cajun_cards.text.narration import Narrator, figure, symbols
from cajun_cards.text.per_game import result_of
from cajun_cards.text.results import ending_of, share_out_of


def result(view: View, narrator: Narrator, footer: str = "") -> Panel:
    """The hand just finished, with its arithmetic."""
    outcome = result_of(view, narrator)
    assert outcome is not None
    working = "Paid and won" if outcome.rows[0].cards is None else "Point cards"
    rows = columns(("", "This hand", working), ("Had", "+/−", "Now"))
    for row in outcome.rows:
        rows.add_row(
            Text(row.name, "bold"),
            Text(row.outcome, "loss" if row.bad else ""),
            colored(row.working if row.cards is None else symbols(row.cards)),
            figure(row.before),
            change(row.after - row.before),
            Text(figure(row.after), "bold"),
        )
    first, *rest = outcome.lines
    summary = Text(" ").join([Text(first, "bold"), *map(Text, rest)])
    return framed(heading(view, narrator), summary, "", rows, footer=footer)


def sheet(game: Game, narrator: Narrator) -> RenderableType:
    """The scores after each hand."""
    if not game.sheet:
        return Text("The score sheet is empty until the first hand is finished.")
    rows = UIS[game.rules.game].sheet(game.sheet, share_out_of(game), narrator)
    return framed("Score sheet", rows)


def ending(view: View, narrator: Narrator) -> Panel:
    """Who won, and how everyone finished."""
    closing = dropwhile(lambda event: not isinstance(event, HandEnded), view.events)
    shares = narrator.story(event for event in closing if isinstance(event, ChipsMoved))
    over = next(event for event in view.events if isinstance(event, GameOver))
    winners, scores = set(map(variant_of(view.rules).side_of, over.winners)), view.balances
    rows = Table.grid(padding=(0, 3))
    rows.add_column(overflow="fold")
    rows.add_column(justify="right")
    for side in sorted(range(len(scores)), key=lambda side: (side not in winners, -scores[side])):
        style = "bold" if side in winners else ""
        rows.add_row(narrator.sides[side], figure(scores[side]), style=style)
    if scores != view.scores:
        shares.append("Totals are less what each owes.")
    shared: list[RenderableType] = ["", Text(" ".join(shares), "dim")] if shares else []
    return framed("Game over", Text(ending_of(view, narrator), "bold"), "", rows, *shared)
