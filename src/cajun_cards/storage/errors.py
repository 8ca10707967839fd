"""What the database's faults raise. No message quotes what is stored."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cajun_cards.engine.errors import CardsError

UNREADABLE = "its rows cannot be read"


class StoreError(CardsError):
    """The database could not be opened, read or written."""


class NewerError(StoreError):
    """A database from a later release."""


class MissingError(StoreError):
    """A SQLite file that is not there."""


class LockedError(StoreError):
    """Something else holds the rows that were wanted. Nothing was written."""


class UnreadableError(StoreError):
    """The database cannot make sense of its own bytes."""


class DamagedError(StoreError):
    """A table or a pad whose log has a gap or a bad row. Trying again will not help."""

    def __init__(self, thing: str, code: str, fault: str) -> None:
        super().__init__(f"{named(thing, code)} is damaged: {fault}. Run: cajun check")
        self.thing, self.fault = thing, fault


def named(thing: str, code: str) -> str:
    """Name a table or a pad for the server's log, where a whole code would be an invite."""
    return f"The {thing} {code[:4]}..."


class ConflictError(StoreError):
    """The stored log may not be the one that this server holds, so it must be loaded again."""


class UnknownCommitError(ConflictError):
    """A commit that got no answer, and so may or may not have been made."""


class BackupError(CardsError):
    """A file that cannot be restored from. The database has not been touched."""


class BugError(StoreError):
    """A fault in this program, met while replaying a log. It says nothing against the log."""


@contextmanager
def reporting_bugs() -> Iterator[None]:
    """Turn any exception into a `BugError`, which has its place but not its words."""
    try:
        yield
    except Exception as error:  # noqa: BLE001 - its words may name a live card
        raise BugError(f"This is a bug in Cajun Cards, not damage: {place_of(error)}.") from None


def place_of(error: BaseException) -> str:
    """An exception's type and where it was raised, which are safe to log."""
    frames = traceback.extract_tb(error.__traceback__)[-6:]
    places = [f"{'/'.join(Path(one.filename).parts[-2:])}:{one.lineno}" for one in frames]
    return f"{type(error).__name__} at {' > '.join(places) or 'an unknown place'}"
