"""One decision, ready to be searched, and the options that a search has."""

from dataclasses import dataclass
from typing import Protocol

from cajun_cards.bots.jit import Grid
from cajun_cards.engine.moves import Move


@dataclass(frozen=True)
class SearchOptions:
    """How the expert searches. The defaults are the tuned ones; benchmarks vary them."""

    inference: bool = True
    """Whether others' choices count as evidence, beyond the hard facts."""
    noise: float = 0.12
    """The share of others' moves that are taken to be random, and to say nothing of their cards."""
    play_to_score: bool = True
    """In Pedro, whether to play for the game rather than for points."""
    solver_weight: float = 0.25
    """In Pedro, the weight of open-hand solving beside rollouts."""


class Search(Protocol):
    """One decision, ready to be searched."""

    moves: list[Move]
    figures: tuple[str, ...]
    """What `run` measures, starting with "value" and "gain"."""
    blocks: float
    """The budget at effort 1, in blocks, summed over the moves tried."""
    tolerance: float
    """A difference in value that is not worth acting on."""

    def run(self, options: Grid, blocks: int, chance: int) -> Grid:
        """For each of some new blocks of worlds, each option's mean figures."""
