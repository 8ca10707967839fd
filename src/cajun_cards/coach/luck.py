"""The cards that each seat was dealt, beside what fair deals give on average."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import comb, sqrt
from statistics import NormalDist

import numpy as np

from cajun_cards.bots.jit import NdArray
from cajun_cards.coach.game_coach import GameCoach
from cajun_cards.coach.per_game import COACHES
from cajun_cards.coach.replay import positions
from cajun_cards.coach.rounding import so_many
from cajun_cards.engine.cards import CARDS, Card, Suit
from cajun_cards.engine.game import HandLog
from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.engine.view import View

_USUAL = 0.3
"""How far from the middle a rank must be, before the cards are called good or poor."""

SHUFFLE = "Every hand gets a new shuffle, with every order of the 52 cards equally likely."


@dataclass(frozen=True)
class Luck:
    """How one seat's cards compare with the average."""

    hands: int
    """How many the seat was dealt."""
    dealt: dict[str, int]
    average: dict[str, float]
    rank: float
    """About what share of fair deals would have been worse, from 0 to 1."""
    rarity: float = 1.0
    """The exact chance of cards no better than these or, with a rank above 0.5, no worse."""

    @property
    def how_often(self) -> str:
        """How often such cards come, in a sentence for someone who doubts the deal."""
        if not self.hands:
            return "No cards have been dealt to this seat."
        cards = "at least this good" if self.rank > 0.5 else "no better than these"
        if self.hands == 1:
            return f"Cards {cards} come in {so_many(self.rarity, 'hand')}."
        return f"Cards {cards} come in {so_many(self.rarity, 'game')} of this length."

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

    def strength(card: Card, trump: Suit | None) -> int:
        return sum(kind.weight * kind.includes(card, trump) for kind in kinds)

    totals = {kind.name: _totals(coach, kind.includes, views) for kind in kinds}
    dealt, mean, variance = _totals(coach, strength, views)
    rank = round(NormalDist(mean, sqrt(variance)).cdf(dealt), 3) if views else 0.5
    chances, total = _distribution(coach, strength, views), round(dealt)
    return Luck(
        len(views),
        {name: round(total[0]) for name, total in totals.items()},
        {name: round(total[1], 2) for name, total in totals.items()},
        rank,
        min(1.0, max(0.0, float((chances[total:] if rank > 0.5 else chances[: total + 1]).sum()))),
    )


def _distribution(
    coach: GameCoach[View], measure: Callable[[Card, Suit | None], int], views: Sequence[View]
) -> NdArray:
    """The chance of each total that some hands could come to in fair deals."""
    deals = Counter[tuple[int, int, tuple[int, ...]]]()
    for view in views:
        placed = coach.placed_cards(view)
        given = [measure(card, view.trump) for card in view.hand if card in placed]
        pool = sorted(measure(card, view.trump) for card in CARDS if card not in placed)
        deals[sum(given), len(view.hand) - len(given), tuple(pool)] += 1
    each = [(_one_deal(*deal), times) for deal, times in deals.items()]
    size = 1 + sum((len(chances) - 1) * times for chances, times in each)
    # A long game is thousands of convolutions, which are powers of a Fourier transform.
    spectrum = np.ones(size // 2 + 1, complex)
    for chances, times in each:
        spectrum *= np.fft.rfft(chances, size) ** times
    return np.fft.irfft(spectrum, size)


def _one_deal(given: int, count: int, pool: tuple[int, ...]) -> NdArray:
    """The chance of each total, from `given` and `count` values drawn from a sorted pool."""
    ways = np.zeros((count + 1, given + sum(pool[-count:]) + 1))
    ways[0, given] = 1
    for value in pool:
        ways[1:, value:] += ways[:-1, : ways.shape[1] - value].copy()
    chances: NdArray = ways[count] / comb(len(pool), count)
    return chances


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
