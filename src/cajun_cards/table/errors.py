"""What a table raises. Every message is fit to show a player."""

from cajun_cards.engine.errors import CardsError


class TableError(CardsError):
    """A request that the table refuses."""


class StaleError(TableError):
    """A request made of a game that has moved on: a double tap, or a message sent again."""

    def __init__(self) -> None:
        super().__init__("The game has moved on since then.")
