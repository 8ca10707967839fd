"""How the search takes anyone to play Bourré."""

from cajun_cards.bots.expert.likelihood import OF_CALLS, OF_CARDS, Model
from cajun_cards.bots.expert.policy import decide, only_move, probability_of, take_in
from cajun_cards.bots.jit import Struct, compiled
from cajun_cards.bots.states.bourre import state as bourre
from cajun_cards.bots.states.bourre.state import State
from cajun_cards.bots.strong.bourre.features import Memory, describe, remember
from cajun_cards.engine.bits import lowest
from cajun_cards.games.bourre.phases import DRAWING, PLAYING


class Position(Struct):
    """All that the network is told of a hand, with everyone's cards."""

    state: State
    memory: Memory


@compiled
def make_move(position: Position, move: int) -> None:
    remember(position.memory, position.state, move)
    bourre.apply_move(position.state, move)


@compiled
def consider(position: Position, hand: int, model: Model) -> None:
    """Show the policy the choice of the place whose turn it is, if it holds `hand`."""
    state, policy = position.state, model[0]
    if state.phase == PLAYING:
        legal = bourre.legal_cards(state, hand)
        if not legal & legal - 1:
            only_move(policy, lowest(legal))
            return
    describe(state, position.memory, hand, policy.inputs)
    take_in(policy, model[1])


@compiled
def likelihood(past: Position, style: int, model: Model) -> float:
    """The probability of the move that was made, in the choice that the policy was last shown."""
    state, policy, noise = past.state, model[0], model[3].noise
    decide(policy, model[1], style, OF_CARDS if state.phase == PLAYING else OF_CALLS)
    at_random = 1 / policy.inputs.options
    if state.phase == DRAWING:
        # People differ far more in how many cards they throw than in which they throw first.
        at_random = 0.3 if policy.inputs.move[state.made.bit_count()] == state.made else 0.01
    return (1 - noise) * probability_of(policy, state.made) + noise * at_random
