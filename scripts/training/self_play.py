"""Playing a batch of hands in compiled code, and noting the learner's decisions."""

from collections.abc import Callable
from math import exp, log
from random import random, seed
from typing import Any, NamedTuple

import numba
import numpy as np

from cajun_cards.bots.jit import NdArray, new_record
from cajun_cards.bots.jit.native import register_marked
from cajun_cards.bots.jit.rng import new_rng
from cajun_cards.bots.strong.inputs import ACTIONS, MOST_FEATURES, ROWS, Inputs, feature
from cajun_cards.bots.strong.network import Network
from cajun_cards.engine.bits import MOST_SEATS
from training.examples import Scenarios
from training.model import FIRST, ONES, SECOND, gather_first
from training.setting import Setting
from training.simd import make_gather

LEARNER, WISE, CLUMSY = range(3)
"""Who sits in a place: the network, an imitation of `regular`, or one that slips."""
_MIXED_TABLES, _WISE, _CLUMSY, _SLIPS = 0.45, 0.42, 0.08, 0.15
_HIDDEN_SECTION = 768
CRITIC_ROWS = ROWS + 2 * _HIDDEN_SECTION
_MOST_DECISIONS = 64
_gather_second, _gather_last = make_gather(SECOND), make_gather(ACTIONS)


class Batch(NamedTuple):
    """The learner's decisions, in the order in which they were made."""

    rows: NdArray
    counts: NdArray
    """How many of a decision's rows the policy sees. The critic sees `all_counts`."""
    all_counts: NdArray
    legal: NdArray
    costs: NdArray
    actions: NdArray
    log_probs: NdArray
    exploration: NdArray
    following: NdArray
    """The same side's next decision in the hand, or -1."""
    rewards: NdArray


def _new_batch(size: int) -> Batch:
    return Batch(
        np.zeros((size, MOST_FEATURES), np.int16),
        *(np.zeros(size, np.int64) for _ in range(2)),
        np.zeros((size, ACTIONS), np.bool_),
        np.zeros((size, ACTIONS), np.float32),
        np.zeros(size, np.int64),
        *(np.zeros(size, np.float32) for _ in range(2)),
        np.zeros(size, np.int64),
        np.zeros(size, np.float32),
    )


@numba.njit
def _positive(layer: NdArray, width: int, units: NdArray) -> int:
    """Move a layer's positive values to its front, note their units, and count them."""
    count = 0
    for unit in range(width):
        value = layer[unit]
        layer[count], units[count] = value, unit
        count += value > 0
    return count


@numba.njit
def _choose(network: Network, inputs: Inputs, room: Any, greedy: bool) -> tuple[int, float]:
    """One of the options, and the log of its probability."""
    first, second, logits, units = room
    for k in range(FIRST):
        first[k] = network.first_bias[k]
    for k in range(SECOND):
        second[k] = network.second_bias[k]
    for k in range(ACTIONS):
        logits[k] = network.last_bias[k]
    for at in range(inputs.features):
        units[at] = inputs.row[at]
    gather_first(first, network.first, units, ONES, inputs.features)
    _gather_second(second, network.second, units, first, _positive(first, FIRST, units))
    _gather_last(logits, network.last, units, second, _positive(second, SECOND, units))
    return _sample(logits, inputs, first, greedy)


@numba.njit(fastmath=True)
def _sample(logits: NdArray, inputs: Inputs, odds: NdArray, greedy: bool) -> tuple[int, float]:
    best, total = 0, 0.0
    for option in range(inputs.options):
        if logits[inputs.action[option]] > logits[inputs.action[best]]:
            best = option
    for option in range(inputs.options):
        odds[option] = exp(logits[inputs.action[option]] - logits[inputs.action[best]])
        total += odds[option]
    left = random() * total
    for option in range(0 if greedy else inputs.options):
        left -= odds[option]
        if left < 0:
            return option, log(odds[option] / total)
    return best, -log(total)


