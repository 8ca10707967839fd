"""What the network is told of a decision, and the moves that it may choose from.

Its inputs are sparse: each feature turns on one row of the first layer. Rows are given out in the
order in which features are added, so any change to a game's `features.py` needs new training.
"""

from typing import Annotated

from cajun_cards.bots.jit import Array, Struct, compiled, inlined
from cajun_cards.engine.bits import RANKS, WHOLE_SUIT

SECTION = 1280
"""The rows for the decisions before the play of the cards. As many again are for the play."""
ROWS = 2 * SECTION
FIRST, SECOND = 256, 128
"""The widths of the hidden layers."""
ACTIONS = 64
"""A power of two, so that a row of the last layer is a whole vector in training."""
MOST_FEATURES = 256
MOST_OPTIONS = 16
ABSENT = -1


class Inputs(Struct):
    """One decision. Each option is one of the network's actions, and the move that it is."""

    next_row: int
    features: int
    row: Annotated[Array[int], MOST_FEATURES]
    options: int
    action: Annotated[Array[int], MOST_OPTIONS]
    move: Annotated[Array[int], MOST_OPTIONS]
    suit: Annotated[Array[int], 4]
    """The suits in the order in which the network takes them, so that their names cannot matter."""


@compiled
def begin(inputs: Inputs, playing: bool) -> None:
    inputs.next_row, inputs.features, inputs.options = SECTION if playing else 0, 0, 0


@inlined
def feature(inputs: Inputs, value: int, values: int) -> None:
    """Add a feature that has so many `values`, from 0. A larger one counts as the largest."""
    if value >= 0:
        inputs.row[inputs.features] = inputs.next_row + (value if value < values else values - 1)
        inputs.features += 1
    inputs.next_row += values


@inlined
def flag(inputs: Inputs, on: int) -> None:
    feature(inputs, 0 if on else ABSENT, 1)


@compiled
def offer(inputs: Inputs, action: int, move: int) -> None:
    inputs.action[inputs.options], inputs.move[inputs.options] = action, move
    inputs.options += 1


@compiled
def ranks_in(cards: int, suit: int) -> int:
    """A bit for each rank of a suit."""
    return cards >> RANKS * suit & WHOLE_SUIT


@compiled
def rank_suit(inputs: Inputs, suit: int, worth: int) -> None:
    """Say what a suit is worth. Once all four are in, `sort_suits` puts the best first."""
    inputs.suit[suit] = 4 * worth + suit


@compiled
def sort_suits(inputs: Inputs) -> None:
    suits = inputs.suit
    for last in range(1, 4):
        for at in range(last, 0, -1):
            if suits[at] > suits[at - 1]:
                suits[at], suits[at - 1] = suits[at - 1], suits[at]
    for at in range(4):
        suits[at] &= 3
