"""Bourré's own events. Every chip that moves is in one of them."""

from dataclasses import dataclass

from cajun_cards.cards import Card
from cajun_cards.events import Event, HandEnded


@dataclass(frozen=True, slots=True)
class ChipsMoved(Event):
    """Chips went between a seat and the pot."""

    seat: int
    chips: int


@dataclass(frozen=True, slots=True)
class Anted(ChipsMoved):
    pass


@dataclass(frozen=True, slots=True)
class AnteWaived(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class TrumpTurned(Event):
    card: Card
    seat: int | None
    """The dealer, if the card is theirs."""


@dataclass(frozen=True, slots=True)
class BoughtWidow(ChipsMoved):
    pass


@dataclass(frozen=True, slots=True)
class Stayed(ChipsMoved):
    """The chips are the fee, if there is one."""


@dataclass(frozen=True, slots=True)
class Reshuffled(Event):
    """The muck became the stock."""

    count: int


@dataclass(frozen=True, slots=True)
class TookPot(ChipsMoved):
    tricks: int | None
    """None if nobody else stayed."""


@dataclass(frozen=True, slots=True)
class PotCarried(Event):
    chips: int
    tied: tuple[int, ...]
    """Those who tied for most tricks: empty if nobody stayed, or the limit left chips over."""


@dataclass(frozen=True, slots=True)
class WentBourre(ChipsMoved):
    owed: int


@dataclass(frozen=True, slots=True)
class Settled(HandEnded):
    pot: int
    """The pot that was played for."""
    dealt_in: tuple[int, ...]
    tricks: tuple[int | None, ...]
    """For each seat: None if it did not stay."""
    winner: int | None
    bourre: tuple[int, ...]
    changes: tuple[int, ...]
    """Each seat's gain or loss over the whole hand."""
    next_pot: int
    waivers: tuple[int, ...]
    """Those who skip the next ante."""
    broke: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class SharedPot(ChipsMoved):
    """A seat's share of the pot that was left at the end of the game."""
