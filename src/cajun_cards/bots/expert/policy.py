"""The policy: a quick guess at what a good player does, from what that player can see.

It is one table of weights, fitted by self-play in `scripts/fit_policy.py`. Each feature of a
position picks a row, and the rows' sum, with negatives made zero, is the hidden layer. Each feature
of a move picks a row too, and the move's logit is their sum dotted with the hidden layer.

Rows are given out in the order in which features are added, so any change to that needs a new fit.
"""

from functools import cache
from math import exp
from pathlib import Path
from typing import Annotated, Any

import numpy as np

from cajun_cards.bots.expert.simd import WIDTH, add_row, clear_row, dot_rows, relu_row
from cajun_cards.bots.jit import Array, NdArray, Record, compiled, new_record
from cajun_cards.bots.jit.rng import MODULUS

FITTED = Path(__file__).with_name("policy.npz")

DECISIONS = 3
"""The kinds of decision in each game. Each has its own rows."""
ROWS_EACH = 256
ROWS = DECISIONS * ROWS_EACH
HIDDEN, _SUM = ROWS, ROWS + 1
MOST_OPTIONS = 16
MOST_MOVE_FEATURES = 16


class Policy(Record):
    """The weights, and room to work out one decision."""

    cells: Annotated[Array[float], (ROWS + 2) * WIDTH]
    flattening: float
    """From 0, for the probabilities as fitted, to 1, for every option alike."""
    next_row: int
    first_move_row: int
    features: int
    feature_row: Annotated[Array[int], 48]
    options: int
    move: Annotated[Array[int], MOST_OPTIONS]
    move_features: int
    move_feature_row: Annotated[Array[int], MOST_OPTIONS * MOST_MOVE_FEATURES]
    probs: Annotated[Array[float], MOST_OPTIONS]


@cache
def fitted() -> dict[str, NdArray]:
    with np.load(FITTED) as arrays:
        return {name: arrays[name].astype(np.float32) for name in arrays.files}


def load_policy(game: str) -> Policy:
    policy = new_record(Policy)
    cells: Any = policy.cells
    cells[: ROWS * WIDTH] = fitted()[game].ravel()
    return policy


@compiled
def begin(policy: Policy, decision: int) -> None:
    policy.next_row, policy.features, policy.options = decision * ROWS_EACH, 0, 0


@compiled
def feature(policy: Policy, value: int, values: int) -> None:
    """Add a feature that has so many `values`, from 0. A larger one counts as the largest."""
    policy.feature_row[policy.features] = policy.next_row + min(value, values - 1)
    policy.features += 1
    policy.next_row += values


@compiled
def add_move(policy: Policy, move: int) -> None:
    """Offer a move. Its features follow, the same ones for each."""
    if not policy.options:
        policy.first_move_row = policy.next_row
    policy.move[policy.options] = move
    policy.options += 1
    policy.next_row, policy.move_features = policy.first_move_row, 0


@compiled
def move_feature(policy: Policy, value: int, values: int) -> None:
    at = MOST_MOVE_FEATURES * (policy.options - 1) + policy.move_features
    policy.move_feature_row[at] = policy.next_row + min(value, values - 1)
    policy.move_features += 1
    policy.next_row += values


@compiled
def only_move(policy: Policy, move: int) -> None:
    """There is no choice."""
    policy.options, policy.move[0], policy.probs[0] = 1, move, 1.0


@compiled
def forward(policy: Policy) -> None:
    """Turn the features into the probability of each move."""
    cells = policy.cells
    clear_row(cells, HIDDEN)
    for at in range(policy.features):
        add_row(cells, HIDDEN, policy.feature_row[at])
    relu_row(cells, HIDDEN)
    most = -1e9
    for choice in range(policy.options):
        clear_row(cells, _SUM)
        for at in range(policy.move_features):
            add_row(cells, _SUM, policy.move_feature_row[MOST_MOVE_FEATURES * choice + at])
        policy.probs[choice] = dot_rows(cells, _SUM, HIDDEN)
        most = max(most, policy.probs[choice])
    total = 0.0
    for choice in range(policy.options):
        logit = (policy.probs[choice] - most) * (1 - policy.flattening)
        policy.probs[choice] = exp(logit) if logit > -12 else 0.0
        total += policy.probs[choice]
    for choice in range(policy.options):
        policy.probs[choice] /= total


@compiled
def sample_move(policy: Policy, rng: int) -> int:
    """One of the options, by their probabilities."""
    left = rng / MODULUS
    for choice in range(policy.options - 1):
        left -= policy.probs[choice]
        if left < 0:
            return policy.move[choice]
    return policy.move[policy.options - 1]


@compiled
def probability_of(policy: Policy, move: int) -> float:
    for choice in range(policy.options):
        if policy.move[choice] == move:
            return policy.probs[choice]
    return 0.0
