"""Reading and writing files, with failures put in plain words."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cajun_cards.engine.errors import CardsError


class FileError(CardsError):
    """A file that cannot be read or written."""


@contextmanager
def file_errors(action: str) -> Iterator[None]:
    """Turn an `OSError` into a `FileError` that says what could not be done."""
    try:
        yield
    except OSError as error:
        raise FileError(f"Cannot {action}: {(error.strerror or 'it failed').lower()}.") from None


def read_bytes(path: Path, most: int) -> bytes:
    with file_errors(f"read {path}"), path.open("rb") as file:
        data = file.read(most + 1)
    if len(data) > most:
        raise FileError(f"{path} is too large: the limit is {most:,} bytes.")
    return data


def write_atomically(path: Path, text: str) -> None:
    """Write a file so that it holds all of the old text or the new, even after a power cut."""
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=".cajun-", suffix=".tmp")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


def reserve(path: Path) -> Path:
    """Make an empty file at this name, or with a number added if that is taken."""
    free, number = path, 1
    while True:
        try:
            free.touch(exist_ok=False)
        except FileExistsError:
            number += 1
            free = path.with_stem(f"{path.stem}-{number}")
        else:
            return free
