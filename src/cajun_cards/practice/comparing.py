"""Setting a player's moves beside those that each level would have made. This loads Numba."""

import numpy as np

from cajun_cards.bots import bot
from cajun_cards.bots.expert import Expert
from cajun_cards.bots.random import rng_for
from cajun_cards.engine.moves import Move
from cajun_cards.engine.view import View
from cajun_cards.practice.first_tries import Tries
from cajun_cards.practice.kinds import kind_of
from cajun_cards.practice.levels import ComparedHand
from cajun_cards.text.levels import LADDER

_SEED = 0
_BLOCKS = 24
"""Few, since the noise favors no move, and cancels over many hands."""


def compare(tries: Tries) -> ComparedHand:
    costs = [(kind_of(view), _costs(view, move)) for view, move in tries.made]
    return ComparedHand(tries.share, [one for one in costs if any(one[1])])


def _costs(view: View, made: Move) -> list[int]:
    """How far the move, and then each level's, is behind the best of them, in the same worlds.

    The worlds are not those in which the expert chose, which would flatter it.
    """
    chosen = [made, *(bot(level, seed=_SEED).choose(view) for level in LADDER)]
    moves = list(dict.fromkeys(chosen))
    if len(moves) == 1 or not (search := Expert(_SEED).search(view, moves)).tolerance:
        return [0] * len(chosen)
    blocks = search.run(np.arange(len(moves)), _BLOCKS, rng_for(_SEED + 1, view).getrandbits(32))
    values = blocks[:, :, 0].mean(axis=0) / search.tolerance
    return [round(values.max() - values[moves.index(move)]) for move in chosen]
