"""What one seat knows of a hand of Pedro."""

from dataclasses import dataclass, field

from cajun_cards.cards import Card
from cajun_cards.moves import Bid
from cajun_cards.pedro.rules import PedroRules
from cajun_cards.view import View


@dataclass(frozen=True, slots=True, kw_only=True)
class PedroView(View):
    """A `View` with Pedro's own facts."""

    rules: PedroRules = field(repr=False)
    bids: tuple[tuple[int, Bid | None], ...]
    """Each seat that has spoken, in order, with its bid: None for a pass."""
    bid: Bid | None
    """The highest bid so far."""
    bidder: int | None
    points: tuple[int, ...]
    """What each team has taken in this hand."""
    buried: tuple[Card, ...]
    pick: tuple[Card, ...]
    """The cards from which this seat must make six. They are not in `hand` until kept."""
    to_keep: int
    """How many of `pick` this seat has still to keep."""
