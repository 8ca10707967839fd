"""Elo ratings from a round robin, with 95% intervals."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from cajun_cards.arena.figures import Estimate

Floats = NDArray[np.float64]
Pairing = tuple[int, int]

_ELO = 400 / np.log(10)
_RESAMPLES = 1000
_PRIOR = 0.5
"""Groups that each side of a pairing is given as won, so that a clean sweep is not certainty."""
_NEWTON_STEPS = 30


def ratings(
    bots: int, pairings: Sequence[Pairing], rounds: Sequence[Sequence[float]], seed: int
) -> list[Estimate]:
    """Bradley-Terry ratings that average 0. A round has the first bot's share of each pairing.

    The intervals are a Bayesian bootstrap's, over whole rounds: their pairings share their decks.
    """
    if not rounds:
        return [Estimate(mean=None, low=None, high=None) for _ in range(bots)]
    shares = np.array(rounds)
    signs = np.zeros((len(pairings), bots))
    for row, (first, second) in zip(signs, pairings, strict=True):
        row[first], row[second] = 1, -1
    means = _fit(signs, shares.sum(0) + _PRIOR, (1 - shares).sum(0) + _PRIOR)
    if len(rounds) < 2:
        return [Estimate(mean=float(mean), low=None, high=None) for mean in means]
    rng = np.random.default_rng(abs(seed))
    won, lost = rng.gamma(_PRIOR, size=(2, _RESAMPLES, len(pairings)))
    for share in shares:
        weights = rng.exponential(size=(_RESAMPLES, 1))
        won += weights * share
        lost += weights * (1 - share)
    lows, highs = np.quantile(_fit(signs, won, lost), [0.025, 0.975], axis=0)
    return [
        Estimate(mean=float(mean), low=float(low), high=float(high))
        for mean, low, high in zip(means, lows, highs, strict=True)
    ]


def _fit(signs: Floats, won: Floats, lost: Floats) -> Floats:
    """The likeliest ratings for each row of results, by Newton's method."""
    strengths = np.zeros((*won.shape[:-1], signs.shape[1]))
    for _ in range(_NEWTON_STEPS):
        chance = 1 / (1 + np.exp(-strengths @ signs.T))
        gradient = (won - (won + lost) * chance) @ signs
        hessian = signs.T @ (((won + lost) * chance * (1 - chance))[..., None] * signs)
        step = np.linalg.solve(hessian + 1, gradient[..., None])[..., 0]  # the 1 pins their mean
        longest = np.abs(step).max(axis=-1, keepdims=True)
        strengths += step / np.maximum(longest, 1)
        if longest.max() < 1e-6:
            break
    return np.asarray(strengths * _ELO, dtype=np.float64)
