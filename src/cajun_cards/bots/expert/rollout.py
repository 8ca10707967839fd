"""Playing a hand out by the policy, in any game."""

from collections.abc import Callable
from typing import Any

from cajun_cards.bots.expert.likelihood import Model
from cajun_cards.bots.expert.policy import sample_move
from cajun_cards.bots.jit import compiled_as
from cajun_cards.bots.jit.rng import next_random

WORLDS_A_BLOCK = 8
"""Results are averaged over blocks of worlds, since one world is much like the one before."""


def make_rollout(
    name: str,
    apply_policy: Callable[[Any, int, Model, float], None],
    make_move: Callable[[Any, int], None],
    done: int,
) -> Callable[[Any, Model], None]:
    """A function that lets the policy finish a hand. `done` is the phase after the last move."""

    @compiled_as(name)
    def rollout(position: Any, model: Model) -> None:
        state = position.state
        while state.phase != done:
            apply_policy(position, state.held[state.turn], model, model[3].sharp)
            state.rng = next_random(state.rng)
            make_move(position, sample_move(model[0], state.rng))

    return rollout
