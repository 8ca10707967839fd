"""Bourré: how a hand is likely to fare, judged before the draw.

Each chance is a logistic curve over a few things that a player sizes up at a glance. The weights
were fitted to this bot's own games under a spread of house rules.
"""

from math import exp, log
from operator import mul
from typing import NamedTuple


class Holding(NamedTuple):
    """What matters in a hand."""

    trumps: float
    height: float
    """1 for the best trump, and less for each step down, summed over the trumps."""
    aces: float
    """Plain ones."""
    draws: float
    """How many plain cards may be exchanged."""


class Opposition(NamedTuple):
    """What matters in the rest of the table."""

    boldness: float
    """The share of hands that players stay on. The bolder they are, the weaker a stayer is."""
    dealers_height: float
    """The height of the turned card, if a rival may play it, or what stands for a named trump."""
    rival_draws: float
    cards_short: float
    """1 in the four-card game."""
    free_play: float
    """1 if nobody has to beat a card."""


class Curve(NamedTuple):
    """What each thing adds to the log-odds of one outcome."""

    base: float
    crowd: float
    """The weight of the logarithm of the number of rivals."""
    holding: Holding
    opposition: Opposition

    def chance(self, holding: Holding, opposition: Opposition, rivals: int) -> float:
        log_odds = self.base + self.crowd * log(rivals)
        log_odds += sum(map(mul, self.holding + self.opposition, holding + opposition))
        return 1 / (1 + exp(-log_odds))


WIN = Curve(
    base=-3.53,
    crowd=-1.75,
    holding=Holding(trumps=0.82, height=1.36, aces=0.22, draws=0.33),
    opposition=Opposition(
        boldness=1.98, dealers_height=-0.61, rival_draws=-0.32, cards_short=0.15, free_play=-0.14
    ),
)
BOURRE = Curve(
    base=-0.32,
    crowd=1.62,
    holding=Holding(trumps=-0.5, height=-2.55, aces=-0.19, draws=-0.16),
    opposition=Opposition(
        boldness=-1.07, dealers_height=0.31, rival_draws=0.25, cards_short=0.12, free_play=0.06
    ),
)
TIE = Curve(
    base=-2.76,
    crowd=0.93,
    holding=Holding(trumps=0.44, height=0.76, aces=0.11, draws=0.12),
    opposition=Opposition(
        boldness=-0.6, dealers_height=-0.14, rival_draws=-0.1, cards_short=1.45, free_play=-0.05
    ),
)


class Odds(NamedTuple):
    """The chances of each way that a hand can end for a stayer."""

    win: float
    tie: float
    """The chance of sharing the most tricks."""
    bourre: float


def odds_against(rivals: int, holding: Holding, opposition: Opposition) -> Odds:
    if not rivals:
        return Odds(win=1, tie=0, bourre=0)
    # Each curve is fitted to the hands that the ones before it leave, so the sum stays within 1.
    win = WIN.chance(holding, opposition, rivals)
    bourre = (1 - win) * BOURRE.chance(holding, opposition, rivals)
    tie = (1 - win - bourre) * TIE.chance(holding, opposition, rivals)
    return Odds(win, tie, bourre)
