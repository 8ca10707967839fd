"""The tables and phrases from which each game's part of a report is made."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from cajun_cards.arena.figures import BotT, Estimate, Figures, PlayFigures
from cajun_cards.cli.terminal.layout import pairs
from cajun_cards.cli.terminal.streams import printable

Section = Callable[[Figures[Any, Any]], Iterable[RenderableType]]
"""A game's own part of the page."""

SHARE = ".1%"


def headline(figures: Figures[Any, Any], form: str, unit: str) -> Text:
    name = printable(figures["bots"][0]["name"])
    return Text(f"{name} won {with_interval(figures, form, unit)}", "bold")


def bots_table(
    bots: Iterable[BotT],
    measure: str,
    form: str,
    rates: Mapping[str, Callable[[BotT], float | None]],
) -> Table:
    rows = [
        (
            printable(bot["name"]),
            *figure_cells(bot, form),
            *(shown(rate(bot), SHARE) for rate in rates.values()),
        )
        for bot in bots
    ]
    return table(("Bot", measure, "95% interval", *rates), rows)


def figure_cells(estimate: Estimate, form: str) -> tuple[str, str]:
    interval = "-" if estimate["low"] is None else _interval(estimate, form)
    return shown(estimate["mean"], form), interval


def play_summary(
    play: PlayFigures, rows: Iterable[tuple[str, str]], form: str, unit: str
) -> tuple[RenderableType, ...]:
    """A game's own rows, between those that every game has. `form` and `unit` are the edge's."""
    length = "Hands a game", shown(play["hands_per_game"], ".1f")
    edge = "Dealer's edge", with_interval(play["dealer_edge"], form, unit)
    return "", Text("How the game plays", "heading"), pairs([length, *rows, edge])


def share_of(rate: float | None, whole: str) -> str:
    return f"{shown(rate, SHARE)} of {whole}"


def table(headings: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> Table:
    made = Table(box=None)
    made.add_column(headings[0], style="key", overflow="fold")
    for heading in headings[1:]:
        made.add_column(heading, justify="right", no_wrap=True)
    for row in rows:
        made.add_row(*row)
    return made


def with_interval(estimate: Estimate, form: str, unit: str) -> str:
    known = estimate["low"] is not None
    note = f"95% interval {_interval(estimate, form)}" if known else "one group gives no interval"
    return f"{estimate['mean']:{form}} {unit} ({note})"


def shown(figure: float | None, form: str) -> str:
    return "-" if figure is None else format(figure, form)


def _interval(estimate: Estimate, form: str) -> str:
    return f"{estimate['low']:{form}} to {estimate['high']:{form}}"
