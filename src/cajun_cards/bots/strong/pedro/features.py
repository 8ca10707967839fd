"""The network's inputs in Pedro: one hand, and what everyone can see."""

from typing import Annotated

from cajun_cards.bots.jit import Array, Struct, compiled
from cajun_cards.bots.jit.pedro import ladder, scoring, tricks
from cajun_cards.bots.states.pedro import state as pedro
from cajun_cards.bots.states.pedro.state import BIDDING, PLAYING, Four, State
from cajun_cards.bots.strong.inputs import (
    ABSENT,
    Inputs,
    begin,
    feature,
    flag,
    offer,
    rank_suit,
    ranks_in,
    sort_suits,
)
from cajun_cards.engine.bits import (
    ACE,
    FIVE,
    JACK,
    RANKS,
    SUIT_CARDS,
    TEN,
    above,
    card_of,
    highest,
    lowest,
)
from cajun_cards.games.pedro.deal import ALL_POINTS, DEALER, HAND_SIZE, SEATS
from cajun_cards.games.pedro.ladder import BID_RANKS, NO_BID

TRUMPS = RANKS + 1
_NAME, _TRUMP, _PLAIN = BID_RANKS, BID_RANKS + 4, BID_RANKS + 4 + TRUMPS
"""Where each kind of action starts. A plain card is the lowest or the highest of its suit."""
_WORTH = (14, 9, 9, 10, 10, 10, 10, 10, 10, 12, 14, 16, 21, 32)
"""Of each trump from the two up, only to put a hand's suits in order."""
_FIRST = 1 << 20


class Memory(Struct):
    """What everyone knows beyond the state."""

    played: Four
    needs: Annotated[Array[int], 2]
    """The points that each team was short of the game, at the deal."""
    hands_left: int
    """With this one, or 0 for no limit."""


@compiled
def remember(memory: Memory, state: State, move: int) -> None:
    """Note a move that is about to be made."""
    if state.phase == PLAYING:
        memory.played[state.turn] |= 1 << move


@compiled
def trump_at(order: int, trump: int) -> int:
    """The trumps from the weakest up."""
    if order == FIVE:
        return tricks.off_pedro(trump)
    return card_of(trump, order - 1 if order > FIVE else order)


@compiled
def describe(state: State, memory: Memory, hand: int, inputs: Inputs) -> None:
    """The decision of the place whose turn it is, if it holds `hand`."""
    begin(inputs, state.phase == PLAYING)
    rules = state.rules
    feature(inputs, 2 * rules.follow + int(rules.must_trump), 6)
    feature(inputs, int(rules.holder_keeps_deuce), 2)
    flag(inputs, rules.first_lead_trump)
    feature(inputs, rules.going_out, 3)
    _score(state, memory, inputs)
    if state.phase == PLAYING:
        _contract(state, memory, inputs)
        _trick(state, hand, inputs)
        _others(state, memory, inputs)
        _trumps(state, memory, hand, inputs)
        _plain_suits(state, hand, inputs)
    else:
        _bidding(state, hand, inputs)
        _suits(state, hand, inputs)


