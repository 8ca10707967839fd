"""What both games' searches share: weighing the evidence, and trying moves on sampled worlds."""

from collections.abc import Callable
from dataclasses import dataclass
from math import log
from typing import Any, Protocol

from cajun_cards.bots.expert.policy import Mind
from cajun_cards.bots.jit import Grid, Record, Row, compiled_as, kernel, renamed
from cajun_cards.bots.sampling.mcmc import Surprise
from cajun_cards.bots.sampling.world import Facts, World
from cajun_cards.engine.moves import Move

WORLDS_A_BLOCK = 8
"""Results are averaged over blocks of worlds, since one world is much like the one before."""
WARM_UP_STEPS = 700
NO_MOVE = -1


@dataclass(frozen=True)
class Style:
    """How the expert searches. The defaults are the tuned ones; benchmarks vary them."""

    inference: bool = True
    """Whether others' choices count as evidence, beyond the hard facts."""
    doubt: float = 0.12
    """The share of others' moves that are taken to be whims, which say nothing of their cards."""
    to_the_score: bool = True
    """In Pedro, whether to play for the game rather than for points."""
    solving: float = 0.25
    """In Pedro, the weight of open-hand solving beside playing out by instinct."""


class Study(Protocol):
    """One decision, ready to be searched."""

    moves: list[Move]
    figures: tuple[str, ...]
    """What `run` measures, starting with "value" and "gain"."""
    blocks: float
    """The budget at effort 1, in blocks, summed over the moves tried."""
    trifle: float
    """A difference in value that is not worth acting on."""

    def run(self, options: Grid, blocks: int, chance: int) -> Grid:
        """For each of some new blocks of worlds, each option's mean figures."""


class Past(Record):
    """How to weigh the moves that have been made."""

    moments: int
    doubt: float


Model = tuple[Mind, Row[Any], Past]
"""The instinct, the table before each past move by another player, and how to weigh them."""


def retracing(name: str, show: Callable[[Any, int], None]) -> Callable[..., int]:
    """A kernel that brings the first table up to date, and counts the moments that it keeps."""

    def retrace(tables: Row[Any], moves: Row[int], moments: Row[Any], me: int) -> int:
        count = 0
        for move in moves:
            if tables[0].turn != me:
                moments[count] = tables[0]
                moments[count].made = move
                count += 1
            show(tables[0], move)
        return count

    return kernel(renamed(retrace, name))


def surprise(
    name: str,
    weigh: Callable[[Any, int, Mind], None],
    held_then: Callable[[Facts, World, Any], int],
    chance_of_made: Callable[[Any, Mind, float], float],
) -> Surprise:
    """A function that gives minus the log of the chance of a place's moves, with its cards.

    `chance_of_made` must never be zero, so that no move, however odd, rules a world out.
    """

    @compiled_as(name)
    def surprise_of(facts: Facts, world: World, place: int, model: Model) -> float:
        mind, moments, past = model
        chance = 1.0
        for at in range(past.moments):
            moment = moments[at]
            if moment.turn == place:
                weigh(moment, held_then(facts, world, moment), mind)
                chance *= chance_of_made(moment, mind, past.doubt)
        return -log(chance)

    return surprise_of
