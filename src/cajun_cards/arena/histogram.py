"""The spread of any number of whole numbers, in bounded memory."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate

from cajun_cards.arena.figures import Spread


@dataclass
class Histogram:
    """Counts of whole numbers, in buckets that widen as the numbers grow."""

    bits: int
    """Values are rounded up to this many binary digits. The mean and the largest are exact."""
    buckets: Counter[int] = field(default_factory=Counter)
    total: int = 0
    largest: int = 0

    def add(self, value: int) -> None:
        shift = max(0, value.bit_length() - self.bits)
        self.buckets[-(-value >> shift) << shift] += 1
        self.total += value
        self.largest = max(self.largest, value)

    def __add__(self, other: "Histogram") -> "Histogram":
        buckets = self.buckets.copy()
        buckets.update(other.buckets)
        largest = max(self.largest, other.largest)
        return Histogram(self.bits, buckets, self.total + other.total, largest)

    def percentile(self, percent: int) -> int:
        """The least value that at least this share of the values do not exceed."""
        values, count = sorted(self.buckets), self.buckets.total()
        ranks = zip(values, accumulate(map(self.buckets.__getitem__, values)), strict=True)
        return min(self.largest, next(v for v, rank in ranks if 100 * rank >= percent * count))

    def summary(self, unit: int) -> Spread:
        if not self.buckets:
            return {"mean": None, "median": None, "p95": None, "max": None}
        return {
            "mean": self.total / (self.buckets.total() * unit),
            "median": self.percentile(50) / unit,
            "p95": self.percentile(95) / unit,
            "max": self.largest / unit,
        }
