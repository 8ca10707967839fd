"""The frames, tables and numbers that every page is built from."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from cajun_cards.text.narration import signed


def framed(title: str, *parts: RenderableType, footer: str = "") -> Panel:
    return Panel(
        Group(*parts),
        title=Text(title, "heading"),
        subtitle=Text(footer) if footer else None,
        border_style="felt",
    )


def pairs(rows: Iterable[tuple[str, str]]) -> Table:
    """Keys down the left, and words that wrap beside them."""
    grid = Table.grid(padding=(0, 2), pad_edge=True)
    grid.add_column(style="key", no_wrap=True)
    grid.add_column()
    for row in rows:
        grid.add_row(*row)
    return grid


def columns(words: Sequence[str], numbers: Sequence[str]) -> Table:
    """An empty table with these headings: words to the left, and numbers to the right."""
    rows = Table(
        box=box.SIMPLE_HEAD, expand=True, show_edge=False, pad_edge=False, collapse_padding=True
    )
    for title in words:
        rows.add_column(title, overflow="fold")
    for title in numbers:
        rows.add_column(title, justify="right", overflow="fold")
    return rows


def change(number: int) -> Text:
    return Text(signed(number), "gain" if number > 0 else "loss" if number else "")
