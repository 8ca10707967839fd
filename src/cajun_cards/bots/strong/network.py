"""The network that self-play trained, in NumPy."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from cajun_cards.bots.jit import NdArray
from cajun_cards.bots.strong.inputs import Inputs


class Network(NamedTuple):
    """Two hidden layers. Each matrix has a row for each of its inputs."""

    first: NdArray
    first_bias: NdArray
    second: NdArray
    second_bias: NdArray
    last: NdArray
    last_bias: NdArray


def weights_file(game: str) -> Path:
    return Path(__file__).with_name(game) / "weights.npz"


@cache
def load_network(file: Path) -> Network:
    with np.load(file) as arrays:
        return Network(*(arrays[name].astype(np.float32) for name in Network._fields))


def logits(network: Network, inputs: Inputs) -> NdArray:
    """How much the network likes each option."""
    rows, actions = list(inputs.row)[: inputs.features], list(inputs.action)[: inputs.options]
    hidden = np.maximum(network.first[rows].sum(axis=0) + network.first_bias, 0)
    hidden = np.maximum(hidden @ network.second + network.second_bias, 0)
    return (hidden @ network.last + network.last_bias)[actions]
