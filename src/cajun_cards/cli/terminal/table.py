"""The table as one seat sees it: the stakes, then a column for each player."""

from collections.abc import Sequence

from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from cajun_cards.cli.terminal.card_art import colored, small_face
from cajun_cards.cli.terminal.layout import framed
from cajun_cards.cli.terminal.per_game import UIS
from cajun_cards.engine.events import Played, TrickWon
from cajun_cards.engine.view import View
from cajun_cards.text.narration import Narrator
from cajun_cards.text.rulebook import title_of


def heading(view: View, narrator: Narrator) -> str:
    limit = f" of {view.rules.hands}" if view.rules.hands else ""
    return f"{narrator.title or title_of(view.rules)} · hand {view.hand_number}{limit}"


def table(
    view: View, narrator: Narrator, finished: TrickWon | None = None, footer: str = ""
) -> Panel:
    """The table with the trick being played, or with a `finished` one still lying on it."""
    ui = UIS[view.rules.game]
    plays, best = (finished.plays, finished.seat) if finished else (view.trick, view.winning)
    seats = Table.grid(expand=True)
    columns = []
    for seat in range(view.rules.players):
        seats.add_column(justify="center", ratio=1, no_wrap=True)
        name = Text(narrator.who(seat), "bold")
        if seat == view.turn and not finished:
            name = Text(f"►{name}", "key")
        mark = ("won" if finished else "winning") if seat == best else ""
        columns.append(
            [
                name,
                Text(ui.standing(view, seat)),
                *_place(view, seat, plays),
                Text(mark, "heading") if mark else Text(ui.progress(view, seat)),
            ]
        )
    for row in zip(*columns, strict=True):
        seats.add_row(*row)
    stakes = [colored(" · ".join(facts)) for facts in ui.stakes(view, narrator)]
    for line in stakes:
        line.justify = "center"
    return framed(heading(view, narrator), *stakes, "", seats, footer=footer)


def _place(view: View, seat: int, plays: Sequence[Played]) -> list[Text]:
    """The three lines in front of a seat: its card, or else what it last said."""
    for play in plays:
        if play.seat == seat:
            return small_face(play.card, view)
    return [Text(), UIS[view.rules.game].said(view, seat), Text()]
