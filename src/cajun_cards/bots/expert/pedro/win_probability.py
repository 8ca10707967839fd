"""A team's chance of winning the game from any score."""

from functools import cache, lru_cache
from math import sqrt

import numpy as np

from cajun_cards.bots.expert.policy import fitted
from cajun_cards.bots.jit import NdArray
from cajun_cards.games.pedro.deal import ALL_POINTS
from cajun_cards.games.pedro.int_rules import int_rules
from cajun_cards.games.pedro.ladder import (
    BID_RANKS,
    Ladder,
    is_made,
    points_lost,
    points_won,
    score_hand,
)
from cajun_cards.games.pedro.rules import PedroRules
from cajun_cards.games.pedro.scoring import NO_TEAM, winning_team

_FAR = 110
"""The most points to go that are worked out. A longer game is scaled down to fit."""
_ROUNDS = 40
_RARE = 1e-4
_A_POINT = 0.0004
"""What a point is worth for itself, so that a game as good as over is still played well."""


def _changes(bidders: int, bid: int, taken: int, ladder: Ladder) -> tuple[int, int]:
    own, other = score_hand(ladder, bid, taken)
    return (other, own) if bidders else (own, other)


@cache
def _chances(ladder: Ladder) -> NdArray:
    """By the points that each team needs, the chance of the team that is about to bid first."""
    outcomes = fitted()["pedro_outcomes"]
    edge = points_won(ladder, ladder.top, ALL_POINTS)
    usual = [tuple(map(int, key)) for key in np.argwhere(outcomes > _RARE)]
    total = sum(outcomes[key] for key in usual)
    chances = np.full((_FAR, _FAR), 0.5, np.float32)
    for _ in range(_ROUNDS):
        # After a hand the other team bids first. The margins stand for a team that is home.
        after = np.pad(1 - chances.T, (edge, points_lost(ladder.top)), mode="edge")
        after[:edge], after[:, :edge] = 1, 0
        chances = np.zeros_like(chances)
        for bidders, bid, taken in usual:
            after[:edge, :edge] = bidders == 0
            first, second = (edge - change for change in _changes(bidders, bid, taken, ladder))
            chances += outcomes[bidders, bid, taken] / total * after[first:, second:][:_FAR, :_FAR]
    return chances


def _chance_between_hands(needs: tuple[int, int], ladder: Ladder) -> float:
    """The chance of the team that has just bid first, and so is about to bid second."""
    mean, scaled = sum(needs) / 2, [float(need) for need in needs]
    if max(needs) > _FAR and mean > 0.7 * _FAR:
        # A lead counts against the spread of what is to come, which grows as a square root.
        scaled = [0.7 * _FAR + (need - mean) * sqrt(0.7 * _FAR / mean) for need in needs]
    first, second = (min(_FAR, max(1, need)) - 1 for need in scaled)
    rows, row = _chances(ladder)[int(second) :][:2, int(first) :][:, :2], second % 1
    ends = rows[0] + row * (rows[-1] - rows[0])  # a scaled need falls between whole points
    return 1 - float(ends[0] + first % 1 * (ends[-1] - ends[0]))


@lru_cache(maxsize=256)
def payoffs(rules: PedroRules, scores: tuple[int, int], last_hand: bool, team: int) -> NdArray:
    """For each bidding team, bid and points taken: a team's value, gain and chance of the game.

    Team 0 is the one that bids first in this hand.
    """
    # The lowest bids change no score, so rules that differ in them share one table of chances.
    ladder = int_rules(rules).ladder._replace(lowest=1, forced=1)
    table = np.zeros((2, BID_RANKS, ALL_POINTS + 1, 3))
    for bidders, bid, taken in np.ndindex(table.shape[:3]):
        changes = _changes(bidders, bid, taken, ladder)
        first, second = scores[0] + changes[0], scores[1] + changes[1]
        home = winning_team(int_rules(rules), first, second, bidders, is_made(bid, taken))
        if home != NO_TEAM:
            chance = float(home == 0)
        elif last_hand:
            chance = 0.5 if first == second else float(first > second)
        else:
            needs = (rules.target - first, rules.target - second)
            chance = _chance_between_hands(needs, ladder)
        gain = changes[team] - changes[1 - team]
        chance = 1 - chance if team else chance
        table[bidders, bid, taken] = (chance + _A_POINT * gain, gain, chance)
    return table
