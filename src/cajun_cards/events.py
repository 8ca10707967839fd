"""What happens at the table, as values. Each game adds its own to these."""

import re
from dataclasses import dataclass
from typing import ClassVar, Literal

from cajun_cards.cards import Card

Ending = Literal["stopped", "hands", "target", "first_broke", "doubled", "last_standing"]


@dataclass(frozen=True, slots=True)
class Event:
    """One thing that happened in a hand."""

    kind: ClassVar[str]
    """The event's name, such as "trick_won"."""

    def __init_subclass__(cls) -> None:
        cls.kind = re.sub(r"(?<=.)(?=[A-Z])", "_", cls.__name__).lower()

    def seen_by(self, seat: int | None) -> bool:
        return True


@dataclass(frozen=True, slots=True)
class Secret(Event):
    """An event that only one seat sees."""

    seat: int

    def seen_by(self, seat: int | None) -> bool:
        return seat == self.seat


@dataclass(frozen=True, slots=True)
class HandStarted(Event):
    number: int
    dealer: int
    seats: tuple[int, ...]
    """Those dealt in, from the dealer's left."""


@dataclass(frozen=True, slots=True)
class Dealt(Secret):
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Passed(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class Threw(Secret):
    """Cards went from this seat's hand to the muck, face down."""

    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Drew(Event):
    seat: int
    count: int


@dataclass(frozen=True, slots=True)
class Received(Secret):
    """The faces of cards that this seat drew or bought."""

    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Played(Event):
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class TrickWon(Event):
    seat: int
    plays: tuple[Played, ...]

    @property
    def card(self) -> Card:
        """The card that won."""
        return next(play.card for play in self.plays if play.seat == self.seat)


@dataclass(frozen=True, slots=True)
class HandEnded(Event):
    """A line of the score sheet. Each game adds its arithmetic."""

    number: int
    scores: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class GameOver(Event):
    winners: tuple[int, ...]
    reason: Ending
