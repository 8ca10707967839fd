"""Bourré's own events. Every chip that moves is in one of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import sub

from cajun_cards.engine.cards import Card
from cajun_cards.engine.events import ChipsMoved, Event, HandEnded, Recurring


def less_debts(chips: Sequence[int], debts: Sequence[int]) -> tuple[int, ...]:
    return tuple(map(sub, chips, debts))


@dataclass(frozen=True, slots=True)
class Rebought(Event):
    """A seat with no chips took a fresh stack, and owes it."""

    seat: int
    chips: int


@dataclass(frozen=True, slots=True)
class Anted(ChipsMoved):
    """A seat paid the antes that fell to it, or what it had."""

    purpose = "ante"


@dataclass(frozen=True, slots=True)
class AnteWaived(Event, metaclass=Recurring):
    """A seat skipped its ante."""

    seat: int


@dataclass(frozen=True, slots=True)
class TrumpTurned(Event, metaclass=Recurring):
    """A card was turned up to make trump."""

    card: Card
    seat: int | None
    """The dealer, if the card is theirs."""


@dataclass(frozen=True, slots=True)
class BoughtWidow(ChipsMoved):
    """A seat paid to swap its hand for the widow."""

    purpose = "widow"


@dataclass(frozen=True, slots=True)
class Stayed(ChipsMoved):
    """A seat stayed in the hand. The chips are the fee, if there is one."""

    purpose = "fee"


@dataclass(frozen=True, slots=True)
class Reshuffled(Event):
    """The muck became the stock."""

    count: int


@dataclass(frozen=True, slots=True)
class TookPot(ChipsMoved):
    """The winner was paid."""

    purpose = "pot"
    from_pot = True

    tricks: int | None
    """None if nobody else stayed."""


@dataclass(frozen=True, slots=True)
class PotCarried(Event, metaclass=Recurring):
    """Chips stay in the pot for the next hand."""

    chips: int
    tied: tuple[int, ...]
    """Those who tied for most tricks: empty if nobody stayed, or the limit left chips over."""


@dataclass(frozen=True, slots=True)
class WentBourre(ChipsMoved):
    """A seat stayed, took no trick, and paid for it."""

    purpose = "bourré"

    owed: int


@dataclass(frozen=True, slots=True)
class Settled(HandEnded):
    """A hand's line on the score sheet."""

    before: tuple[int, ...]
    """Each seat's chips before the antes, and after any rebuy."""
    pot: int
    """The pot that was played for."""
    dealt_in: tuple[int, ...]
    tricks: tuple[int | None, ...]
    """For each seat: None if it did not stay."""
    winner: int | None
    bourre: tuple[int, ...]
    next_pot: int
    waivers: tuple[int, ...]
    """Those who skip the next ante."""
    debts: tuple[int, ...]
    broke: tuple[int, ...]

    @property
    def changes(self) -> tuple[int, ...]:
        """Each seat's gain or loss over the whole hand."""
        return tuple(now - then for now, then in zip(self.scores, self.before, strict=True))

    @property
    def balances(self) -> tuple[int, ...]:
        return less_debts(self.scores, self.debts)


@dataclass(frozen=True, slots=True)
class SharedPot(ChipsMoved):
    """A seat's share of the pot that was left at the end of the game."""

    purpose = "share"
    from_pot = True