@compiled
def _distance(needed: int) -> int:
    """Points to go, in hands' worth, from 0 to 7."""
    return max(0, (needed + 6) // 7) if needed <= 28 else min(7, 5 + (needed - 29) // 14)


@compiled
def _score(state: State, memory: Memory, inputs: Inputs) -> None:
    team = scoring.team_of(state.turn)
    ours, theirs = memory.needs[team], memory.needs[1 - team]
    for needed in (ours, theirs):
        feature(inputs, max(0, needed) if needed <= 30 else ABSENT, 31)
        feature(inputs, _distance(needed), 8)
    feature(inputs, 8 * _distance(ours) + _distance(theirs), 64)
    lead = theirs - ours
    for step in range(-4, 5):
        flag(inputs, lead > 10 * step)
    feature(inputs, memory.hands_left - 1 if memory.hands_left <= 4 else ABSENT, 4)
    feature(inputs, max(0, lead // 2 + 15) if memory.hands_left == 1 else ABSENT, 31)


@compiled
def _bidding(state: State, hand: int, inputs: Inputs) -> None:
    turn, rungs, bidding = state.turn, state.rules.ladder, state.phase == BIDDING
    feature(inputs, 2 * turn + int(bidding), 8)
    flag(inputs, ladder.is_double(rungs, ALL_POINTS))
    flag(inputs, rungs.top > ALL_POINTS)
    flag(inputs, rungs.ace_and_deuce)
    feature(inputs, rungs.forced, BID_RANKS)
    for step in range(1, SEATS):
        other = (turn + step) % SEATS
        feature(inputs, state.bids[other] if other < turn or not bidding else ABSENT, BID_RANKS)
    held_by = (turn - state.bidder) % SEATS if state.bid != NO_BID else ABSENT
    feature(inputs, 4 * turn + held_by if held_by >= 0 else ABSENT, 16)
    feature(inputs, 2 * state.bid + (held_by & 1) if held_by >= 0 else ABSENT, 2 * BID_RANKS)
    least = ladder.lowest_bid(rungs, state.bid, turn == DEALER) if bidding else ABSENT
    feature(inputs, least, BID_RANKS)
    legal = pedro.legal_bids(state, hand) if bidding else 0
    while legal:
        offer(inputs, lowest(legal), lowest(legal))
        legal &= legal - 1


@compiled
def _suits(state: State, hand: int, inputs: Inputs) -> None:
    """Each suit as it would be for trumps, the best first."""
    for suit in range(4):
        worth = held = 0
        for order in range(TRUMPS):
            if hand >> trump_at(order, suit) & 1:
                worth, held = worth + _WORTH[order], held | 1 << order
        rank_suit(inputs, suit, worth << TRUMPS | held)
    sort_suits(inputs)
    legal = (
        0 if state.phase == BIDDING else ladder.legal_trumps(state.rules.ladder, state.bid, hand)
    )
    for slot in range(4):
        suit = inputs.suit[slot]
        ranks = ranks_in(hand, suit)
        length = min(7, (hand & tricks.trump_cards(suit)).bit_count())
        for order in range(TRUMPS):
            flag(inputs, hand >> trump_at(order, suit) & 1)
        feature(inputs, ranks >> TEN, 32)
        feature(inputs, 8 * (hand & scoring.pedros(suit)).bit_count() + length, 24)
        feature(inputs, 8 * (2 * (ranks >> ACE) + (ranks & 1)) + length, 32)
        feature(inputs, 8 * (ranks >> JACK).bit_count() + length, 40)
        if legal >> suit & 1:
            offer(inputs, _NAME + slot, suit)


@compiled
def _contract(state: State, memory: Memory, inputs: Inputs) -> None:
    team, bidders = scoring.team_of(state.turn), scoring.team_of(state.bidder)
    side, needed = int(team == bidders), ladder.points_needed(state.bid)
    feature(inputs, SEATS * state.tricks + (state.turn - state.bidder) % SEATS, SEATS * HAND_SIZE)
    feature(inputs, state.turn, SEATS)
    feature(inputs, 2 * state.bid + side, 2 * BID_RANKS)
    flag(inputs, ladder.is_double(state.rules.ladder, state.bid))
    feature(inputs, 2 * max(0, needed - state.points[bidders]) + side, 30)
    feature(inputs, 2 * max(0, ALL_POINTS + 1 - needed - state.points[1 - bidders]) + side, 30)
    for which in (team, 1 - team):
        short = max(0, memory.needs[which] - state.points[which])
        feature(inputs, 2 * short + side if short <= ALL_POINTS else ABSENT, 30)


@compiled
def _trick(state: State, hand: int, inputs: Inputs) -> None:
    trump, down = state.trump, state.down
    trumps, pedros = tricks.trump_cards(trump), scoring.pedros(trump)
    stake, out = scoring.contested(state.rules, trump), trumps & ~state.gone & ~hand
    best_out = pedro.strongest(out, trump)
    masters = hand & trumps & (tricks.beaters(best_out, trump) if out else -1)
    feature(inputs, 7 * (hand & pedros).bit_count() + (hand & trumps).bit_count(), 21)
    feature(inputs, masters.bit_count(), 6)
    feature(inputs, out.bit_count(), TRUMPS)
    feature(inputs, 3 * (out & pedros).bit_count() + (hand & pedros).bit_count(), 9)
    feature(inputs, (out & stake & ~pedros).bit_count(), 5)
    if not down:
        flag(inputs, 1)
        inputs.next_row += 80
        return
    flag(inputs, 0)
    ours = int(scoring.team_of(state.winner) == scoring.team_of(state.turn))
    kind = 2 if trumps >> state.lead & 1 else trumps >> state.best & 1
    beaters = tricks.beaters(state.best, trump)
    feature(inputs, 6 * (down - 1) + 3 * ours + kind, 18)
    feature(inputs, (state.turn - state.winner) % SEATS, SEATS)
    feature(inputs, 2 * min((beaters & out).bit_count(), 6) + ours, 14)
    feature(inputs, 2 * (beaters & out & pedros).bit_count() + ours, 6)
    feature(inputs, 2 * min(scoring.points_in(state.on_table & stake, trump), 11) + ours, 24)
    feature(inputs, ABSENT if kind else (above(state.best) & ~state.gone & ~hand).bit_count(), 14)


@compiled
def _others(state: State, memory: Memory, inputs: Inputs) -> None:
    trump = state.trump
    for step in range(SEATS):
        other = (state.turn + step) % SEATS
        shown = (memory.played[other] & tricks.trump_cards(trump)).bit_count()
        void, drawn = state.voids[other] >> trump & 1, state.drawn[other]
        feature(inputs, max(0, state.bids[other] - 5) if state.bids[other] else ABSENT, 6)
        feature(inputs, drawn if other != DEALER else 7 + drawn // 2, 14)
        feature(inputs, 2 * min(shown, 4) + void, 10)
        kept = HAND_SIZE - drawn - shown
        feature(inputs, ABSENT if void or other == DEALER else max(0, kept + 2), 8)


@compiled
def _trumps(state: State, memory: Memory, hand: int, inputs: Inputs) -> None:
    """Where each trump is, and for our own, how many that are still out beat it."""
    trump, legal = state.trump, pedro.legal_cards(state, hand)
    out = tricks.trump_cards(trump) & ~state.gone & ~hand
    beaters = tricks.beaters(state.best, trump) if state.down else 0
    cheaper = 0
    for order in range(TRUMPS):
        card = trump_at(order, trump)
        own, where = hand >> card & 1, 0 if out >> card & 1 else ABSENT
        for step in range(SEATS if state.gone >> card & 1 else 0):
            if memory.played[(state.turn + step) % SEATS] >> card & 1:
                where = 1 + step + 3 * (state.on_table >> card & 1)
        feature(inputs, where, 8)
        feature(inputs, (tricks.beaters(card, trump) & out).bit_count() if own else ABSENT, 6)
        wins = beaters >> card & 1
        feature(inputs, 2 * wins + (cheaper >> wins & 1) if own else ABSENT, 4)
        if legal >> card & 1:
            offer(inputs, _TRUMP + order, card)
            cheaper |= 1 << wins


@compiled
def _plain_suits(state: State, hand: int, inputs: Inputs) -> None:
    """The suit led, if it is plain, and then the others from the longest."""
    trump, legal = state.trump, pedro.legal_cards(state, hand)
    plain = ~tricks.trump_cards(trump)
    led = pedro.suit_in_play(state.lead, trump) if state.down else trump
    for suit in range(4):
        ranks = ranks_in(hand & plain, suit)
        worth = _FIRST if suit == led else ranks.bit_count() << RANKS | ranks
        rank_suit(inputs, suit, 2 * _FIRST if suit == trump else worth)
    sort_suits(inputs)
    for slot in range(3):
        suit = inputs.suit[1 + slot]
        same = SUIT_CARDS[suit] & plain
        own, unseen = hand & same, same & ~hand & ~state.gone
        feature(inputs, own.bit_count(), 5)
        for card in (highest(own), lowest(own)):
            feature(inputs, (above(card) & unseen).bit_count() if own else ABSENT, 10)
        flag(inputs, suit == led and own & tricks.beaters(state.best, trump) != 0)
        feature(inputs, (same & state.gone).bit_count() if own or suit == led else ABSENT, 6)
        for step in range(1, SEATS):
            flag(inputs, state.voids[(state.turn + step) % SEATS] >> suit & 1)
        if own & legal:
            offer(inputs, _PLAIN + 2 * slot, lowest(own))
            if own & own - 1:
                offer(inputs, _PLAIN + 2 * slot + 1, highest(own))
