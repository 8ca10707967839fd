"""How likely the moves that others have made are, if they hold the cards of some world."""

from collections.abc import Callable
from math import log
from typing import Any

from cajun_cards.bots.expert.policy import Policy
from cajun_cards.bots.jit import Array, Record, compiled_as
from cajun_cards.bots.sampling.mcmc import Nll
from cajun_cards.bots.sampling.world import Facts, World


class Inference(Record):
    """How to weigh the moves that have been made."""

    moves: int
    noise: float


Model = tuple[Policy, Array[Any], Inference]
"""The policy, the state before each past move by another player, and how to weigh them."""


def make_replay(name: str, apply_public: Callable[[Any, int], None]) -> Callable[..., int]:
    """A function that brings the first state up to date, and counts the past ones that it keeps."""

    @compiled_as(name)
    def replay(states: Array[Any], moves: Array[int], past_states: Array[Any], me: int) -> int:
        count = 0
        for move in moves:
            if states[0].turn != me:
                past_states[count] = states[0]
                past_states[count].made = move
                count += 1
            apply_public(states[0], move)
        return count

    return replay


def make_nll(
    name: str,
    apply_policy: Callable[[Any, int, Policy], None],
    hand_at: Callable[[Any, World, Any], int],
    likelihood: Callable[[Any, Policy, float], float],
) -> Nll:
    """A function that gives the negative log likelihood of a place's moves, given its cards.

    `likelihood` must never be zero, so that no move, however odd, rules a world out.
    """

    @compiled_as(name)
    def nll_of(facts: Facts, world: World, place: int, model: Model) -> float:
        policy, past_states, inference = model
        chance = 1.0
        for at in range(inference.moves):
            past = past_states[at]
            if past.turn == place:
                apply_policy(past, hand_at(facts, world, past), policy)
                chance *= likelihood(past, policy, inference.noise)
        return -log(chance)

    return nll_of
