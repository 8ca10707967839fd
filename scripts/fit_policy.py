"""Fit the expert's instinct by self-play, and write it to bots/expert/policy.npz.

    python scripts/fit_instinct.py pedro --hands 2500000
    python scripts/fit_instinct.py bourre --hands 5000000

Hands are dealt under random house rules and stakes. At some decisions every option is played out,
and the odds are nudged towards those that did better: policy gradient, with Adam. A reward for
keeping options open starts high and fades, so that no move is given up on early.
"""

import argparse
import time
from collections.abc import Callable
from math import log
from random import randint, random, seed
from typing import Any

import numba
import numpy as np

from cajun_cards.bots.expert.bourre import features as bourre_noticing
from cajun_cards.bots.expert.bourre import table as bourre
from cajun_cards.bots.expert.pedro import features as pedro_noticing
from cajun_cards.bots.expert.pedro import table as pedro
from cajun_cards.bots.expert.policy import (
    FITTED,
    GIST,
    MOST_TRAITS,
    ROWS,
    Mind,
    fresh_dice,
    pick,
    roll,
)
from cajun_cards.bots.expert.rollout import DONE, player
from cajun_cards.bots.expert.simd import WIDTH
from cajun_cards.bots.jit import Grid, Row, blank, blanks, compiled
from cajun_cards.engine.bits import WHOLE_DECK, lowest, suit_of
from cajun_cards.games.bourre import settlement
from cajun_cards.games.pedro.rules import DEALT, SEATS

HANDS_A_STEP = 200
STUDIED = 0.4
"""The share of decisions at which every option is played out."""


@compiled
def dealt(deck: int, count: int) -> int:
    cards = 0
    for _ in range(count):
        cards |= bourre.any_card(deck & ~cards, fresh_dice())
    return cards


@compiled
def deal_pedro(table: pedro.Table) -> float:
    """Deal under random rules, and give the size of a result that counts as 1."""
    table.min_bid = table.forced_bid = randint(6, 7) if random() < 0.95 else randint(1, 9)
    table.follow = 0 if random() < 0.6 else randint(1, 2)
    table.holder_keeps_deuce, table.double_fourteen = random() < 0.85, random() < 0.85
    deck = WHOLE_DECK
    for place in range(SEATS):
        table.held[place] = dealt(deck, DEALT)
        deck ^= table.held[place]
    for at in range(pedro.STOCK_SIZE):
        table.stock[at] = lowest(dealt(deck, 1))
        deck ^= 1 << table.stock[at]
    return 10.0


@compiled
def deal_bourre(table: bourre.Table) -> float:
    style, mixed = randint(0, 4), random() < 0.2
    family, classic = style >= 3, style == 2
    table.places = randint(2, 8) if random() < 0.7 else 5
    table.hand_size = 4 if mixed and random() < 0.3 else 5
    table.max_draw = randint(0, 5) if mixed and random() < 0.5 else 5
    table.must_trump = random() < 0.5 if mixed else not family
    table.must_beat = random() < 0.5 if mixed else not family
    table.need_trump = random() < 0.5 if mixed else family
    table.cinch = randint(0, 2) if mixed else 0 if family else 2 if classic else 1
    table.dealers_card = family or classic
    table.draw_at_once = table.dealer_plays_ace = classic
    table.for_sale = family and table.places <= 5
    ante = 4
    table.pot = ante * table.places * (1 if random() < 0.55 else randint(2, 4))
    table.penalty = 5 * ante if family else settlement.MATCH_POT
    table.widow_price = randint(0, 3 * ante) if mixed else ante
    table.stay_fee = randint(0, 2 * ante) if mixed and random() < 0.4 else 0
    table.waiver = 0 if family else ante
    deck = WHOLE_DECK
    for place in range(table.places):
        table.chips[place] = randint(0, table.pot) if random() < 0.05 else 1000
        table.held[place] = dealt(deck, table.hand_size)
        deck ^= table.held[place]
    table.widow = dealt(deck, table.hand_size if table.for_sale else 0)
    deck ^= table.widow
    turned = dealt(table.held[table.places - 1] if table.dealers_card else deck, 1)
    table.turned, table.trump = lowest(turned), suit_of(lowest(turned))
    table.gone = 0 if table.dealers_card else turned
    table.stock = deck & ~turned
    return float(table.pot)


