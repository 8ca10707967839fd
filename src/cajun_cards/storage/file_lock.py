"""A lock between processes, on every system: SQLite's own, on an empty file.

`filelock` needs `fcntl` on POSIX. Without it, as in Pyodide, its lock is a file that a crash leaves.
"""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path


class FileLock:
    """A lock that can be taken many times, by any thread. It dies with the process."""

    def __init__(self, file: Path) -> None:
        self._file, self._in_this_process = file, threading.Lock()
        self._connection: sqlite3.Connection | None = None

    def try_acquire(self) -> bool:
        """Take the lock if it is free, and say whether it was."""
        with self._in_this_process:
            lock = self._connection or sqlite3.connect(
                self._file, timeout=0, check_same_thread=False
            )
            self._connection = lock
            if not lock.in_transaction:
                try:
                    lock.executescript("PRAGMA journal_mode=MEMORY; BEGIN EXCLUSIVE")
                    return True
                except sqlite3.OperationalError as error:
                    if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                        raise
            return False

    def release(self) -> None:
        with self._in_this_process:
            if self._connection is not None:
                self._connection.rollback()

    def close(self) -> None:
        with self._in_this_process:
            if self._connection is not None:
                self._connection.close()
                self._connection = None


@contextmanager
def try_lock(file: Path) -> Iterator[bool]:
    """Say whether a lock was free, and if so hold it."""
    with closing(FileLock(file)) as lock:
        yield lock.try_acquire()
