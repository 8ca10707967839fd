"""A decision in Bourré, set up from a view for the compiled search."""

import numpy as np

from cajun_cards.bots.expert.bourre import simulation
from cajun_cards.bots.expert.search import MakeSearch, Search, SearchOptions
from cajun_cards.bots.jit import NdArray, new_records
from cajun_cards.bots.sampling.bourre.evidence import BourreEvidence
from cajun_cards.bots.states.bourre import encoding
from cajun_cards.bots.states.bourre.state import State
from cajun_cards.engine.moves import Move
from cajun_cards.games.bourre.view import BourreView

_BLOCKS = {"trump": 400, "declare": 400, "draw": 250, "play": 220}


class BourreSearch(Search):
    """A search for the most chips."""

    figures = simulation.FIGURES

    def __init__(self, view: BourreView, options: SearchOptions, moves: list[Move]) -> None:
        super().__init__(BourreEvidence(view), moves)
        self.blocks, self.tolerance = _BLOCKS[view.phase], 0.0005 * view.pot
        self._encoded = np.array([encoding.number(move) for move in moves], np.int64)
        self._states = states = new_records(State, 3)
        encoding.set_up(states[0], view)
        self._model = self._replay(simulation.replay, states, encoding.history(view), options)

    def _simulate(self, tried: NdArray, burn_in: int, rng_seed: int, results: NdArray) -> bool:
        facts, moves = self.evidence.facts, self._encoded[tried]
        return simulation.simulate(
            facts, self.world, self._model, self._states, moves, burn_in, rng_seed, results
        )


SEARCH: MakeSearch = BourreSearch
