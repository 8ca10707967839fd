"""Validating a table's stored entries, and applying them.

Only a `BadEntryError` means that a log is damaged. Anything else that is raised is a bug.
"""

from pydantic import ValidationError

from cajun_cards.engine.errors import CardsError
from cajun_cards.games.registry import VARIANTS
from cajun_cards.table import entries as log
from cajun_cards.table.entries import Entry, read_entry
from cajun_cards.table.errors import BadEntryError
from cajun_cards.table.state import Table


def apply_stored(table: Table, version: int, kind: str, body: str) -> Entry:
    """Apply a stored entry in place. After a `BadEntryError`, the table's game is not usable."""
    try:
        entry = read_entry(body)
        if entry.kind == kind and _can_follow(table, entry):
            table.replay(version, entry)
            return entry
    except (ValidationError, CardsError):  # their words may name a live card
        pass
    raise BadEntryError(version)


def _can_follow(table: Table, entry: Entry) -> bool:
    """Check what neither an entry's model nor the engine does."""
    match entry:
        case log.Moved() | log.Hinted() | log.Dealt() | log.Stopped():
            return table.game is not None
        case log.TookBack():
            last = table.steps.last
            return table.game is not None and entry.steps <= (last.number if last else 0)
        case log.Started():
            return table.members.keys() >= set(table.people)
        case log.Erased():
            return table.game is None
        case log.Ruled():
            return entry.game in VARIANTS
    return True


def seats_match(table: Table) -> bool:
    """Whether everyone seated is a member, and the game has a player for each seat."""
    is_full = table.game is None or len(table.game.names) == len(table.seats)
    return is_full and table.members.keys() >= set(table.people)
