"""Backing up to one SQLite file, which is safe while a server is running."""

import os
import sqlite3
import time
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from itertools import count
from pathlib import Path

import sqlalchemy as sa

from cajun_cards.storage import schema
from cajun_cards.storage.database import Database, cause
from cajun_cards.storage.errors import StoreError
from cajun_cards.storage.named_games import OWNERS_GAMES, owners_games
from cajun_cards.storage.scratch import scratch_folder
from cajun_cards.text.rules_link import query_of

_SAFETY_COPY = "before-restore-"
_ROWS_AT_ONCE = 2000


def back_up(address: str, path: Path) -> None:
    """Copy the database as it stands at one moment, and the owner's named games."""
    with closing(Database(address, visiting=True)) as database:
        if os.path.lexists(path):
            raise StoreError(f"{path} is already there. Give the backup a new name.")
        games = [query_of(game) for game in owners_games()]
        try:
            with scratch_folder(database.folder, path.parent) as folder:
                draft = folder / "draft.db"
                draft.touch(0o600)  # it holds live cards
                (_copy_postgres if database.shared else _copy_sqlite)(database, draft)
                _finish(draft, games)
                draft.replace(path)
        except (OSError, sqlite3.Error) as error:
            raise StoreError(f"Cannot back up {database.name} to {path}: {cause(error)}.") from None


def make_safety_copy(address: str, folder: Path) -> Path:
    stem = _SAFETY_COPY + time.strftime("%Y-%m-%d-%H%M%S")
    paths = (folder / f"{stem}{f'-{number}' * (number > 1)}.db" for number in count(1))
    back_up(address, path := next(one for one in paths if not one.exists()))
    return path


def safety_copies(folder: Path) -> list[Path]:
    return sorted(folder.glob(f"{_SAFETY_COPY}*.db"))


def _copy_sqlite(database: Database, draft: Path) -> None:
    """Copy a SQLite database row by row, since its pages hold what was deleted from them."""
    with database.sqlite() as source:
        source.execute("VACUUM INTO ?", [str(draft)])


def _copy_postgres(database: Database, draft: Path) -> None:
    database.require_current()
    Database(str(draft)).close()
    with closing(sqlite3.connect(draft)) as copy:
        copy.execute("PRAGMA journal_mode=OFF")  # a draft that fails is thrown away
        database.read(partial(_copy_rows, copy))
        copy.commit()


def _copy_rows(copy: sqlite3.Connection, source: sa.Connection) -> None:
    for table in schema.metadata.sorted_tables:
        # Text goes as bytes, so that a damaged row is copied as it is.
        texts = {one.name for one in table.c if isinstance(one.type, sa.String)}
        columns = [sa.func.convert_to(c, "SQL_ASCII") if c.name in texts else c for c in table.c]
        names = ", ".join(f'"{one.name}"' for one in table.c)
        values = ", ".join("CAST(? AS TEXT)" if one.name in texts else "?" for one in table.c)
        rows = source.execute(sa.select(*columns).execution_options(yield_per=_ROWS_AT_ONCE))
        copy.executemany(f"INSERT INTO {table.name} ({names}) VALUES ({values})", rows)


def _finish(draft: Path, games: Sequence[str]) -> None:
    with closing(sqlite3.connect(draft)) as copy:
        # The commit puts the whole file on disk. It is one file, which can be read anywhere.
        copy.executescript(
            "PRAGMA journal_mode=DELETE; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON; BEGIN; "
            f"DROP TABLE IF EXISTS {OWNERS_GAMES.name}; CREATE TABLE {OWNERS_GAMES.name} (body)"
        )
        copy.executemany(f"INSERT INTO {OWNERS_GAMES.name} VALUES (?)", zip(games))
        copy.commit()
        if copy.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
            raise OSError("the database is damaged")
