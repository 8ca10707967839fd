"""The expert's speed: random playouts beside OpenSpiel's, the solver, and start-up."""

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
from cajun_cards.bots.expert.bourre import encoding as bourre_encoding
from cajun_cards.bots.expert.bourre import table as bourre
from cajun_cards.bots.expert.pedro import encoding as pedro_encoding
from cajun_cards.bots.expert.pedro import solver
from cajun_cards.bots.expert.pedro import table as pedro
from cajun_cards.bots.expert.policy import roll
from cajun_cards.bots.expert.rollout import DONE
from cajun_cards.bots.jit import blank, blanks
from cajun_cards.engine.bits import lowest
from cajun_cards.engine.cards import mask_of

DEALS = 20
FIRST_MOVE = """
import cajun_cards as cc
game = cc.new_game({preset!r}, seed=1)
game.deal()
cc.bot("expert").choose(game.view(game.turn))
"""


@numba.njit
def bourre_playouts(tables: Any, count: int) -> int:
    dice, tricks = 1, 0
    for _ in range(count):
        tables[1] = tables[0]
        table = tables[1]
        while table.phase != DONE:
            dice = roll(dice)
            card = bourre.any_card(bourre.legal_cards(table, table.held[table.turn]), dice)
            bourre.play(table, lowest(card))
        tricks += table.won[0]
    return tricks


@numba.njit
def solve(brain: Any, table: Any) -> int:
    solver.take_up(brain, table)
    return solver.solve(brain, table)


def bourre_at_first_lead(seed: int) -> Any:
    game, tables = cc.new_game("booray", seed=seed, players=4, dealer=3), blanks(bourre.Table, 2)
    game.deal()
    table = tables[0]
    bourre_encoding.set_up(table, game.view(None))
    table.held[:4] = [mask_of(game.view(seat).hand) for seat in range(4)]
    table.phase, table.declared, table.stayers = bourre.PLAYING, 4, 0b1111
    return tables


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
        tables, count, start = bourre_at_first_lead(seed), 300_000, time.process_time()
        bourre_playouts(tables, count)
        ours.append(count / (time.process_time() - start))
    base, rate = statistics.median(theirs), statistics.median(ours)
    print(f"Playouts a second: {rate:,.0f}, against {base:,.0f}: {rate / base:.1f}× (target 10×)")


def solving(preset: str) -> None:
    brain, regular, times = blank(solver.Solver), cc.bot("regular"), []
    for seed in range(1001):
        game, table = cc.new_game(preset, seed=seed, dealer=3), blank(pedro.Table)
        game.deal()
        while (view := game.view(game.turn)).phase != "play":
            game.play(regular.choose(view))
        pedro_encoding.set_up(table, view, (0, 1, 2, 3))
        table.phase, table.turn, table.trump = pedro.PLAYING, view.turn, view.trump.number
        hands = (mask_of(game.view(seat).hand) for seat in range(4))
        table.held[:] = [pedro.buried_down(hand, view.trump.number) for hand in hands]
        start = time.perf_counter()
        solve(brain, table)
        times.append(1000 * (time.perf_counter() - start))
    mean, most = statistics.mean(times[1:]), max(times[1:])
    print(f"Solving {preset}: {mean:.3f} ms on average (target 0.5), {most:.1f} ms at most")


def start_up(preset: str) -> None:
    with tempfile.TemporaryDirectory() as cache:
        command = [sys.executable, "-c", FIRST_MOVE.format(preset=preset)]
        times = []
        for _ in range(4):
            start = time.perf_counter()
            subprocess.run(command, env=os.environ | {"NUMBA_CACHE_DIR": cache}, check=True)
            times.append(time.perf_counter() - start)
    cold, warm = times[0], statistics.median(times[1:])
    print(f"First move of {preset}: {cold:.1f} s cold (target 20), {warm:.2f} s warm (target 1.5)")


if __name__ == "__main__":
    playouts()
    for name in ("pedro", "pedro-houma"):
        solving(name)
    for name in ("booray", "pedro"):
        start_up(name)
