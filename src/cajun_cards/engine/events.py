"""What happens at the table, as values. Each game adds its own to these."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, ClassVar, Literal

from cajun_cards.engine.cards import Card, Suit

Ending = Literal["stopped", "hands", "target", "first_broke", "doubled", "last_standing"]


class Recurring(type):
    """The metaclass of events that happen again and again: an equal one is reused, for speed."""

    if not TYPE_CHECKING:
        __call__ = lru_cache(maxsize=4096)(type.__call__)


@dataclass(frozen=True, slots=True)
class Event:
    """One thing that happened in a hand."""

    kind: ClassVar[str]
    """The event's name, such as "trick_won"."""

    def __init_subclass__(cls) -> None:
        cls.kind = re.sub(r"(?<=.)(?=[A-Z])", "_", cls.__name__).lower()


@dataclass(frozen=True, slots=True)
class Secret(Event):
    """An event that only one seat sees."""

    seat: int


@dataclass(frozen=True, slots=True)
class Faces(Secret):
    """Cards that moved face down, as the seat that handled them saw them."""

    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class HandStarted(Event, metaclass=Recurring):
    number: int
    dealer: int
    seats: tuple[int, ...]
    """Those dealt in, from the dealer's left."""


@dataclass(frozen=True, slots=True)
class Dealt(Faces):
    """A seat's first cards."""


@dataclass(frozen=True, slots=True)
class Passed(Event, metaclass=Recurring):
    seat: int


@dataclass(frozen=True, slots=True)
class TrumpNamed(Event, metaclass=Recurring):
    seat: int
    suit: Suit


@dataclass(frozen=True, slots=True)
class Threw(Faces):
    """Cards that went from a seat's hand to the muck."""


@dataclass(frozen=True, slots=True)
class Drew(Event, metaclass=Recurring):
    seat: int
    count: int


@dataclass(frozen=True, slots=True)
class Received(Faces):
    """Cards that a seat drew or bought."""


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
class ChipsMoved(Event, metaclass=Recurring):
    """Chips went between a seat and the pot."""

    purpose: ClassVar[str]
    """What for, in a word such as "ante"."""
    from_pot: ClassVar[bool] = False

    seat: int
    chips: int

    @property
    def gain(self) -> int:
        """The change in the seat's stack."""
        return self.chips if self.from_pot else -self.chips


@dataclass(frozen=True, slots=True)
class HandEnded(Event):
    """A line of the score sheet. Each game adds its arithmetic."""

    number: int
    scores: tuple[int, ...]

    @property
    def balances(self) -> tuple[int, ...]:
        """The scores that results go by: each less any debt."""
        return self.scores


@dataclass(frozen=True, slots=True)
class GameOver(Event):
    winners: tuple[int, ...]
    reason: Ending
