"""All that is kept of the games played. It does not grow with their number."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from cajun_cards.arena.histogram import Histogram
from cajun_cards.arena.intervals import Pair, Ratio

Key = str | tuple[str, int]
"""A name, or a name with a bot's number or the size of a bid."""


def _times() -> Histogram:
    return Histogram(bits=6)


@dataclass
class Tally:
    """Counts and ratios, by the keys that a game's measures choose."""

    counts: Counter[Key] = field(default_factory=Counter)
    ratios: defaultdict[Key, Ratio] = field(default_factory=lambda: defaultdict(Ratio))
    pots: Histogram = field(default_factory=lambda: Histogram(bits=10))
    times: defaultdict[int, Histogram] = field(default_factory=lambda: defaultdict(_times))
    """Each bot's nanoseconds for a decision."""

    def add_group(self, games: Sequence[Mapping[Key, Pair]]) -> None:
        self.counts["groups"] += 1
        self.counts["games"] += len(games)
        for key in games[0]:
            self.ratios[key] = self.ratios[key].plus(Ratio.of_group([game[key] for game in games]))

    def __add__(self, other: "Tally") -> "Tally":
        """A new tally, so that Ctrl-C can never leave half of a group counted."""
        both = Tally(
            self.counts.copy(), self.ratios.copy(), self.pots + other.pots, self.times.copy()
        )
        both.counts.update(other.counts)
        for key, ratio in other.ratios.items():
            both.ratios[key] = both.ratios[key].plus(ratio)
        for bot, times in other.times.items():
            both.times[bot] = both.times[bot] + times
        return both

    def rate(self, part: Key, whole: Key) -> float | None:
        return self.counts[part] / self.counts[whole] if self.counts[whole] else None
