"""The cards that each seat was dealt, beside what fair deals give on average."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist

from cajun_cards.coach.retracing import positions
from cajun_cards.engine.cards import CARDS, Card, Suit
from cajun_cards.engine.game import HandLog
from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.engine.view import View
from cajun_cards.games.bourre.view import BourreView

Measure = Callable[[Card, Suit | None], float]
"""What one card counts, given trump if that is known at the deal."""

MEASURES: dict[str, dict[str, Measure]] = {
    "bourre": {
        "trumps": lambda card, trump: card.suit is trump,
        "top trumps": lambda card, trump: card.suit is trump and card.rank >= 12,
        "plain aces": lambda card, trump: card.suit is not trump and card.rank == 14,
    },
    "pedro": {
        "aces": lambda card, trump: card.rank == 14,
        "face cards": lambda card, trump: 11 <= card.rank <= 13,
        "fives": lambda card, trump: card.rank == 5,
    },
}
_WEIGHTS = {"trumps": 2, "top trumps": 2, "plain aces": 1, "aces": 3, "face cards": 1, "fives": 1}
_USUAL = 0.3
"""How far from the middle a rank must be, before the cards are called good or poor."""


@dataclass(frozen=True)
class Luck:
    hands: int
    """How many the seat was dealt."""
    dealt: dict[str, int]
    average: dict[str, float]
    rank: float
    """About what share of fair deals would have been worse, from 0 to 1."""

    @property
    def verdict(self) -> str:
        if abs(self.rank - 0.5) <= _USUAL:
            return "About average"
        return "Good cards" if self.rank > 0.5 else "Poor cards"


def luck_of(rules: HouseRules, hands: Sequence[HandLog]) -> tuple[Luck, ...]:
    deals = [next(positions(rules, log))[0] for log in hands]
    views = ([deal.view(seat) for deal in deals] for seat in range(rules.players))
    return tuple(_luck(MEASURES[rules.game], [one for one in own if one.hand]) for own in views)


def _luck(measures: Mapping[str, Measure], views: Sequence[View]) -> Luck:
    def strength(card: Card, trump: Suit | None) -> float:
        return sum(_WEIGHTS[name] * measure(card, trump) for name, measure in measures.items())

    totals = {name: _totals(measure, views) for name, measure in measures.items()}
    dealt, mean, variance = _totals(strength, views)
    return Luck(
        len(views),
        {name: round(total[0]) for name, total in totals.items()},
        {name: round(total[1], 2) for name, total in totals.items()},
        round(NormalDist(mean, sqrt(variance)).cdf(dealt), 3) if views else 0.5,
    )


def _totals(measure: Measure, views: Sequence[View]) -> tuple[float, float, float]:
    """What some hands came to, with the exact mean and variance of fair deals."""
    dealt = mean = variance = 0.0
    for view in views:
        # The turned card is not by chance: it is always a trump, and the dealer's or nobody's.
        turned = view.turned if isinstance(view, BourreView) else None
        given = [measure(card, view.trump) for card in view.hand if card == turned]
        pool = [measure(card, view.trump) for card in CARDS if card != turned]
        count, size = len(view.hand) - len(given), len(pool)
        each = sum(pool) / size
        spread = sum(value * value for value in pool) / size - each * each
        dealt += sum(measure(card, view.trump) for card in view.hand)
        mean += sum(given) + count * each
        variance += count * spread * (size - count) / (size - 1)
    return dealt, mean, variance
