"""Backing up and pruning. Both are safe while a server is running."""

import os
import sqlite3
import tempfile
import time
from collections.abc import Mapping, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

import sqlalchemy as sa

from cajun_cards.storage import schema
from cajun_cards.storage.database import Database, cause
from cajun_cards.storage.errors import StoreError
from cajun_cards.table.keys import is_code

_A_DAY = 24 * 60 * 60
_A_TABLE = (*schema.TABLE_PARTS, schema.tables)
_A_PAD = (*schema.PAD_PARTS, schema.pads)
_AT_A_TIME = 20
"""Tables removed in one transaction, during which a server's writes wait."""


def back_up(address: str, path: Path, named_games: Sequence[Mapping[str, object]] = ()) -> None:
    """Copy the database as it stands at one moment, with rows for games that are kept elsewhere."""
    with closing(Database(address, visiting=True)) as database:
        if database.shared:
            raise StoreError("This copies only SQLite. Back up PostgreSQL with pg_dump.")
        if os.path.lexists(path):
            raise StoreError(f"{path} is already there. Give the backup a new name.")
        try:
            with tempfile.TemporaryDirectory(prefix=".cajun-", dir=path.parent) as folder:
                draft = Path(folder) / "draft.db"
                database.read(partial(_copy, draft, named_games))
                draft.replace(path)
        except (OSError, sqlite3.Error) as error:
            raise StoreError(f"Cannot back up {database.name} to {path}: {cause(error)}.") from None


def _copy(
    draft: Path, named_games: Sequence[Mapping[str, object]], connection: sa.Connection
) -> None:
    source = connection.connection.driver_connection
    assert isinstance(source, sqlite3.Connection)
    draft.touch(0o600)  # it holds live cards
    with closing(sqlite3.connect(draft)) as copy:
        source.backup(copy)
        for row in named_games:
            copy.execute(
                "REPLACE INTO named_games VALUES (:key, :name, :body, :saved_at)", dict(row)
            )
        copy.commit()
        copy.execute("PRAGMA journal_mode=DELETE")  # one file, which can be read anywhere
        if copy.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
            raise OSError("the database is damaged")


def prune(
    address: str, days: float, *, unfinished: bool = False, dry_run: bool = False
) -> list[int]:
    """Remove the finished tables and pads that nobody has used for so many days, and count each."""
    with closing(Database(address, visiting=True)) as database:
        if not database.is_current():
            raise StoreError(
                f"The database {database.name} is from another release. Prune it with the one "
                "that serves it, or start this one's server first to upgrade it."
            )
        counts = []
        for parts in (_A_TABLE, _A_PAD):
            head = parts[-1].c
            old = head.used_at < time.time() - days * _A_DAY
            doomed = sa.select(head.code).where(old if unfinished else old & (head.stage == "over"))
            codes = database.read(partial(_codes, doomed))
            counts.append(len(codes) if dry_run else _remove_all(database, parts, doomed, codes))
        return counts


def _codes(query: sa.Select[str], connection: sa.Connection) -> Sequence[str]:
    return [code for code in connection.scalars(query) if is_code(str(code))]


def _remove_all(
    database: Database, parts: Sequence[sa.Table], doomed: sa.Select[str], codes: Sequence[str]
) -> int:
    removed = 0
    for at in range(0, len(codes), _AT_A_TIME):
        # Checked again under the lock, since a table may have been woken meanwhile.
        still = doomed.where(parts[-1].c.code.in_(codes[at : at + _AT_A_TIME]))
        removed += database.write(partial(_remove, parts, still.with_for_update(skip_locked=True)))
        time.sleep(0.02)  # SQLite's waiting writers poll, and would never get a turn
    return removed


def _remove(parts: Sequence[sa.Table], doomed: sa.Select[str], connection: sa.Connection) -> int:
    codes = _codes(doomed, connection)
    for table in parts:
        connection.execute(table.delete().where(table.c.code.in_(codes)))
    return len(codes)
