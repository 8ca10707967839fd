"""Random play through the public API, beside OpenSpiel's euchre driven from Python.

A move is a player's decision. Starting, shuffling and dealing are timed but not counted. OpenSpiel
deals each card as an action of its own, so its rate with those counted is shown too. The
contenders take turns in short rounds, so that a busy machine slows them all alike.
"""

import argparse
import platform
import random
import statistics
import time
from collections.abc import Callable
from functools import partial

import pyspiel

import cajun_cards as cc

PRESETS = ("booray", "bourre-family", "bourre-classic", "pedro")


def cajun(preset: str, rng: random.Random) -> int:
    """Play one game of up to ten hands, and count its moves."""
    game = cc.new_game(preset, seed=rng.getrandbits(32), hands=10)
    moves = 0
    while not game.over:
        game.deal()
        while game.turn is not None:
            game.play(rng.choice(game.legal_moves()))
            moves += 1
    return moves


def euchre(game: pyspiel.Game, rng: random.Random) -> int:
    """Play one hand in the quickest way, and count its actions, dealt cards among them."""
    state = game.new_initial_state()
    actions = 0
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
        actions += 1
    return actions


def share_of_decisions(game: pyspiel.Game, rng: random.Random) -> float:
    """How many of euchre's actions are a player's. Asking while timing would slow it."""
    decisions = []
    for _ in range(2000):
        state = game.new_initial_state()
        while not state.is_terminal():
            decisions.append(not state.is_chance_node())
            state.apply_action(rng.choice(state.legal_actions()))
    return statistics.mean(decisions)


def rate(play: Callable[[], int], seconds: float) -> float:
    moves, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        moves += sum(play() for _ in range(5))
    return moves / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=40)
    parser.add_argument("--seconds", type=float, default=0.1, help="the length of a round")
    options = parser.parse_args()

    rng, game = random.Random(1), pyspiel.load_game("euchre")
    players = {"euchre": partial(euchre, game, rng)}
    players |= {preset: partial(cajun, preset, rng) for preset in PRESETS}
    rounds = [
        {name: rate(play, options.seconds) for name, play in players.items()}
        for _ in range(options.rounds)
    ]
    medians = {name: statistics.median(one[name] for one in rounds) for name in players}
    actions = medians["euchre"]
    moves = actions * share_of_decisions(game, rng)

    print(f"Python {platform.python_version()}, {platform.machine()}; median of the rounds")
    print(f"{'OpenSpiel euchre':18}{moves:9,.0f} moves/s ({actions:,.0f} counting dealt cards)")
    for preset in PRESETS:
        ours = medians[preset]
        print(
            f"{preset:18}{ours:9,.0f} moves/s  {ours / moves:.2f} of euchre ({ours / actions:.2f})"
        )


if __name__ == "__main__":
    main()
