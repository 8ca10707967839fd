"""Stored rows made into a table or a record. It needs no database, so any process can do it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cajun_cards.records import dumps
from cajun_cards.table.entries import Entry, read_entry
from cajun_cards.table.state import Table

Row = tuple[int, str, str]
"""An entry's version, kind and body."""


class Fault(NamedTuple):
    """The first thing wrong with a log, in words that quote nothing from it."""

    version: int
    words: str


def replayed(code: str, rows: Sequence[Row]) -> Table | Fault:
    reached = 0

    def entries() -> Iterator[tuple[int, Entry]]:
        nonlocal reached
        for reached, kind, body in rows:
            entry = read_entry(body)
            if entry.kind != kind:
                raise ValueError
            yield reached, entry

    try:
        table = Table.replayed(code, entries())
    except Exception:  # noqa: BLE001 - a bad row may raise anything, and name a live card
        return Fault(reached, f"entry {reached} is bad")
    named = {table.host, *table.people} - {None}
    if named - table.members.keys() or (table.game and len(table.game.names) != len(table.seats)):
        return Fault(reached, "its seats do not match its players")
    return table


def record_of(table: Table) -> str | None:
    """The finished hands of the game on a table."""
    game = table.game
    return None if game is None else dumps(game.renamed(table.names), finished_only=True)


class Record(NamedTuple):
    """As much of a stored game as is sound, and what is wrong with the rest."""

    game: str
    text: str | None
    fault: Fault | None


def record_from(rows: Sequence[Row]) -> Record:
    table = first = replayed("", rows)
    if isinstance(first, Fault):
        table = replayed("", [row for row in rows if row[0] < first.version])
    fault = first if isinstance(first, Fault) else None
    if isinstance(table, Fault):
        return Record("", None, fault)
    return Record(table.rules.game, record_of(table), fault)
