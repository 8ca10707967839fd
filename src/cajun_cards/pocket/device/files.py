"""A pocket's backup: a server's, with one more table, for what the browser remembers."""

import math
import sqlite3
from collections.abc import Mapping
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import sqlalchemy as sa

from cajun_cards.storage import backups, pruning, restoring
from cajun_cards.storage.backup_files import opened
from cajun_cards.storage.database import Database
from cajun_cards.storage.errors import BackupError
from cajun_cards.storage.scratch import scratch_folder

_MEMORY = sa.table("device_memory", sa.column("key"), sa.column("text"))
_A_SERVERS = (
    "That backup is a server's, with other people's games in it. Restore it there, on the "
    "owner's page."
)


def back_up(database: Database, memory: Mapping[str, str]) -> bytes:
    with scratch_folder(database.folder) as folder:
        backups.back_up(database.address, file := folder / "backup.db")
        with closing(sqlite3.connect(file)) as copy, copy:
            copy.execute(f"CREATE TABLE {_MEMORY.name} (key, text)")
            copy.executemany(f"INSERT INTO {_MEMORY.name} VALUES (?, ?)", memory.items())
        return file.read_bytes()


def restore(
    database: Database, content: bytes, *, removed_too: bool
) -> tuple[restoring.Restored, dict[str, str]]:
    """Restore a pocket's backup, and also give what its browser remembered."""
    with scratch_folder(database.folder) as folder:
        (file := folder / "backup.db").write_bytes(content)
        memory = _memory_in(file)
        done = restoring.restore(database.address, file, removed_too=removed_too)
    if done.safety_copy:  # it is only in memory, where nobody can get at it
        done.safety_copy.unlink()
    return replace(done, safety_copy=None), memory


def _memory_in(file: Path) -> dict[str, str]:
    def read(connection: sa.Connection) -> dict[str, str]:
        if not sa.inspect(connection).has_table(_MEMORY.name):
            raise BackupError(_A_SERVERS)
        return {str(key): str(text) for key, text in connection.execute(_MEMORY.select())}

    with opened(file) as backup:
        return backup.read(read)


def erase(database: Database, *, dry_run: bool = False) -> int:
    """Erase the games that were removed from a book, and say how many. Nothing goes for its age."""
    return pruning.prune(database.address, math.inf, dry_run=dry_run).erased