@compiled
def nudge(mind: Mind, results: Grid, openness: float, slopes: Grid, back: Grid) -> None:
    """Add to `slopes` the way that each weight should move, given each option's result."""
    usual = 0.0
    for choice in range(mind.options):
        results[choice] -= openness * log(mind.odds[choice] + 1e-6)
        usual += mind.odds[choice] * results[choice]
    for k in range(WIDTH):
        back[k] = 0
    for choice in range(mind.options):
        pull = mind.odds[choice] * (results[choice] - usual)
        for at in range(mind.traits if mind.odds[choice] > 1e-4 else 0):
            row = mind.trait_row[MOST_TRAITS * choice + at]
            for k in range(WIDTH):
                slopes[row * WIDTH + k] += pull * mind.cells[GIST * WIDTH + k]
                back[k] += pull * mind.cells[row * WIDTH + k]
    for k in range(WIDTH):
        back[k] *= mind.cells[GIST * WIDTH + k] > 0
    for at in range(mind.notes):
        for k in range(WIDTH):
            slopes[mind.noted[at] * WIDTH + k] += back[k]


def trainer(deal: Any, weigh: Any, make: Any, result: Any) -> Callable[..., None]:
    play_out = player("fitting", weigh, make)

    @numba.njit(fastmath=True)
    def self_play(
        tables: Row[Any], ended: Row[Any], mind: Mind, other: Mind, openness: float, slopes: Grid
    ) -> None:
        results, back = np.zeros(16), np.zeros(WIDTH, np.float32)
        for hand in range(len(ended)):
            tables[1] = tables[0]
            table = tables[1]
            scale, table.dice = deal(table), fresh_dice()
            while table.phase != DONE:
                weigh(table, table.held[table.turn], mind)
                if mind.options > 1 and random() < STUDIED:
                    for choice in range(mind.options):
                        results[choice] = 0
                        if mind.odds[choice] > 0:
                            tables[2] = tables[1]
                            make(tables[2], mind.move[choice])
                            play_out(tables[2], other)
                            results[choice] = result(tables[2], table.turn) / scale
                    nudge(mind, results, openness, slopes, back)
                table.dice = roll(table.dice)
                make(table, pick(mind, table.dice))
            ended[hand] = tables[1]

    return self_play


GAMES = {
    "pedro": (pedro.Table, (deal_pedro, pedro_noticing.weigh, pedro.make, pedro.gain)),
    "bourre": (bourre.Table, (deal_bourre, bourre_noticing.weigh, bourre.make, bourre.worth)),
}


def fit(game: str, hands: int) -> dict[str, Grid]:
    kind, parts = GAMES[game]
    self_play, size = trainer(*parts), ROWS * WIDTH
    numba.njit(lambda: seed(1))()
    weights = np.random.default_rng(1).normal(0, 0.05, size).astype(np.float32)
    mean, square, slopes = (np.zeros(size, np.float32) for _ in range(3))
    tables: Any = blanks(kind, 3)
    ended: Any = blanks(kind, HANDS_A_STEP)
    minds: Any = (blank(Mind), blank(Mind))
    outcomes = np.zeros((2, 15, 15), np.float32)
    steps = hands // HANDS_A_STEP
    for step in range(1, steps + 1):
        done = step / steps
        if step % max(1, steps // 10) == 0:
            print(f"{done:.0%} after {time.process_time():.0f} s", flush=True)
        for mind in minds:
            mind.cells[:size] = weights
        slopes[:] = 0
        self_play(tables, ended, *minds, 0.2 * 0.05 ** min(1, 1.3 * done), slopes)
        mean += 0.1 * (slopes - mean)
        square += 0.005 * (slopes**2 - square)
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
    tables = fit(options.game, options.hands)
    np.savez_compressed(FITTED, **((dict(np.load(FITTED)) if FITTED.exists() else {}) | tables))


if __name__ == "__main__":
    main()
