"""The instinct: a quick guess at what a good player does, from what that player can see.

It is one table of weights, fitted by self-play in `scripts/fit_instinct.py`. Each fact noted about
a position picks a row, and the rows' sum, with negatives made zero, is the position's gist. Each
trait of a move picks a row too, and the move's appeal is their sum dotted with the gist.

Rows are given out in the order in which facts are noted, so any change to that needs a new fit.
"""

from functools import cache
from math import exp
from pathlib import Path
from random import random
from typing import Annotated, Any

import numpy as np

from cajun_cards.bots.expert.simd import WIDTH, add_row, clear_row, dot_rows, floor_row
from cajun_cards.bots.jit import Grid, Record, Row, blank, compiled

FITTED = Path(__file__).with_name("policy.npz")

DECISIONS = 3
"""The kinds of decision in each game. Each has its own rows."""
ROWS_EACH = 256
ROWS = DECISIONS * ROWS_EACH
GIST, _SUM = ROWS, ROWS + 1
MOST_OPTIONS = 16
MOST_TRAITS = 16
_MODULUS = 2**31 - 1


class Mind(Record):
    """The weights, and room to weigh one decision."""

    cells: Annotated[Row[float], (ROWS + 2) * WIDTH]
    looseness: float
    """From 0, for the odds as fitted, to 1, for every option alike."""
    next_row: int
    first_trait_row: int
    notes: int
    noted: Annotated[Row[int], 48]
    options: int
    move: Annotated[Row[int], MOST_OPTIONS]
    traits: int
    trait_row: Annotated[Row[int], MOST_OPTIONS * MOST_TRAITS]
    odds: Annotated[Row[float], MOST_OPTIONS]


@cache
def fitted() -> dict[str, Grid]:
    with np.load(FITTED) as tables:
        return {name: tables[name].astype(np.float32) for name in tables.files}


def mind_for(game: str) -> Mind:
    mind = blank(Mind)
    cells: Any = mind.cells
    cells[: ROWS * WIDTH] = fitted()[game].ravel()
    return mind


@compiled
def begin(mind: Mind, decision: int) -> None:
    mind.next_row, mind.notes, mind.options = decision * ROWS_EACH, 0, 0


@compiled
def note(mind: Mind, value: int, values: int) -> None:
    """Note a fact that is one of so many `values` from 0. A larger one counts as the largest."""
    mind.noted[mind.notes] = mind.next_row + min(value, values - 1)
    mind.notes += 1
    mind.next_row += values


@compiled
def option(mind: Mind, move: int) -> None:
    """Offer a move. Its traits follow, the same ones for each."""
    if not mind.options:
        mind.first_trait_row = mind.next_row
    mind.move[mind.options] = move
    mind.options += 1
    mind.next_row, mind.traits = mind.first_trait_row, 0


@compiled
def trait(mind: Mind, value: int, values: int) -> None:
    at = MOST_TRAITS * (mind.options - 1) + mind.traits
    mind.trait_row[at] = mind.next_row + min(value, values - 1)
    mind.traits += 1
    mind.next_row += values


@compiled
def only(mind: Mind, move: int) -> None:
    """There is nothing to weigh."""
    mind.options, mind.move[0], mind.odds[0] = 1, move, 1.0


@compiled
def conclude(mind: Mind) -> None:
    """Turn what has been noted into the odds of each option."""
    cells = mind.cells
    clear_row(cells, GIST)
    for at in range(mind.notes):
        add_row(cells, GIST, mind.noted[at])
    floor_row(cells, GIST)
    most = -1e9
    for choice in range(mind.options):
        clear_row(cells, _SUM)
        for at in range(mind.traits):
            add_row(cells, _SUM, mind.trait_row[MOST_TRAITS * choice + at])
        mind.odds[choice] = dot_rows(cells, _SUM, GIST)
        most = max(most, mind.odds[choice])
    total = 0.0
    for choice in range(mind.options):
        behind = (mind.odds[choice] - most) * (1 - mind.looseness)
        mind.odds[choice] = exp(behind) if behind > -12 else 0.0
        total += mind.odds[choice]
    for choice in range(mind.options):
        mind.odds[choice] /= total


@compiled
def fresh_dice() -> int:
    return 1 + int(random() * (_MODULUS - 1))


@compiled
def roll(dice: int) -> int:
    """The next of a cheap run of random numbers, from 1. Moves are compared on the same run."""
    return dice * 48271 % _MODULUS


@compiled
def pick(mind: Mind, dice: int) -> int:
    """One of the options, by their odds."""
    left = dice / _MODULUS
    for choice in range(mind.options - 1):
        left -= mind.odds[choice]
        if left < 0:
            return mind.move[choice]
    return mind.move[mind.options - 1]


@compiled
def odds_of(mind: Mind, move: int) -> float:
    for choice in range(mind.options):
        if mind.move[choice] == move:
            return mind.odds[choice]
    return 0.0
