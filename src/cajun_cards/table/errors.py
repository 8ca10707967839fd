"""What a table raises. Every message is fit to show a player."""

from cajun_cards.engine.errors import CardsError


class TableError(CardsError):
    """A request that the table refuses."""


class StaleError(TableError):
    """A request made of a game that has moved on: a double tap, or a message sent again."""

    def __init__(self) -> None:
        super().__init__("The game has moved on since then.")


class StoreError(CardsError):
    """The database could not be opened, read or written."""


class ConflictError(StoreError):
    """The stored log may not be the one that this server holds, so it must be loaded again."""


class UnknownCommitError(ConflictError):
    """A commit that got no answer, and so may or may not have been made."""
