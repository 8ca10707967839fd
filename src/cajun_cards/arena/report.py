"""The result of a match."""

from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from cajun_cards.arena.figures import Figures, Results, Timing
from cajun_cards.arena.per_game import measures_for
from cajun_cards.arena.plan import Plan
from cajun_cards.arena.tally import Tally

_MILLISECOND = 1_000_000


@dataclass(frozen=True)
class ArenaReport:
    """The first bot's share of games won in Pedro, or its antes won per hand in Bourré.

    `low` and `high` bound the 95% interval. They are None until two groups are finished, and
    `mean` until one is. Reports that differ only in their timings are equal.
    """

    mean: float | None
    low: float | None
    high: float | None
    games: int
    seed: int
    _results: Results[Any, Any] = field(repr=False, hash=False)
    _timing: Timing = field(repr=False, compare=False)

    def to_dict(self) -> Figures[Any, Any]:
        """Every figure, as `cajun arena --json` prints them."""
        figures: Figures[Any, Any] = {**self._results, "timing": self._timing}
        return deepcopy(figures)


def make_report(plan: Plan, tally: Tally, seconds: float) -> ArenaReport:
    measures, counts = measures_for(plan.rules), tally.counts
    headline = measures.headline(tally)
    names = [entrant.name for entrant in plan.entrants]
    results: Results[Any, Any] = {
        **headline,
        "games": counts["games"],
        "groups": counts["groups"],
        "hands": counts["hands"],
        "complete": counts["groups"] == plan.groups,
        "seed": plan.seed,
        "preset": plan.preset,
        "rules": plan.rules.settings(),
        "bots": [measures.bot_figures(tally, bot, name) for bot, name in enumerate(names)],
        "play": measures.play_figures(tally),
    }
    timing: Timing = {
        "seconds": seconds,
        "bots": [
            {
                "name": name,
                "decisions": tally.times[bot].buckets.total(),
                "ms": tally.times[bot].summary(_MILLISECOND),
            }
            for bot, name in enumerate(names)
        ],
    }
    mean, low, high = headline["mean"], headline["low"], headline["high"]
    return ArenaReport(mean, low, high, counts["games"], plan.seed, results, timing)
