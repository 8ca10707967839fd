"""The expert's search, run for the coach. It sees the suits in a standard order, so that their
names change nothing."""

from collections.abc import Mapping, Sequence
from math import sqrt

import numpy as np

from cajun_cards.bots.expert import Expert
from cajun_cards.bots.jit import NdArray
from cajun_cards.bots.random import rng_for
from cajun_cards.coach.per_game import COACHES
from cajun_cards.coach.study import Estimate, Option, Step
from cajun_cards.coach.suits import canonical, inverse, renamed, renamed_view
from cajun_cards.engine.cards import SUITS
from cajun_cards.engine.view import View

_TO_RANK = 0.5
"""The share of the expert's usual effort."""
_BLOCKS, _LEAST_BLOCKS = 410, 10
"""For each move that a hint measures: at effort 1, and at any."""
_CHAINS = 10
"""Each walks the unseen cards afresh, since one may linger long over where a Pedro lies."""


def ranked_steps(view: View, effort: float, seed: int) -> list[Step]:
    """The steps worth a look, with the expert's own first. No two keep the same cards."""
    coach = COACHES[view.rules.game]
    renaming = canonical(view, coach.renamings)
    standard, steps = renamed_view(view, renaming), dict[frozenset[object], Step]()
    for one in Expert(seed, _TO_RANK * effort).shortlist(standard):
        step = coach.step(standard, one.move)
        steps.setdefault(frozenset(step), renamed(step, inverse(renaming)))
    return list(steps.values())


class Samples:
    """Play-outs of some steps. Steps that are tried together are tried on the same worlds."""

    def __init__(self, view: View, steps: Sequence[Step], effort: float, seed: int) -> None:
        self._view, self._steps, self._coach = view, list(steps), COACHES[view.rules.game]
        renaming = canonical(view, self._coach.renamings)
        standard, tried = renamed_view(view, renaming), renamed(tuple(steps), renaming)
        self._blocks = max(_LEAST_BLOCKS, int(effort * _BLOCKS))
        chains = min(_CHAINS, self._blocks // _LEAST_BLOCKS + 1)
        self._searches = [self._coach.search(standard, tried) for _ in range(chains)]
        self._rng, self.tolerance = rng_for(seed + 1, standard), self._searches[0].tolerance
        suits = {str(renamed(suit, renaming)): str(suit) for suit in SUITS}
        self._names = [suits.get(name, name) for name in self._searches[0].figures]
        self._results: dict[tuple[Step, ...], NdArray] = {}
        """For steps tried together, the figures by chain, block and step."""

    def extend(self, steps: Sequence[Step], share: float) -> None:
        """Try some steps together, until they have had this share of a hint's samples."""
        results = [self._results[key]] if (key := tuple(steps)) in self._results else []
        wanted = int(max(_LEAST_BLOCKS, share * self._blocks) / len(self._searches))
        if (more := wanted - sum(one.shape[1] for one in results)) > 0:
            tried = np.array([self._steps.index(step) for step in steps])
            runs = [one.run(tried, more, self._rng.getrandbits(32)) for one in self._searches]
            self._results[key] = np.concatenate([*results, np.array(runs)], axis=1)

    def options(self, steps: Sequence[Step], best: Step) -> list[Option]:
        """Steps that were tried together, each set against one of them."""
        blocks = dict(zip(steps, np.moveaxis(self._results[tuple(steps)], 2, 0), strict=True))
        figures = {step: self._estimates(own) for step, own in blocks.items()}
        bias = {step: self._coach.bias(self._view, step[0], figures[step]) for step in steps}
        return [
            Option(step, figures[step], _less(self._estimates(blocks[best] - own), gap))
            for step, own in blocks.items()
            for gap in [bias[best] - bias[step]]
        ]

    def _estimates(self, chains: NdArray) -> dict[str, Estimate]:
        # Each world is a few steps from the last, so chains may differ more than blocks imply.
        parts = np.concatenate(chains), chains.mean(axis=1)
        errors = np.maximum(*(one.std(axis=0, ddof=1) / sqrt(len(one)) for one in parts))
        found = map(Estimate, chains.mean(axis=(0, 1)).tolist(), errors.tolist())
        return dict(zip(self._names, found, strict=True))


def _less(gaps: Mapping[str, Estimate], bias: float) -> dict[str, Estimate]:
    fixed = {name: Estimate(gaps[name].mean - bias, gaps[name].error) for name in ("value", "gain")}
    return {**gaps, **fixed}
