"""Playing a hand out by the policy, in any game."""

from collections.abc import Callable
from typing import Any

from cajun_cards.bots.expert.policy import Policy, sample_move
from cajun_cards.bots.jit import compiled_as
from cajun_cards.bots.jit.rng import next_random

WORLDS_A_BLOCK = 8
"""Results are averaged over blocks of worlds, since one world is much like the one before."""


def make_rollout(
    name: str,
    apply_policy: Callable[[Any, int, Policy], None],
    apply_move: Callable[[Any, int], None],
    done: int,
) -> Callable[[Any, Policy], None]:
    """A function that lets the policy finish a hand. `done` is the phase after the last move."""

    @compiled_as(name)
    def rollout(state: Any, policy: Policy) -> None:
        while state.phase != done:
            apply_policy(state, state.held[state.turn], policy)
            state.rng = next_random(state.rng)
            apply_move(state, sample_move(policy, state.rng))

    return rollout
