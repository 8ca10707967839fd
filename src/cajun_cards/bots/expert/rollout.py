"""Playing a hand out by the policy, in any game."""

from collections.abc import Callable
from typing import Any

from cajun_cards.bots.expert.likelihood import Model
from cajun_cards.bots.expert.policy import decide, sample_move
from cajun_cards.bots.jit import compiled_as
from cajun_cards.bots.jit.rng import next_random

STEPS_A_WORLD = 20
WORLDS_A_BLOCK = 8
"""Results are averaged over blocks of worlds, since one world is much like the one before."""


def make_rollout(
    name: str,
    consider: Callable[[Any, int, Model], None],
    make_move: Callable[[Any, int], None],
    done: int,
) -> Callable[[Any, Model], None]:
    """A function that lets the policy finish a hand. `done` is the phase after the last move."""

    @compiled_as(name)
    def rollout(position: Any, model: Model) -> None:
        state = position.state
        while state.phase != done:
            consider(position, state.held[state.turn], model)
            decide(model[0], model[1], model[3].style[state.turn], model[3].sharpness)
            state.rng = next_random(state.rng)
            make_move(position, sample_move(model[0], state.rng))

    return rollout
