"""Backing up, which is safe while a server is running."""

import os
import sqlite3
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

import sqlalchemy as sa

from cajun_cards.storage.database import Database, cause
from cajun_cards.storage.errors import StoreError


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
