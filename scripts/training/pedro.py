"""Pedro, as training plays it: the deal, what the critic sees, and the reward."""

from random import random

import numpy as np

from cajun_cards.bots.expert.pedro.win_probability import payoffs, usual_outcomes
from cajun_cards.bots.jit import Array, NdArray, compiled
from cajun_cards.bots.jit.pedro import scoring, tricks
from cajun_cards.bots.states.pedro import state as pedro
from cajun_cards.bots.states.pedro.state import BIDDING, NAMING, PLAYING, State
from cajun_cards.bots.strong.inputs import ABSENT, Inputs, feature, flag
from cajun_cards.bots.strong.pedro import features
from cajun_cards.bots.strong.pedro.features import TRUMPS, trump_at
from cajun_cards.engine.bits import ACE, SUIT_CARDS, TEN, WHOLE_DECK, card_of, highest, lowest
from cajun_cards.games.pedro.deal import DEALT, SEATS, STOCK_SIZE
from cajun_cards.games.pedro.view import PedroView
from training import pedro_wisdom
from training.setting import Setting
from training.shuffling import dealt

_RARE_HANDS = 0.01
"""The share of deals with a hand made for 14-28, which chance deals too seldom to learn from."""
_LEAST_SPREAD = 0.05


def stakes(view: PedroView) -> NdArray:
    """Team 0's chance of the game after each result, scaled so that every score teaches as much."""
    scores = tuple(view.scores[scoring.team_of(view.dealer + 1 + team)] for team in range(2))
    values = payoffs(view.rules, scores, view.hand_number == view.rules.hands, 0)[..., 0]
    usual = usual_outcomes()
    mean = (usual * values[:, : usual.shape[1]]).sum()
    variance = (usual * (values[:, : usual.shape[1]] - mean) ** 2).sum()
    spread = np.sqrt(variance + _LEAST_SPREAD**2)
    return ((values - mean) / spread).astype(np.float32)


@compiled
def deal(state: State) -> None:
    deck, lucky = WHOLE_DECK, int(random() * SEATS)
    if random() < _RARE_HANDS:
        suit = int(random() * 4)
        top = 0b11111 << card_of(suit, TEN) | 1 << card_of(suit, 0)
        missing = dealt(top ^ 1 << card_of(suit, ACE), int(random() * 3))
        state.held[lucky] = top ^ missing
        deck ^= state.held[lucky]
    for place in range(SEATS):
        state.held[place] |= dealt(deck, DEALT - state.held[place].bit_count())
        deck &= ~state.held[place]
    for at in range(STOCK_SIZE):
        state.stock[at] = lowest(dealt(deck, 1))
        deck ^= 1 << state.stock[at]


@compiled
def reveal(states: Array[State], inputs: Inputs) -> None:
    """Add every hand of the first state. The second is spare."""
    state = states[0]
    if state.phase == PLAYING:
        _reveal_play(state, inputs)
        return
    for slot in range(4):
        trump, after = inputs.suit[slot], states[1]
        states[1] = states[0]
        after.phase = NAMING
        pedro.apply_move(after, trump)
        for order in range(TRUMPS):
            card, where = trump_at(order, trump), ABSENT
            for step in range(SEATS):
                place = (state.turn + step) % SEATS
                if after.held[place] >> card & 1:
                    where = 2 * step + (state.held[place] >> card & 1)
            feature(inputs, where, 2 * SEATS)
        for step in range(SEATS):
            held = after.held[(state.turn + step) % SEATS]
            feature(inputs, (held & tricks.trump_cards(trump)).bit_count(), 7)


@compiled
def _reveal_play(state: State, inputs: Inputs) -> None:
    trump = state.trump
    trumps, live = tricks.trump_cards(trump), 0
    for place in range(SEATS):
        live |= state.held[place]
    for step in range(SEATS):
        held = state.held[(state.turn + step) % SEATS]
        count = (held & trumps).bit_count()
        feature(inputs, 7 * (held & scoring.pedros(trump)).bit_count() + count, 21)
        for order in range(TRUMPS):
            card = trump_at(order, trump)
            above = (tricks.beaters(card, trump) & live).bit_count()
            feature(inputs, above if held >> card & 1 else ABSENT, 5)
        beats = state.down and held & tricks.beaters(state.best, trump)
        flag(inputs, beats and pedro.legal_cards(state, held) & beats)
        for slot in range(1, 4):
            same = SUIT_CARDS[inputs.suit[slot]] & ~trumps
            top = int(held & same != 0 and highest(held & same) == highest(live & same))
            feature(inputs, 2 * min((held & same).bit_count(), 3) + top, 8)


@compiled
def reward(state: State, start: State, place: int, table: NdArray) -> float:
    bidders = scoring.team_of(state.bidder)
    value = table[bidders, state.bid, state.points[bidders]]
    return -value if scoring.team_of(place) else value


@compiled
def exploration(state: State) -> float:
    """Without more of it in the bidding, every bid becomes a 7."""
    return 0.05 if state.phase == BIDDING else 0.01


SETTING = Setting(
    presets=("pedro",) * 3 + ("pedro-thibodaux", "pedro-houma", "pedro-classic"),
    always={"hands": (None,) * 12 + (1, 3, 8)},
    sometimes={
        "min_bid": (1, 4, 5, 6, 7, 8, 9),
        "forced_bid": (1, 5, 6, 7, 8, 10),
        "double_fourteen": (False, True),
        "follow": ("strict", "or_trump", "free"),
        "deuce": ("holder", "winner"),
        "target": (15, 21, 31, 42, 62, 104, 104),
        "must_trump": (False, True),
        "first_lead": ("any", "trump"),
        "twenty_eight": (False, True),
        "ace_and_deuce": (False, True),
        "going_out": ("bidders", "higher", "own_bid"),
    },
    stakes=stakes,
    deal=deal,
    describe=features.describe,
    remember=features.remember,
    apply_move=pedro.apply_move,
    done=pedro.DONE,
    reveal=reveal,
    reward=reward,
    side=scoring.team_of,
    cost=pedro_wisdom.cost,
    exploration=exploration,
)
