"""The cards that each seat was dealt, beside what fair deals give on average."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist

from cajun_cards.coach.game_coach import COACHES, GameCoach
from cajun_cards.coach.replay import positions
from cajun_cards.engine.cards import CARDS, Card, Suit
from cajun_cards.engine.game import HandLog
from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.engine.view import View

_USUAL = 0.3
"""How far from the middle a rank must be, before the cards are called good or poor."""


@dataclass(frozen=True)
class Luck:
    """How one seat's cards compare with the average."""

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
    return tuple(_luck(rules, [one for one in own if one.hand]) for own in views)


def _luck(rules: HouseRules, views: Sequence[View]) -> Luck:
    coach = COACHES[rules.game]
    kinds = coach.good_cards_under(rules)

    def strength(card: Card, trump: Suit | None) -> float:
        return sum(kind.weight * kind.includes(card, trump) for kind in kinds)

    totals = {kind.name: _totals(coach, kind.includes, views) for kind in kinds}
    dealt, mean, variance = _totals(coach, strength, views)
    return Luck(
        len(views),
        {name: round(total[0]) for name, total in totals.items()},
        {name: round(total[1], 2) for name, total in totals.items()},
        round(NormalDist(mean, sqrt(variance)).cdf(dealt), 3) if views else 0.5,
    )


def _totals(
    coach: GameCoach[View], measure: Callable[[Card, Suit | None], float], views: Sequence[View]
) -> tuple[float, float, float]:
    """What some hands came to, with the exact mean and variance of fair deals."""
    dealt = mean = variance = 0.0
    for view in views:
        placed = coach.placed_cards(view)
        given = [measure(card, view.trump) for card in view.hand if card in placed]
        pool = [measure(card, view.trump) for card in CARDS if card not in placed]
        count, size = len(view.hand) - len(given), len(pool)
        each = sum(pool) / size
        spread = sum(value * value for value in pool) / size - each * each
        dealt += sum(measure(card, view.trump) for card in view.hand)
        mean += sum(given) + count * each
        variance += count * spread * (size - count) / (size - 1)
    return dealt, mean, variance