@numba.njit
def _seat_players(players: NdArray) -> None:
    mixed = random() < _MIXED_TABLES
    for place in range(MOST_SEATS):
        luck = random() if mixed else 1.0
        players[place] = CLUMSY if luck < _CLUMSY else WISE if luck < _CLUMSY + _WISE else LEARNER


def _make_note(setting: Setting) -> Callable[..., None]:
    reveal, cost, exploration = setting.reveal, setting.cost, setting.exploration

    @numba.njit
    def note(batch: Batch, at: int, states: NdArray, inputs: Inputs, players: NdArray) -> None:
        state = states[0]
        batch.counts[at], batch.exploration[at] = inputs.features, exploration(state)
        batch.legal[at], batch.costs[at] = False, 0
        for option in range(inputs.options):
            batch.legal[at, inputs.action[option]] = True
            batch.costs[at, inputs.action[option]] = cost(state, inputs.move[option])
        section = int(inputs.next_row > ROWS // 2)
        inputs.next_row = ROWS + section * _HIDDEN_SECTION
        for place in range(MOST_SEATS):
            feature(inputs, 2 * players[place] + (place - state.turn) % 2, 6)
        reveal(states, inputs)
        assert inputs.next_row <= ROWS + (section + 1) * _HIDDEN_SECTION
        batch.all_counts[at] = inputs.features
        for k in range(inputs.features):
            batch.rows[at, k] = inputs.row[k]

    return note


def make_self_play(
    setting: Setting, scenarios: Scenarios, hands: int
) -> Callable[[Network, Network, int], Batch]:
    """A function from the learner, the imitation and a seed to a batch of so many hands."""
    deal, describe, remember = setting.deal, setting.describe, setting.remember
    apply_move, done, reward, side = setting.apply_move, setting.done, setting.reward, setting.side
    note = _make_note(setting)
    register_marked()

    @numba.njit
    def play(
        learner: Network, wise: Network, rng_seed: int, pool: Scenarios, inputs: Any, batch: Batch
    ) -> int:
        seed(rng_seed)
        states, memories = pool.states[:2].copy(), pool.memories[:1].copy()
        state, memory, layers = states[0], memories[0], np.zeros((3, FIRST), np.float32)
        room = layers[0], layers[1], layers[2], np.zeros(FIRST, np.int16)
        players, latest, count = np.zeros(MOST_SEATS, np.int64), np.zeros(MOST_SEATS, np.int64), 0
        for _ in range(hands):
            which = int(random() * len(pool.states))
            states[0], memories[0], latest[:] = pool.states[which], pool.memories[which], -1
            deal(state)
            state.rng = new_rng()
            _seat_players(players)
            while state.phase != done:
                describe(state, memory, state.held[state.turn], inputs)
                player, option = players[state.turn], 0
                if inputs.options > 1 and player == LEARNER:
                    option, batch.log_probs[count] = _choose(learner, inputs, room, False)
                    batch.actions[count], batch.following[count] = inputs.action[option], -1
                    note(batch, count, states, inputs, players)
                    if latest[side(state.turn)] >= 0:
                        batch.following[latest[side(state.turn)]] = count
                    latest[side(state.turn)], count = count, count + 1
                elif player == CLUMSY and random() < _SLIPS:
                    option = int(random() ** 2 * inputs.options)  # a slip is seldom a wild bid
                elif inputs.options > 1:
                    option = _choose(wise, inputs, room, player == WISE)[0]
                remember(memory, state, inputs.move[option])
                apply_move(state, inputs.move[option])
            for place in np.flatnonzero(latest >= 0):
                gain = reward(state, pool.states[which], place, pool.stakes[which])
                batch.rewards[latest[place]] = gain
        return count

    inputs, batch = new_record(Inputs), _new_batch(hands * _MOST_DECISIONS)

    def self_play(learner: Network, wise: Network, rng_seed: int) -> Batch:
        count = play(learner, wise, rng_seed, scenarios, inputs, batch)
        return Batch(*(column[:count] for column in batch))

    return self_play
