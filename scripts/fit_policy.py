"""Fit the expert's policy by self-play, and write it to bots/expert/policy.npz.

    python scripts/fit_policy.py pedro --hands 2500000
    python scripts/fit_policy.py bourre --hands 5000000

Hands are dealt under random house rules and stakes. At some decisions every option is played out,
and the policy moves toward those that did better: policy gradient, with Adam. An entropy bonus
starts high and fades, so that no move is given up on early.
"""

import argparse
import time
from collections.abc import Callable
from math import log
from random import randint, random, seed
from typing import Any

import numba
import numpy as np
from training.shuffling import dealt

from cajun_cards.bots.expert.bourre import features as bourre_features
from cajun_cards.bots.expert.pedro import features as pedro_features
from cajun_cards.bots.expert.policy import (
    FITTED,
    HIDDEN,
    MOST_MOVE_FEATURES,
    ROWS,
    Policy,
    sample_move,
)
from cajun_cards.bots.expert.rollout import make_rollout
from cajun_cards.bots.expert.simd import WIDTH
from cajun_cards.bots.jit import Array, NdArray, compiled, new_record, new_records
from cajun_cards.bots.jit.bourre import deal, phases
from cajun_cards.bots.jit.kernels import register_marked
from cajun_cards.bots.jit.rng import new_rng, next_random
from cajun_cards.bots.states.bourre import state as bourre
from cajun_cards.bots.states.pedro import state as pedro
from cajun_cards.engine.bits import WHOLE_DECK, lowest, suit_of
from cajun_cards.games.bourre.int_rules import MATCH_POT
from cajun_cards.games.pedro.deal import ALL_POINTS, DEALT, SEATS, STOCK_SIZE
from cajun_cards.games.pedro.ladder import BID_RANKS

HANDS_A_STEP = 200
EXPLORED = 0.4
"""The share of decisions at which every option is played out."""


@compiled
def deal_pedro(state: pedro.State) -> float:
    """Deal under random rules, and give the size of a result that counts as 1."""
    rules, ladder = state.rules, state.rules.ladder
    ladder.lowest = ladder.forced = randint(6, 7) if random() < 0.95 else randint(1, 9)
    rules.follow = 0 if random() < 0.6 else randint(1, 2)
    rules.holder_keeps_deuce = random() < 0.85
    ladder.top, ladder.top_plain = ALL_POINTS, ALL_POINTS - (random() < 0.85)
    deck = WHOLE_DECK
    for place in range(SEATS):
        state.held[place] = dealt(deck, DEALT)
        deck ^= state.held[place]
    for at in range(STOCK_SIZE):
        state.stock[at] = lowest(dealt(deck, 1))
        deck ^= 1 << state.stock[at]
    return 10.0


@compiled
def deal_bourre(state: bourre.State) -> float:
    style, mixed = randint(0, 4), random() < 0.2
    rules = state.rules
    family, classic = style >= 3, style == 2
    state.places = randint(2, 8) if random() < 0.7 else 5
    rules.hand_size = 4 if mixed and random() < 0.3 else 5
    rules.max_draw = randint(0, 5) if mixed and random() < 0.5 else 5
    rules.must_trump = random() < 0.5 if mixed else not family
    rules.must_beat = random() < 0.5 if mixed else not family
    rules.need_trump = random() < 0.5 if mixed else family
    rules.cinch = randint(0, 2) if mixed else 0 if family else 2 if classic else 1
    rules.dealers_card = family or classic
    rules.draw_at_once = rules.dealer_plays_ace = classic
    rules.widow, rules.ante_waivers = family, not family
    state.for_sale = deal.has_widow(rules, state.places)
    ante = 4
    state.pot = ante * state.places * (1 if random() < 0.55 else randint(2, 4))
    rules.penalty = 5 * ante if family else MATCH_POT
    rules.widow_price = randint(0, 3 * ante) if mixed else ante
    rules.stay_fee = randint(0, 2 * ante) if mixed and random() < 0.4 else 0
    state.waiver = 0 if family else ante
    deck = WHOLE_DECK
    for place in range(state.places):
        state.chips[place] = randint(0, state.pot) if random() < 0.05 else 1000
        state.held[place] = dealt(deck, rules.hand_size)
        deck ^= state.held[place]
    state.widow = dealt(deck, rules.hand_size if state.for_sale else 0)
    deck ^= state.widow
    turned = dealt(state.held[state.places - 1] if rules.dealers_card else deck, 1)
    state.turned, state.trump = lowest(turned), suit_of(lowest(turned))
    state.gone = deal.set_aside(rules, state.turned)
    state.stock = deck & ~turned
    return float(state.pot)


