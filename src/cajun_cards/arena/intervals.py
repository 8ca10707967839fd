"""A ratio of totals, such as chips to hands, and its 95% interval over groups of games."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple, Self

from cajun_cards.arena.figures import Estimate

Pair = tuple[int, int]
"""An amount, and what it is counted against."""

_Z = 1.959963984540054
_SMALL_T = (12.70620, 4.30265, 3.18245, 2.77645, 2.57058, 2.44691, 2.36462, 2.30600, 2.26216)


def student_t(degrees: int) -> float:
    """The 97.5th percentile of Student's t, to four places."""
    if degrees <= len(_SMALL_T):
        return _SMALL_T[degrees - 1]
    z = _Z  # Fisher's expansion in powers of 1 / degrees
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return sum(term / degrees**power for power, term in enumerate(terms))


class Sums(NamedTuple):
    """All that need be kept of many pairs. Integers, so that merging is exact in any order."""

    n: int = 0
    x: int = 0
    y: int = 0
    xx: int = 0
    xy: int = 0
    yy: int = 0

    @classmethod
    def of(cls, pairs: Sequence[Pair]) -> Self:
        rows = [(1, x, y, x * x, x * y, y * y) for x, y in pairs]
        return cls(*map(sum, zip(*rows, strict=True)))

    def plus(self, other: Self) -> Self:
        return type(self)(*map(sum, zip(self, other, strict=True)))

    def scatter(self, ratio: Fraction) -> Fraction:
        """The sum of the squares of x - ratio * y."""
        return self.xx - 2 * ratio * self.xy + ratio**2 * self.yy


class Ratio(NamedTuple):
    """A ratio of totals, with its sums both by group and by game."""

    groups: Sums = Sums()
    games: Sums = Sums()

    @classmethod
    def of_group(cls, games: Sequence[Pair]) -> Self:
        sums = Sums.of(games)
        return cls(Sums.of([(sums.x, sums.y)]), sums)

    def plus(self, other: Self) -> Self:
        return type(self)(self.groups.plus(other.groups), self.games.plus(other.games))

    def amount(self, unit: int = 1) -> Estimate:
        """The ratio, in `unit`s.

        Groups that happen to agree prove little, so their scatter counts as no less than that of
        one group without duplicate decks, or than one unit.
        """
        if not self.groups.y:
            return Estimate(mean=None, low=None, high=None)
        ratio = Fraction(self.groups.x, self.groups.y)
        floor = max(self.games.scatter(ratio) / self.groups.n, Fraction(unit**2))
        return self._around(ratio, floor, unit)

    def share(self) -> Estimate:
        """A ratio that lies from 0 to 1.

        The scatter counts as no less than one group wholly won and one wholly lost would give.
        """
        if not self.groups.y:
            return Estimate(mean=None, low=None, high=None)
        ratio = Fraction(self.groups.x, self.groups.y)
        floor = (ratio**2 + (1 - ratio) ** 2) * Fraction(self.groups.y, self.groups.n) ** 2
        estimate = self._around(ratio, floor, 1)
        if estimate["low"] is not None and estimate["high"] is not None:
            estimate["low"] = max(estimate["low"], 0.0)
            estimate["high"] = min(estimate["high"], 1.0)
        return estimate

    def _around(self, ratio: Fraction, floor: Fraction, unit: int) -> Estimate:
        n, mean = self.groups.n, float(ratio / unit)
        if n < 2:
            return Estimate(mean=mean, low=None, high=None)
        scatter = max(self.groups.scatter(ratio), floor)
        half_width = student_t(n - 1) * math.sqrt(scatter * n / (n - 1)) / (self.groups.y * unit)
        return Estimate(mean=mean, low=mean - half_width, high=mean + half_width)
