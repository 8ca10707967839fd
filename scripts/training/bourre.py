"""Bourré, as training plays it: the deal, what the critic sees, and the reward."""

import numpy as np

from cajun_cards.bots.jit import Array, NdArray, compiled
from cajun_cards.bots.jit.bourre import deal as dealing
from cajun_cards.bots.jit.bourre import phases, tricks
from cajun_cards.bots.jit.cards import TWOS
from cajun_cards.bots.states.bourre import state as bourre
from cajun_cards.bots.states.bourre.state import State
from cajun_cards.bots.strong.bourre import features
from cajun_cards.bots.strong.inputs import ABSENT, Inputs, feature, flag
from cajun_cards.engine.bits import ACE, SUIT_CARDS, WHOLE_DECK, above, highest, lowest, suit_of
from cajun_cards.games.bourre.phases import DECLARING, NAMING, PLAYING
from cajun_cards.games.bourre.view import BourreView
from training.setting import Setting
from training.shuffling import dealt


def stakes(view: BourreView) -> NdArray:
    """The chips that count as 1, so that a large pot teaches no more than a small one."""
    return np.array([max(view.prize, view.penalty, 1)], np.float32)


@compiled
def deal(state: State) -> None:
    rules, deck = state.rules, WHOLE_DECK
    for place in range(state.places):
        state.held[place] = dealt(deck, rules.hand_size)
        deck ^= state.held[place]
    state.widow = dealt(deck, rules.hand_size if state.for_sale else 0)
    state.stock = deck ^ state.widow
    if not rules.trump_named:
        turned = dealt(state.held[state.places - 1] if rules.dealers_card else state.stock, 1)
        state.turned, state.trump = lowest(turned), suit_of(lowest(turned))
        state.gone = dealing.set_aside(rules, state.turned)
        state.stock &= ~turned


@compiled
def reveal(states: Array[State], inputs: Inputs) -> None:
    """Add the hands that are still in, in the order of play from here."""
    state, live = states[0], 0
    for place in range(state.places):
        live |= state.held[place]
    own = state.held[state.turn]
    for step in range(state.places):
        place = (state.turn + step) % state.places
        held = state.held[place]
        if not held:
            continue
        trumps = held & SUIT_CARDS[state.trump if state.phase != NAMING else inputs.suit[0]]
        feature(inputs, 6 * (state.stayers >> place & 1) + trumps.bit_count(), 12)
        for _ in range(3):
            card = highest(trumps)
            feature(inputs, (above(card) & live).bit_count() if trumps else ABSENT, 8)
            feature(inputs, (above(card) & own).bit_count() if trumps else ABSENT, 3)
            trumps &= ~(1 << card) if trumps else 0
        feature(inputs, (held & TWOS << ACE).bit_count(), 3)
        flag(inputs, state.have_drawn >> place & 1)
        flag(inputs, state.down and held & tricks.beaters(state.best, state.trump))
        for slot in range(1, 4):
            same = held & SUIT_CARDS[inputs.suit[slot]] if state.phase == PLAYING else 0
            top = int(same != 0 and not above(highest(same)) & live)
            feature(inputs, 2 * min(same.bit_count(), 2) + top, 6)


@compiled
def reward(state: State, start: State, place: int, unit: NdArray) -> float:
    return (bourre.worth(state, place) - start.chips[place]) / unit[0]


@compiled
def side(place: int) -> int:
    return place


@compiled
def cost(state: State, move: int) -> float:
    """Nobody has a partner to surprise."""
    return 0.0


@compiled
def exploration(state: State) -> float:
    return 0.02 if state.phase == DECLARING else 0.006


_YES_NO = (False, True)
SETTING = Setting(
    presets=("booray", "booray", "bourre-family", "bourre-classic"),
    always={"players": (2, 3, 3, 4, 4, 5, 5, 5, 6, 7, 7, 8), "hands": (12,)},
    sometimes={
        "hand_size": (4, 5),
        "chips": (10, 30, 1000),
        "ante": (1, 2, 5),
        "trump_card": ("stock", "dealer", "named", "named"),
        "dealer_plays_ace": _YES_NO,
        "need_trump": _YES_NO,
        "widow": _YES_NO,
        "widow_price": (0, 1, 2, 5, 10),
        "widow_for": ("anyone", "dealers_left"),
        "stay_fee": (0, 1, 2, 5),
        "draw_at_once": _YES_NO,
        "max_draw": (0, 1, 2, 3, 4),
        "must_trump": _YES_NO,
        "must_beat": _YES_NO,
        "cinch": ("none", "lead_ace", "run", "full"),
        "penalty": ("pot", 0, 2, 5, 10, 25),
        "pot_limit": (5, 10, 20, 50),
        "ante_waivers": _YES_NO,
        "dealer_antes": _YES_NO,
        "rebuy": _YES_NO,
    },
    stakes=stakes,
    deal=deal,
    describe=features.describe,
    remember=features.remember,
    apply_move=bourre.apply_move,
    done=phases.DONE,
    reveal=reveal,
    reward=reward,
    side=side,
    cost=cost,
    exploration=exploration,
)