@compiled
def add_gradient(
    policy: Policy, results: NdArray, entropy_bonus: float, gradient: NdArray, back: NdArray
) -> None:
    """Add to `gradient` the way that each weight should move, given each option's result."""
    usual = 0.0
    for choice in range(policy.options):
        results[choice] -= entropy_bonus * log(policy.probs[choice] + 1e-6)
        usual += policy.probs[choice] * results[choice]
    for k in range(WIDTH):
        back[k] = 0
    for choice in range(policy.options):
        pull = policy.probs[choice] * (results[choice] - usual)
        for at in range(policy.move_features if policy.probs[choice] > 1e-4 else 0):
            row = policy.move_feature_row[MOST_MOVE_FEATURES * choice + at]
            for k in range(WIDTH):
                gradient[row * WIDTH + k] += pull * policy.cells[HIDDEN * WIDTH + k]
                back[k] += pull * policy.cells[row * WIDTH + k]
    for k in range(WIDTH):
        back[k] *= policy.cells[HIDDEN * WIDTH + k] > 0
    for at in range(policy.features):
        for k in range(WIDTH):
            gradient[policy.feature_row[at] * WIDTH + k] += back[k]


def trainer(
    deal_hand: Any, apply_policy: Any, apply_move: Any, result: Any, done: int
) -> Callable[..., None]:
    rollout = make_rollout("fitting", apply_policy, apply_move, done)

    @numba.njit(fastmath=True)
    def self_play(
        states: Array[Any],
        ended: Array[Any],
        policy: Policy,
        other: Policy,
        entropy_bonus: float,
        gradient: NdArray,
    ) -> None:
        results, back = np.zeros(16), np.zeros(WIDTH, np.float32)
        for hand in range(len(ended)):
            states[1] = states[0]
            state = states[1]
            scale, state.rng = deal_hand(state), new_rng()
            while state.phase != done:
                apply_policy(state, state.held[state.turn], policy)
                if policy.options > 1 and random() < EXPLORED:
                    for choice in range(policy.options):
                        results[choice] = 0
                        if policy.probs[choice] > 0:
                            states[2] = states[1]
                            apply_move(states[2], policy.move[choice])
                            rollout(states[2], other)
                            results[choice] = result(states[2], state.turn) / scale
                    add_gradient(policy, results, entropy_bonus, gradient, back)
                state.rng = next_random(state.rng)
                apply_move(state, sample_move(policy, state.rng))
            ended[hand] = states[1]

    return self_play


GAMES = {
    "pedro": (
        pedro.State,
        (deal_pedro, pedro_features.apply_policy, pedro.apply_move, pedro.gain, pedro.DONE),
    ),
    "bourre": (
        bourre.State,
        (deal_bourre, bourre_features.apply_policy, bourre.apply_move, bourre.worth, phases.DONE),
    ),
}


def fit(game: str, hands: int) -> dict[str, NdArray]:
    kind, parts = GAMES[game]
    self_play, size = trainer(*parts), ROWS * WIDTH
    register_marked()
    numba.njit(lambda: seed(1))()
    weights = np.random.default_rng(1).normal(0, 0.05, size).astype(np.float32)
    mean, square, gradient = (np.zeros(size, np.float32) for _ in range(3))
    states: Any = new_records(kind, 3)
    ended: Any = new_records(kind, HANDS_A_STEP)
    policies: Any = (new_record(Policy), new_record(Policy))
    outcomes = np.zeros((2, BID_RANKS, ALL_POINTS + 1), np.float32)
    steps = hands // HANDS_A_STEP
    for step in range(1, steps + 1):
        done = step / steps
        if step % max(1, steps // 10) == 0:
            print(f"{done:.0%} after {time.process_time():.0f} s", flush=True)
        for policy in policies:
            policy.cells[:size] = weights
        gradient[:] = 0
        self_play(states, ended, *policies, 0.2 * 0.05 ** min(1, 1.3 * done), gradient)
        mean += 0.1 * (gradient - mean)
        square += 0.005 * (gradient**2 - square)
        rate = 0.004 * min(1, step / 200, 1.6 * (1.01 - done))
        weights += rate * mean / (np.sqrt(square / (1 - 0.995**step)) + 0.05)
        if game == "pedro" and done > 0.9:
            bidders = ended["bidder"] & 1
            taken = ended["points"][np.arange(HANDS_A_STEP), bidders]
            np.add.at(outcomes, (bidders, ended["bid"], taken), 1)
    fitted = {game: np.where(square > 0, weights, 0).astype(np.float16).reshape(ROWS, WIDTH)}
    return fitted | ({"pedro_outcomes": outcomes / outcomes.sum()} if game == "pedro" else {})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--hands", type=int, required=True)
    options = parser.parse_args()
    fitted = fit(options.game, options.hands)
    np.savez_compressed(FITTED, **((dict(np.load(FITTED)) if FITTED.exists() else {}) | fitted))


if __name__ == "__main__":
    main()
