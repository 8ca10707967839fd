"""How likely the moves that others have made are, if they hold the cards of some world."""

from collections.abc import Callable
from math import log
from typing import Annotated, Any

from cajun_cards.bots.expert.policy import Policy, Weights
from cajun_cards.bots.jit import Array, Record, compiled_as
from cajun_cards.bots.sampling.mcmc import Nll
from cajun_cards.bots.sampling.world import Facts, World
from cajun_cards.engine.bits import DECK_SIZE

_SLOTS = 4093


class Inference(Record):
    """How to weigh the moves that have been made, and a cache of what they have weighed."""

    moves: int
    noise: float
    call: float
    play: float
    sharp: float
    steps: int
    key: Annotated[Array[int], _SLOTS]
    """Which past move it was, and the hand."""
    made: Annotated[Array[int], _SLOTS]
    chance: Annotated[Array[float], _SLOTS]


Model = tuple[Policy, Weights, Array[Any], Inference]
"""The network, the position before each past move by another player, and how to weigh them."""


def make_replay(
    name: str, remember: Callable[[Any, Any, int], None], apply_public: Callable[[Any, int], None]
) -> Callable[..., int]:
    """A function that brings the first position up to date, and counts the past ones it keeps."""

    @compiled_as(name)
    def replay(positions: Array[Any], moves: Array[int], past: Array[Any], me: int) -> int:
        count, now = 0, positions[0]
        for move in moves:
            if now.state.turn != me:
                past[count] = now
                past[count].state.made = move
                count += 1
            remember(now.memory, now.state, move)
            apply_public(now.state, move)
        return count

    return replay


def make_nll(
    name: str,
    hand_at: Callable[[Any, World, Any], int],
    likelihood: Callable[[Any, int, Model], float],
) -> Nll:
    """A function that gives the negative log likelihood of a place's moves, given its cards.

    `likelihood` must never be zero, so that no move, however odd, rules a world out.
    """

    @compiled_as(name)
    def nll_of(facts: Facts, world: World, place: int, model: Model) -> float:
        past, known = model[2], model[3]
        chance = 1.0
        for at in range(known.moves):
            state = past[at].state
            if state.turn == place:
                hand = hand_at(facts, world, state)
                key = (at + 1) << DECK_SIZE | hand
                slot = key % _SLOTS
                if known.key[slot] != key or known.made[slot] != state.made:
                    known.key[slot], known.made[slot] = key, state.made
                    known.chance[slot] = likelihood(past[at], hand, model)
                chance *= known.chance[slot]
        return -log(chance)

    return nll_of
