"""Stored rows made into a table, a pad or a record. It needs no database, so any process can do it.

A `Fault` comes only of a failed validation. Any other exception is raised, as a `BugError`.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from pydantic import ValidationError

from cajun_cards.pad.entries import read_entry
from cajun_cards.pad.state import Pad
from cajun_cards.records import dumps
from cajun_cards.storage.errors import reporting_bugs
from cajun_cards.table.errors import BadEntryError
from cajun_cards.table.replay import apply_stored, seats_match
from cajun_cards.table.state import Table

S = TypeVar("S", Table, Pad)

Row = tuple[int, str, str]
"""An entry's version, kind and body. A pad's entries are stored with no kind."""


class Fault(NamedTuple):
    """The first thing wrong with a log, in words that quote nothing from it."""

    version: int
    words: str


def _bad(version: int) -> Fault:
    return Fault(version, str(BadEntryError(version)))


@reporting_bugs()
def replayed(code: str, rows: Sequence[Row]) -> Table | Fault:
    """The table that some rows make."""
    table = Table(code)
    try:
        for row in rows:
            apply_stored(table, *row)
    except BadEntryError as bad:
        return _bad(bad.version)
    if seats_match(table) and table.host in (None, *table.members):
        return table
    seated_at = max(version for version, kind, _ in rows if kind in ("peopled", "seated"))
    return Fault(seated_at, "its seats do not match its players")


@reporting_bugs()
def replayed_pad(code: str, rows: Sequence[Row], start: Pad | None = None) -> Pad | Fault:
    """The pad that some rows make, from nothing or from `start`."""
    start, entries = start or Pad(code), []
    try:
        for _, _, body in rows:
            entries.append(read_entry(body))
        pad = start.after(entries)
    except ValidationError:
        return _bad(rows[len(entries)][0])
    except BadEntryError as bad:
        return _bad(bad.version)
    return pad if pad.standings else _bad(1)


def sound_part(
    replay: Callable[[Sequence[Row]], S | Fault], rows: Sequence[Row]
) -> tuple[S | None, Fault | None]:
    """What the rows before the first fault make, if anything, and that fault."""
    fault = None
    while isinstance(state := replay(rows), Fault):
        if not rows:
            return None, state
        fault, rows = state, [row for row in rows[:-1] if row[0] < state.version]
    return state, fault


def record_of(table: Table) -> str | None:
    """The finished hands of the game on a table."""
    game = table.game
    return None if game is None else dumps(game.renamed(table.names), finished_only=True)


class RecoveredGame(NamedTuple):
    """As much of a stored game as is sound, and what is wrong with the rest."""

    game: str
    text: str | None
    fault: Fault | None


def recover_game(rows: Sequence[Row]) -> RecoveredGame:
    table, fault = sound_part(partial(replayed, ""), rows)
    assert table is not None  # no rows make an empty table
    return RecoveredGame(table.rules.game, record_of(table), fault)
