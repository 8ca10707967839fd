"""What the database's faults raise. No message quotes what is stored."""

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
    """A table or a pad, for the server's log. A whole code would be an invite."""
    return f"The {thing} {code[:4]}..."


class ConflictError(StoreError):
    """The stored log may not be the one that this server holds, so it must be loaded again."""


class UnknownCommitError(ConflictError):
    """A commit that got no answer, and so may or may not have been made."""
