"""Random play through the public API, beside OpenSpiel's euchre driven from Python.

A move is a player's decision: the cards that OpenSpiel deals as actions are not counted. Each rate
is measured twice, with the time to start, shuffle and deal on both sides, and without it on either.
Times are CPU times. The contenders take turns in short rounds, and a share is the median of the
rounds' own ratios, so that a busy machine does not decide it.
"""

import argparse
import platform
import random
import statistics
from collections.abc import Callable
from functools import partial
from time import process_time

import pyspiel

import cajun_cards as cc

PRESETS = ("booray", "bourre-family", "bourre-classic", "pedro")
HANDS = 10
BATCH = 20
"""How many hands are dealt before the clock starts, where dealing is not timed."""
EUCHRE = pyspiel.load_game("euchre")
EUCHRE_DEAL = 22
"""The chance actions that open each hand: the dealer, twenty cards and the one turned up."""

Contender = Callable[[random.Random], tuple[int, float]]
"""Plays some hands, and gives the moves made and the seconds taken."""


def cajun(preset: str, rng: random.Random) -> tuple[int, float]:
    moves, start = 0, process_time()
    for _ in range(BATCH // HANDS):
        game = cc.new_game(preset, seed=rng.getrandbits(32), hands=HANDS)
        while not game.over:
            game.deal()
            while game.turn is not None:
                game.play(rng.choice(game.legal_moves()))
                moves += 1
    return moves, process_time() - start


def euchre(rng: random.Random) -> tuple[int, float]:
    """Asking which actions are chance would slow it, so those are subtracted afterwards."""
    actions, start = 0, process_time()
    for _ in range(BATCH):
        state = EUCHRE.new_initial_state()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
            actions += 1
    return actions - BATCH * EUCHRE_DEAL, process_time() - start


def cajun_dealt(preset: str, rng: random.Random) -> tuple[int, float]:
    games = [cc.new_game(preset, seed=rng.getrandbits(32), hands=HANDS) for _ in range(BATCH)]
    for game in games:
        game.deal()
    moves, start = 0, process_time()
    for game in games:
        while game.turn is not None:
            game.play(rng.choice(game.legal_moves()))
            moves += 1
    return moves, process_time() - start


def euchre_dealt(rng: random.Random) -> tuple[int, float]:
    states = [EUCHRE.new_initial_state() for _ in range(BATCH)]
    for state in states:
        while state.is_chance_node():
            state.apply_action(rng.choice(state.legal_actions()))
        assert state.move_number() == EUCHRE_DEAL
    moves, start = 0, process_time()
    for state in states:
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
            moves += 1
    return moves, process_time() - start


def rate(play: Contender, rng: random.Random, seconds: float) -> float:
    moves, spent = 0, 0.0
    while spent < seconds:
        made, taken = play(rng)
        moves, spent = moves + made, spent + taken
    return moves / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=60)
    parser.add_argument("--seconds", type=float, default=0.02, help="the length of a round")
    options = parser.parse_args()

    print(f"Python {platform.python_version()}, {platform.machine()}; median of the rounds")
    rng = random.Random(1)
    for title, theirs, ours in ("timed", euchre, cajun), ("not timed", euchre_dealt, cajun_dealt):
        players = {"euchre": theirs} | {preset: partial(ours, preset) for preset in PRESETS}
        rounds = [
            {name: rate(play, rng, options.seconds) for name, play in players.items()}
            for _ in range(options.rounds)
        ]
        print(f"Dealing {title}")
        for name in players:
            moves = statistics.median(one[name] for one in rounds)
            share = statistics.median(one[name] / one["euchre"] for one in rounds)
            print(f"  {name:16}{moves:10,.0f} moves/s  {share:.2f} of euchre")


if __name__ == "__main__":
    main()
