"""A lock between processes, on every system: SQLite's own, on an empty file.

Where there is no `fcntl`, as in Pyodide, `filelock` would leave a stale lock after a crash.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path


def open_lock(file: Path) -> sqlite3.Connection:
    """A handle for `acquire`. Rolling it back releases the lock, as the process's end does."""
    return sqlite3.connect(file, timeout=0, check_same_thread=False)


def acquire(lock: sqlite3.Connection) -> bool:
    """Take a lock if it is free, and say whether it was."""
    try:
        lock.executescript("PRAGMA journal_mode=MEMORY; BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return False
    return True


@contextmanager
def try_lock(file: Path) -> Iterator[bool]:
    """Say whether a lock was free, and if so hold it."""
    with closing(open_lock(file)) as lock:
        yield acquire(lock)
