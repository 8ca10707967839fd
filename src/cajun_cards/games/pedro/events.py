"""Pedro's own events."""

from dataclasses import dataclass

from cajun_cards.engine.cards import Card
from cajun_cards.engine.events import Event, HandEnded, Recurring, Secret
from cajun_cards.engine.moves import Bid


@dataclass(frozen=True, slots=True)
class BidMade(Event):
    """A seat bid."""

    seat: int
    bid: Bid
    forced: bool
    """Whether this is the dealer's bid after three passes."""


@dataclass(frozen=True, slots=True)
class Choosing(Event, metaclass=Recurring):
    """A seat has cards to choose, to make six. How many is its own business."""

    seat: int


@dataclass(frozen=True, slots=True)
class Kept(Secret):
    """A seat kept a card, in making six."""

    card: Card


@dataclass(frozen=True, slots=True)
class MadeSix(Event, metaclass=Recurring):
    """A seat has chosen its cards."""

    seat: int


@dataclass(frozen=True, slots=True)
class Buried(Event):
    """A seat with more than six trumps gave one up."""

    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class PointsTaken(Event, metaclass=Recurring):
    """A point card scored for a team."""

    team: int
    card: Card
    points: int


@dataclass(frozen=True, slots=True)
class Scored(HandEnded):
    """A hand's line on the score sheet."""

    bidder: int
    bid: Bid
    made: bool
    points: tuple[int, ...]
    """What each team took."""
    changes: tuple[int, ...]
    """What each team added to its score."""
