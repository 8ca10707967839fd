"""Mending a damaged table or pad from a backup, giving up as little as can be of later play."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count, takewhile

from cajun_cards.storage import books, games, log_copies, schema
from cajun_cards.storage.database import Database
from cajun_cards.storage.errors import DamagedError, UnreadableError
from cajun_cards.storage.inspection import fault_in
from cajun_cards.storage.listing import head_of
from cajun_cards.storage.loading import load
from cajun_cards.storage.log_copies import Entries, ExistingLog, LogCopy, Rows, Step, games_in
from cajun_cards.storage.logs import PADS, TABLES, Log
from cajun_cards.storage.pads import read_pad
from cajun_cards.storage.removed_games import is_erased_only_there
from cajun_cards.storage.replay import Fault, replayed
from cajun_cards.table.state import Table


def mend(
    database: Database, copy: LogCopy, existing: ExistingLog, keep_safety_copy: Callable[[], None]
) -> bool:
    """Mend a table or a pad, and say whether that changed it."""
    log, code, theirs, ours = copy.log, existing.code, copy.entries, existing.entries
    differing = [
        row
        for row in log_copies.differing(theirs, ours)
        if not is_erased_only_there(row, ours.get(row["version"]))
    ]
    if _can_be_played(database, log, code) and (not differing or _parted(theirs, ours)):
        return False
    keep_safety_copy()
    if isinstance(existing.version, int) and existing.version > len(theirs):
        steps = log_copies.overwriting(log, code, differing)
        if log is TABLES:  # its book may have a game down as damaged
            spans = games_in({**ours, **log_copies.by_version(differing)})
            steps += [
                Step(1, partial(games.save, code, spans)),
                Step(0, partial(books.forget, [code])),
            ]
        log_copies.write(database, log, steps)
        if _can_be_played(database, log, code):
            return True
        with suppress(DamagedError, UnreadableError):
            sound = _sound_start(database, log, code)
            copy = sound if sound and len(sound.entries) > len(theirs) else copy
    return log_copies.write(database, log, log_copies.replacing(copy, existing))


def _can_be_played(database: Database, log: Log, code: str) -> bool:
    """Whether a log is sound, or is a table's whose damage is all in games that were put away."""
    if log is PADS:
        return not fault_in(database, log, code, grave_only=True)
    with suppress(DamagedError, UnreadableError):
        stage = database.read(partial(log.column, "stage", [code])).get(code)
        return stage != schema.RESTORING and load(database, code) is not None
    return False


def _parted(theirs: Entries, ours: Entries) -> bool:
    """Whether the two were played on separately, as on two computers."""
    last = max(theirs.keys() & ours.keys(), default=None)
    return last is not None and all(
        theirs[last][column] != ours[last][column] for column in ("body", "at")
    )


def _sound_start(database: Database, log: Log, code: str) -> LogCopy | None:
    """The database's own copy, up to its damage."""
    ours = database.read(partial(LogCopy.read, log, code))
    state = _sound_table(ours.entries) if log is TABLES else database.read(partial(read_pad, code))
    if state is None:
        return None
    rows = [ours.entries[version] for version in range(1, state.version + 1)]
    parts = {log.heads: [{"code": code, **head_of(state, time.time())}], log.entries: rows}
    if isinstance(state, Table):
        ours = ours.with_entries(rows, range(state.version + 1).__contains__)
        parts[schema.members] = [{"key": member.key} for member in state.members.values()]
    return replace(ours, parts={**ours.parts, **parts})


def _sound_table(log: Entries) -> Table | None:
    """A table after the last whole write before the damage. One write's entries have one time."""
    rows = [log[version] for version in takewhile(log.__contains__, count(1))]
    end = len(rows) + 1
    while True:
        written_at = log.get(end, rows[end - 2] if rows else {}).get("at")
        del rows[end - 1 :]
        while rows and rows[-1]["at"] == written_at:
            rows.pop()
        if not rows:
            return None
        if isinstance(table := _loaded(rows), Table):
            return table
        end = table.version


def _loaded(rows: Rows) -> Table | Fault:
    """Replay some rows as loading does, passing over the games that were put away."""
    since = max((game.ended or 0 for game in games_in(log_copies.by_version(rows))), default=0)
    passed_over = games.GAME_KIND_NAMES - {"cleared"}
    needed = (row for row in rows if row["version"] > since or row["kind"] not in passed_over)
    return replayed("", [(row["version"], row["kind"], row["body"]) for row in needed])
