"""The expert's speed: random playouts beside OpenSpiel's, and start-up."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from typing import Any

import numba
import numpy as np
import pyspiel

import cajun_cards as cc
from cajun_cards.bots.jit import new_records
from cajun_cards.bots.jit.native import register_marked
from cajun_cards.bots.jit.rng import next_random
from cajun_cards.bots.states.bourre import encoding as bourre_encoding
from cajun_cards.bots.states.bourre import state as bourre
from cajun_cards.engine.bits import lowest
from cajun_cards.engine.cards import mask_of
from cajun_cards.games.bourre.phases import DONE, PLAYING

register_marked()

DEALS = 20
# `choose` would skip the search, and so the compiling, where the network is sure.
FIRST_MOVE = """
import cajun_cards as cc
game = cc.new_game({preset!r}, seed=1)
game.deal()
cc.bot("expert").analyze(game.view(game.turn))
"""


@numba.njit
def bourre_playouts(states: Any, count: int) -> int:
    rng, tricks = 1, 0
    for _ in range(count):
        states[1] = states[0]
        state = states[1]
        while state.phase != DONE:
            rng = next_random(rng)
            card = bourre.any_card(bourre.legal_cards(state, state.held[state.turn]), rng)
            bourre.play(state, lowest(card))
        tricks += state.won[0]
    return tricks


def bourre_at_first_lead(seed: int) -> Any:
    game, states = (
        cc.new_game("booray", seed=seed, players=4, dealer=3),
        new_records(bourre.State, 2),
    )
    game.deal()
    state = states[0]
    bourre_encoding.set_up(state, game.view(None))
    state.held[:4] = [mask_of(game.view(seat).hand) for seat in range(4)]
    state.phase, state.declared, state.stayers = PLAYING, 4, 0b1111
    return states


def oh_hell_at_first_lead(game: Any, rng: np.random.Generator) -> Any:
    state, bids = game.new_initial_state(), 0
    while bids < 4:
        bids += not state.is_chance_node()
        state.apply_action(rng.choice(state.legal_actions()))
    return state


def playouts() -> None:
    game = pyspiel.load_game("oh_hell", {"players": 4, "num_tricks_fixed": 5})
    rng, theirs, ours = np.random.default_rng(1), [], []
    bourre_playouts(bourre_at_first_lead(0), 1)
    for seed in range(DEALS):
        state, count = oh_hell_at_first_lead(game, rng), 30_000
        evaluator = pyspiel.RandomRolloutEvaluator(count, seed)
        searcher = pyspiel.MCTSBot(game, evaluator, 2.0, 1, 100, False, seed, False)
        start = time.process_time()
        searcher.mcts_search(state)
        theirs.append(count / (time.process_time() - start))
        states, count, start = bourre_at_first_lead(seed), 300_000, time.process_time()
        bourre_playouts(states, count)
        ours.append(count / (time.process_time() - start))
    base, rate = statistics.median(theirs), statistics.median(ours)
    print(f"Playouts a second: {rate:,.0f}, against {base:,.0f}: {rate / base:.1f}×")


def start_up(preset: str) -> None:
    with tempfile.TemporaryDirectory() as cache:
        command = [sys.executable, "-c", FIRST_MOVE.format(preset=preset)]
        times = []
        for _ in range(4):
            start = time.perf_counter()
            subprocess.run(command, env=os.environ | {"NUMBA_CACHE_DIR": cache}, check=True)
            times.append(time.perf_counter() - start)
    cold, warm = times[0], statistics.median(times[1:])
    print(f"First move of {preset}: {cold:.1f} s cold, {warm:.2f} s warm")


if __name__ == "__main__":
    playouts()
    for name in ("booray", "pedro"):
        start_up(name)
