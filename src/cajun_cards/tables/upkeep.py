"""Backing up and pruning. Both are safe while a server is running."""

import os
import sqlite3
import tempfile
import time
from contextlib import closing
from functools import partial
from pathlib import Path

import sqlalchemy as sa

from cajun_cards.tables import schema
from cajun_cards.tables.database import Database, cause
from cajun_cards.tables.errors import StoreError

_A_DAY = 24 * 60 * 60
_AT_A_TIME = 20
"""Tables removed in one transaction, during which a server's writes wait."""


def back_up(address: str, path: Path) -> int:
    """Copy the database as it stands at one moment, and say how many tables it has."""
    with closing(Database(address, visiting=True)) as database:
        if database.shared:
            raise StoreError("This copies only SQLite. Back up PostgreSQL with pg_dump.")
        if os.path.lexists(path):
            raise StoreError(f"{path} is already there. Give the backup a new name.")
        try:
            with tempfile.TemporaryDirectory(prefix=".cajun-", dir=path.parent) as folder:
                draft = Path(folder) / "draft.db"
                count = database.read(partial(_copy, draft))
                draft.replace(path)
        except (OSError, sqlite3.Error) as error:
            raise StoreError(f"Cannot back up {database.name} to {path}: {cause(error)}.") from None
    return count


def _copy(draft: Path, connection: sa.Connection) -> int:
    source = connection.connection.driver_connection
    assert isinstance(source, sqlite3.Connection)
    draft.touch(0o600)  # it holds live cards
    with closing(sqlite3.connect(draft)) as copy:
        source.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE")  # one file, which can be read anywhere
        if copy.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
            raise sqlite3.DatabaseError("the database is damaged")
        count: int = copy.execute("SELECT count(*) FROM tables").fetchone()[0]
    return count


def prune(address: str, days: float, *, unfinished: bool = False, dry_run: bool = False) -> int:
    """Remove the finished tables that nobody has used for so many days, and count them."""
    tables = schema.tables.c
    old = tables.used_at < time.time() - days * _A_DAY
    doomed = sa.select(tables.code).where(old if unfinished else old & (tables.stage == "over"))
    with closing(Database(address, visiting=True)) as database:
        if not database.is_current():
            raise StoreError(
                f"The database {database.name} is from another release. Prune it with the one "
                "that serves it, or start this one's server first to upgrade it."
            )
        codes = database.read(lambda connection: connection.scalars(doomed).all())
        if dry_run:
            return len(codes)
        removed = 0
        for at in range(0, len(codes), _AT_A_TIME):
            # Checked again under the lock, since a table may have been woken meanwhile.
            still = doomed.where(tables.code.in_(codes[at : at + _AT_A_TIME])).with_for_update()
            removed += database.write(partial(_remove, still))
            time.sleep(0.02)  # SQLite's waiting writers poll, and would never get a turn
        return removed


def _remove(doomed: sa.Select[str], connection: sa.Connection) -> int:
    codes = connection.scalars(doomed).all()
    for table in (schema.entries, schema.members, schema.tables):
        connection.execute(table.delete().where(table.c.code.in_(codes)))
    return len(codes)
