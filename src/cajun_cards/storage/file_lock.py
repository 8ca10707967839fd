"""A lock between processes, on every system: SQLite's own, on an empty file."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path


@contextmanager
def try_lock(file: Path) -> Iterator[bool]:
    """Say whether the lock was free, and if so hold it. It dies with the process."""
    with closing(sqlite3.connect(file, timeout=0, check_same_thread=False)) as lock:
        try:
            lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
            taken = True
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            taken = False
        yield taken
