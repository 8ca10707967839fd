"""The race to the target: a team's chance of winning the game from any score."""

from functools import cache, lru_cache
from math import sqrt

import numpy as np

from cajun_cards.bots.expert.policy import fitted
from cajun_cards.bots.jit import Grid
from cajun_cards.games.pedro.rules import PedroRules
from cajun_cards.games.pedro.scoring import ALL_POINTS, NO_TEAM, score_hand, winning_team

_FAR = 110
"""The most points to go that are worked out. A longer race is scaled down to fit."""
_ROUNDS = 40
_RARE = 1e-4
_A_POINT = 0.0004
"""What a point is worth beyond the race, so that a game as good as over is still played well."""


def _changes(bidders: int, bid: int, taken: int, double: bool) -> tuple[int, int]:
    own, other = score_hand(bid, taken, double)
    return (other, own) if bidders else (own, other)


@cache
def _chances(double: bool) -> Grid:
    """By the points that each team needs, the chance of the team that is about to bid first."""
    outcomes, edge = fitted()["pedro_outcomes"], 2 * ALL_POINTS
    usual = [tuple(map(int, key)) for key in np.argwhere(outcomes > _RARE)]
    total = sum(outcomes[key] for key in usual)
    chances = np.full((_FAR, _FAR), 0.5, np.float32)
    for _ in range(_ROUNDS):
        # After a hand the other team bids first. The margins stand for a team that is home.
        after = np.pad(1 - chances.T, (edge, ALL_POINTS), mode="edge")
        after[:edge], after[:, :edge] = 1, 0
        chances = np.zeros_like(chances)
        for bidders, bid, taken in usual:
            after[:edge, :edge] = bidders == 0
            first, second = (edge - change for change in _changes(bidders, bid, taken, double))
            chances += outcomes[bidders, bid, taken] / total * after[first:, second:][:_FAR, :_FAR]
    return chances


def _chance_between_hands(needs: tuple[int, int], double: bool) -> float:
    """The chance of the team that has just bid first, and so is about to bid second."""
    mean, scaled = sum(needs) / 2, [float(need) for need in needs]
    if max(needs) > _FAR and mean > 0.7 * _FAR:
        # A lead counts against the spread of what is to come, which grows as a square root.
        scaled = [0.7 * _FAR + (need - mean) * sqrt(0.7 * _FAR / mean) for need in needs]
    first, second = (min(_FAR, max(1, need)) - 1 for need in scaled)
    rows, row = _chances(double)[int(second) :][:2, int(first) :][:, :2], second % 1
    ends = rows[0] + row * (rows[-1] - rows[0])  # a scaled need falls between whole points
    return 1 - float(ends[0] + first % 1 * (ends[-1] - ends[0]))


@lru_cache(maxsize=256)
def stakes(rules: PedroRules, scores: tuple[int, int], last_hand: bool, team: int) -> Grid:
    """For each bidding team, bid and points taken: a team's value, gain and chance of the game.

    Team 0 is the one that bids first in this hand.
    """
    table = np.zeros((2, ALL_POINTS + 1, ALL_POINTS + 1, 3))
    for bidders, bid, taken in np.ndindex(table.shape[:3]):
        changes = _changes(bidders, bid, taken, rules.double_fourteen)
        first, second = scores[0] + changes[0], scores[1] + changes[1]
        home = winning_team(first, second, bidders, rules.target)
        if home != NO_TEAM:
            chance = float(home == 0)
        elif last_hand:
            chance = 0.5 if first == second else float(first > second)
        else:
            needs = (rules.target - first, rules.target - second)
            chance = _chance_between_hands(needs, rules.double_fourteen)
        gain = changes[team] - changes[1 - team]
        chance = 1 - chance if team else chance
        table[bidders, bid, taken] = (chance + _A_POINT * gain, gain, chance)
    return table
