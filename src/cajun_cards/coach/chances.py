"""The chances that the coach states: corrected for the search's bias."""

from math import exp, log
from typing import NamedTuple

_CERTAIN = 1e-9


class Correction(NamedTuple):
    """A slope and a shift in log odds, fitted by benchmarks/calibration.py on seeds 0 to 299.

    The search's rollouts allow for odd moves and for timid bidders, so its own chances are off
    against good players.
    """

    slope: float
    shift: float

    def apply(self, chance: float) -> float:
        if not _CERTAIN < chance < 1 - _CERTAIN:
            return float(round(chance))
        return 1 / (1 + exp(-self.slope * log(chance / (1 - chance)) - self.shift))
