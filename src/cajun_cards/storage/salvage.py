"""The sound start of a damaged table or pad, for when a backup ends before the damage does."""

from itertools import count, takewhile
from typing import Any

import sqlalchemy as sa

from cajun_cards.storage import schema
from cajun_cards.storage.batch_writer import table_row
from cajun_cards.storage.loading import GAME_KIND_NAMES
from cajun_cards.storage.pads import pad_row, read_pad
from cajun_cards.storage.removed_games import Log
from cajun_cards.storage.replay import Fault, replayed
from cajun_cards.table.state import Table

Rows = dict[sa.Table, list[dict[str, Any]]]
"""All that is stored of one table or pad."""


def _loaded(code: str, rows: list[dict[str, Any]]) -> Table | Fault:
    """As loading does, this passes over the games that were put away."""
    since = max((row["version"] for row in rows if row["kind"] == "cleared"), default=0)
    passed_over = GAME_KIND_NAMES - {"cleared"}
    needed = (row for row in rows if row["version"] > since or row["kind"] not in passed_over)
    return replayed(code, [(row["version"], row["kind"], row["body"]) for row in needed])


def sound_table(code: str, log: Log, parts: Rows, now: float) -> Rows | None:
    """Up to the last whole write before the damage. One write's entries have one time."""
    rows = [log[version] for version in takewhile(log.__contains__, count(1))]
    end = len(rows) + 1
    while True:
        written_at = log.get(end, rows[end - 2] if rows else {}).get("at")
        del rows[end - 1 :]
        while rows and rows[-1]["at"] == written_at:
            rows.pop()
        if not rows:
            return None
        if isinstance(table := _loaded(code, rows), Table):
            break
        end = table.version
    hands = {
        part: [row for row in parts[part] if row["version"] in range(table.version + 1)]
        for part in schema.HAND_PARTS
    }
    return (
        parts
        | hands
        | {
            schema.tables: [{"code": code, **table_row(table, now)}],
            schema.entries: rows,
            schema.members: [{"key": member.key} for member in table.members.values()],
            schema.books: [],
            schema.book_games: [],
        }
    )


def sound_pad(code: str, log: Log, now: float, connection: sa.Connection) -> Rows | None:
    if (pad := read_pad(code, connection)) is None:
        return None
    rows = [log[version] for version in range(1, pad.version + 1)]
    return {schema.pads: [{"code": code, **pad_row(pad, now)}], schema.pad_entries: rows}
