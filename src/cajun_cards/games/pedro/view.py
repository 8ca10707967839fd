"""What one seat knows of a hand of Pedro."""

from dataclasses import dataclass, field

from cajun_cards.engine.cards import Card
from cajun_cards.engine.moves import Bid
from cajun_cards.engine.view import View
from cajun_cards.games.pedro.rules import PedroRules
from cajun_cards.games.pedro.scoring import points_in
from cajun_cards.games.pedro.tricks import trump_cards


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

    def is_trump(self, card: Card) -> bool:
        return self.trump is not None and bool(trump_cards(self.trump.number) >> card.index & 1)

    def points_of(self, card: Card) -> int:
        return 0 if self.trump is None else points_in(1 << card.index, self.trump.number)

    @property
    def on_offer(self) -> tuple[Card, ...]:
        return self.pick

    @property
    def moves_in_step(self) -> int:
        return self.to_keep or 1
