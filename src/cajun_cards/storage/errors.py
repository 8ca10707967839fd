"""What the database's faults raise. No message quotes what is stored."""

from cajun_cards.engine.errors import CardsError


class StoreError(CardsError):
    """The database could not be opened, read or written."""


class ConflictError(StoreError):
    """The stored log may not be the one that this server holds, so it must be loaded again."""


class UnknownCommitError(ConflictError):
    """A commit that got no answer, and so may or may not have been made."""
