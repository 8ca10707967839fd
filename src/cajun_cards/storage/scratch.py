"""Private folders for a backup that is being made or read. A killed program's go at the next sweep.

Each has a lock beside it, which is taken before the folder is made and dies with its process.
"""

import os
import secrets
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cajun_cards.storage.file_lock import try_lock

_PREFIX = ".cajun-"
_ELSEWHERE = "elsewhere"
"""Holds the path of another folder, which has a scratch folder of the same name."""


@contextmanager
def scratch_folder(home: Path, elsewhere: Path | None = None) -> Iterator[Path]:
    """An empty folder in `home`, or `elsewhere`. Either way, sweeping `home` finds it."""
    home.mkdir(parents=True, exist_ok=True)
    sweep(home)
    folder = home / f"{_PREFIX}{secrets.token_hex(8)}"
    with _owning(folder):
        folder.mkdir(0o700)
        if elsewhere is not None:
            (folder / _ELSEWHERE).write_bytes(os.fsencode(elsewhere.absolute()))
            folder = elsewhere.absolute() / folder.name
            folder.mkdir(0o700, exist_ok=True)
        yield folder


def sweep(home: Path) -> None:
    """Remove the scratch folders that no running program is using."""
    for folder in home.glob(f"{_PREFIX}*"):
        if folder.is_dir():
            with suppress(OSError, sqlite3.Error), _owning(folder):  # it may be another user's
                pass


@contextmanager
def _owning(folder: Path) -> Iterator[None]:
    """Remove the folder afterward, unless another program has it."""
    lock, taken = folder.with_name(f"{folder.name}.lock"), False
    try:
        with try_lock(lock) as taken:
            try:
                yield
            finally:
                if taken:
                    _remove(folder)
    finally:
        if taken:
            with suppress(OSError):  # on Windows, while a sweep has it open
                lock.unlink()


def _remove(folder: Path) -> None:
    with suppress(OSError):
        elsewhere = Path(os.fsdecode((folder / _ELSEWHERE).read_bytes()))
        shutil.rmtree(elsewhere / folder.name, ignore_errors=True)
    shutil.rmtree(folder, ignore_errors=True)
