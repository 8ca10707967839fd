"""The policy: the strong player's network, in compiled code, as a guess at what anyone does.

It has two styles, which share the first layer: the strong player's, and that of table wisdom.
"""

from functools import cache
from math import exp
from pathlib import Path
from typing import Annotated, NamedTuple

import numpy as np

from cajun_cards.bots.jit import IN_BROWSER, Array, NdArray, Struct, compiled, inlined
from cajun_cards.bots.jit.rng import MODULUS
from cajun_cards.bots.strong.inputs import ACTIONS, FIRST, MOST_OPTIONS, ROWS, SECOND, Inputs
from cajun_cards.bots.strong.network import load_network, weights_file

if not IN_BROWSER:
    from cajun_cards.bots.expert.simd import first_layer, logit, second_layer

STRONG, WISE = range(STYLES := 2)
LATER_LAYERS = ("second", "second_bias", "last", "last_bias")
_SCALE = 512
"""The first layer is in 16-bit steps of one over this, so that it fits the processor's cache."""
_CACHE_LINE = 64


class Weights(NamedTuple):
    """The network, laid out for vector instructions. Each hidden layer's bias is its last row.

    The later layers have one style's rows, and then the other's.
    """

    first: NdArray
    second: NdArray
    last: NdArray
    last_bias: NdArray


class Policy(Struct):
    """Room to work out one decision."""

    inputs: Inputs
    first: Annotated[Array[float], FIRST // 2]
    """Two 16-bit integers lie in each."""
    second: Annotated[Array[float], SECOND]
    probs: Annotated[Array[float], MOST_OPTIONS]


def _aligned(values: NdArray, kind: type) -> NdArray:
    """A copy whose rows do not straddle cache lines."""
    size = values.size * np.dtype(kind).itemsize
    room = np.zeros(size + _CACHE_LINE, np.uint8)
    copy: NdArray = room[-room.ctypes.data % _CACHE_LINE :][:size].view(kind)
    copy[:] = values.ravel()
    return copy


def imitation_file(game: str) -> Path:
    return Path(__file__).with_name(game) / "imitation.npz"


@cache
def load_weights(game: str) -> Weights:
    strong = load_network(weights_file(game))
    with np.load(imitation_file(game)) as arrays:
        wise = strong._replace(**{name: arrays[name].astype(np.float32) for name in LATER_LAYERS})
    second = [rows for one in (strong, wise) for rows in (one.second / _SCALE, one.second_bias)]
    return Weights(
        _aligned(np.rint(np.vstack([strong.first, strong.first_bias]) * _SCALE), np.int16),
        _aligned(np.vstack(second), np.float32),
        _aligned(np.vstack([strong.last.T, wise.last.T]), np.float32),
        np.concatenate([strong.last_bias, wise.last_bias]),
    )


@inlined
def only_move(policy: Policy, move: int) -> None:
    """There is no choice."""
    policy.inputs.options, policy.inputs.move[0] = 1, move


@compiled
def take_in(policy: Policy, weights: Weights) -> None:
    """From the inputs to the first layer."""
    inputs = policy.inputs
    inputs.row[inputs.features] = ROWS
    first_layer(policy.first, weights.first, inputs.row, inputs.features + 1)


@compiled
def decide(policy: Policy, weights: Weights, style: int, sharpness: float) -> None:
    """From the first layer to each option's probability. At a `sharpness` of 0 all are alike."""
    inputs, probs = policy.inputs, policy.probs
    if inputs.options == 1:
        probs[0] = 1.0
        return
    second_layer(policy.second, weights.second, policy.first, style * (FIRST + 1))
    most, total = -1e9, 0.0
    for option in range(inputs.options):
        action = style * ACTIONS + inputs.action[option]
        probs[option] = logit(policy.second, weights.last, weights.last_bias, action)
        most = max(most, probs[option])
    for option in range(inputs.options):
        behind = (probs[option] - most) * sharpness
        probs[option] = 1.0 if behind == 0 else exp(behind) if behind > -9 else 0.0
        total += probs[option]
    for option in range(inputs.options):
        probs[option] /= total


@compiled
def sample_move(policy: Policy, rng: int) -> int:
    """One of the options, by their probabilities."""
    inputs, left = policy.inputs, rng / MODULUS
    for option in range(inputs.options - 1):
        left -= policy.probs[option]
        if left < 0:
            return inputs.move[option]
    return inputs.move[inputs.options - 1]


@compiled
def probability_of(policy: Policy, move: int) -> float:
    for option in range(policy.inputs.options):
        if policy.inputs.move[option] == move:
            return policy.probs[option]
    return 0.0
