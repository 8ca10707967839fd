"""The policy's features in Pedro: one hand, and what everyone can see."""

from cajun_cards.bots.expert.policy import (
    Policy,
    add_move,
    begin,
    feature,
    forward,
    move_feature,
    only_move,
)
from cajun_cards.bots.jit import compiled
from cajun_cards.bots.jit.pedro import ladder, scoring, tricks
from cajun_cards.bots.states.pedro import state as pedro
from cajun_cards.bots.states.pedro.state import BIDDING, NAMING, PLAYING, State
from cajun_cards.engine.bits import ACE, RANKS, SUIT_CARDS, TWO, above, card_of, lowest
from cajun_cards.games.pedro.deal import ALL_POINTS, DEALER, HAND_SIZE, SEATS
from cajun_cards.games.pedro.ladder import NO_BID

_ACES = sum(1 << card_of(suit, ACE) for suit in range(4))


@compiled
def apply_policy(state: State, hand: int, policy: Policy) -> None:
    """The probability of each move for the place whose turn it is, if it holds `hand`."""
    if state.phase == PLAYING:
        legal = pedro.legal_cards(state, hand)
        if legal & legal - 1:
            _cards(state, hand, legal, policy)
        else:
            only_move(policy, lowest(legal))
        return
    _suits(state, hand, policy)
    if state.phase == BIDDING:
        best = 0
        for suit in range(1, 4):
            best = suit if policy.probs[suit] > policy.probs[best] else best
        _bids(state, hand, best, policy)


@compiled
def _holding(hand: int, trump: int) -> tuple[int, int, int, int, int]:
    """A suit as trumps: its A K Q J as bits, its 10 and 2 as bits, its Pedros, length and spots."""
    ranks = hand >> RANKS * trump
    pedros = (hand & scoring.pedros(trump)).bit_count()
    length = (hand & tricks.trump_cards(trump)).bit_count()
    return (
        ranks >> 9 & 15,
        ranks >> 7 & 2 | ranks & 1,
        pedros,
        length,
        (ranks >> 4 & 15).bit_count(),
    )


@compiled
def _suits(state: State, hand: int, policy: Policy) -> None:
    begin(policy, NAMING)
    feature(policy, int(state.turn == DEALER), 2)
    feature(policy, state.rules.follow, 3)
    feature(policy, int(state.rules.holder_keeps_deuce), 2)
    feature(policy, max(0, state.bid - 6) if state.phase == NAMING else 1, 9)
    bid = state.bid if state.phase == NAMING else NO_BID
    legal = ladder.legal_trumps(state.rules.ladder, bid, hand)
    for suit in range(4):
        if not legal >> suit & 1:
            continue
        honors, counters, pedros, length, spots = _holding(hand, suit)
        add_move(policy, suit)
        move_feature(policy, honors, 16)
        move_feature(policy, counters, 4)
        move_feature(policy, 8 * pedros + min(length, 7), 24)
        move_feature(policy, 3 * (honors >> 2) + pedros, 12)
        move_feature(policy, spots, 5)
    forward(policy)


@compiled
def _bids(state: State, hand: int, trump: int, policy: Policy) -> None:
    turn, rungs = state.turn, state.rules.ladder
    least = ladder.lowest_bid(rungs, state.bid, turn == DEALER)
    legal = pedro.legal_bids(state, hand & SUIT_CARDS[trump])  # the bids that fit this suit
    honors, counters, pedros, length, spots = _holding(hand, trump)
    begin(policy, BIDDING)
    feature(policy, honors, 16)
    feature(policy, counters, 4)
    feature(policy, 8 * pedros + min(length, 7), 24)
    feature(policy, spots, 5)
    feature(policy, (hand & _ACES).bit_count(), 4)
    feature(policy, 3 * turn + (1 + ((turn - state.bidder) & 1) if state.bid else 0), 12)
    feature(policy, max(0, least - 5), 10)
    feature(policy, max(0, state.bids[turn - 2] - 5) if turn >= 2 else 0, 6)
    feature(policy, state.rules.follow, 3)
    feature(policy, int(state.rules.holder_keeps_deuce), 2)
    feature(policy, int(ladder.is_double(rungs, rungs.top)), 2)
    for bid in range(rungs.top + 1):
        if legal >> bid & 1:
            add_move(policy, bid)
            move_feature(policy, bid, 15)
            move_feature(policy, 0 if bid == NO_BID else 1 + bid - least, 5)
    forward(policy)


@compiled
def _cards(state: State, hand: int, legal: int, policy: Policy) -> None:
    trump, turn, down = state.trump, state.turn, state.down
    trumps, pedros, stake = (
        tricks.trump_cards(trump),
        scoring.pedros(trump),
        scoring.contested(state.rules, trump),
    )
    out = trumps & ~state.gone & ~hand
    beaters = tricks.beaters(state.best, trump) if down else -1
    led = pedro.suit_in_play(state.lead, trump) if down else trump
    ours = int(down > 0 and scoring.team_of(state.winner) == scoring.team_of(turn))
    on_table = scoring.points_in(state.on_table & stake, trump)
    masters = hand & trumps & (tricks.beaters(pedro.strongest(out, trump), trump) if out else -1)
    role = (turn - state.bidder) % SEATS

    begin(policy, PLAYING)
    feature(policy, 4 * down + 2 * ours + int(led == trump), 16)
    feature(
        policy,
        5 * ours + (min((beaters & out).bit_count(), 3) if trumps >> state.best & 1 else 4)
        if down
        else 10,
        11,
    )
    feature(policy, 4 * ours + (min(on_table, 1) if on_table < 5 else 1 + on_table // 5), 8)
    feature(policy, (beaters & out & pedros).bit_count() if down else 3, 4)
    feature(policy, 7 * (hand & pedros).bit_count() + (hand & trumps).bit_count(), 21)
    feature(policy, masters.bit_count(), 5)
    feature(policy, (hand & stake & ~pedros).bit_count(), 4)
    feature(policy, out.bit_count(), 12)
    feature(policy, (out & pedros).bit_count(), 3)
    feature(policy, (out & stake & ~pedros).bit_count(), 4)
    feature(policy, 4 * min(state.tricks, 4) + role, 20)
    feature(policy, 2 * state.rules.follow + int(led == trump), 6)
    bidders, needed = scoring.team_of(state.bidder), ladder.points_needed(state.bid)
    feature(policy, 5 * (role & 1) + _urgency(needed - state.points[bidders]), 10)
    feature(
        policy, 5 * (role & 1) + _urgency(ALL_POINTS + 1 - needed - state.points[1 - bidders]), 10
    )
    for step in range(1, SEATS):
        other = (turn + step) % SEATS
        feature(policy, _trumps_shown(state, other), 8)
        feature(
            policy,
            2 * int(led != trump and state.voids[other] >> led & 1 != 0)
            + int(state.bids[other] != NO_BID),
            4,
        )

    left = legal
    while left:
        card = lowest(left)
        left &= left - 1
        stronger, suit = tricks.beaters(card, trump), pedro.suit_in_play(card, trump)
        add_move(policy, card)
        if suit == trump:
            kind = 2 if pedros >> card & 1 else 1 if stake >> card & 1 else 0
            move_feature(policy, 2 * kind + (beaters >> card & 1), 8)
            move_feature(policy, 6 * kind + min((stronger & out).bit_count(), 5), 24)
            move_feature(
                policy,
                int(card == card_of(trump, TWO)) + 2 * int(out & pedros & ~stronger != 0),
                10,
            )
            move_feature(
                policy,
                2 * int(stronger & hand == 0) + int(hand & trumps & ~stronger == 1 << card),
                8,
            )
        else:
            same = SUIT_CARDS[suit] & ~trumps
            voids = (state.voids[(turn + 1) % SEATS] | state.voids[(turn + 3) % SEATS]) >> suit & 1
            move_feature(policy, 6 + (beaters >> card & 1), 8)
            move_feature(
                policy,
                18 + min(((above(card) & same & ~state.gone & ~hand).bit_count() + 1) // 2, 5),
                24,
            )
            move_feature(policy, 4 + min((hand & same).bit_count() - 1, 2) + 3 * voids, 10)
            move_feature(
                policy,
                4 + int(state.gone & same != 0) + 2 * (state.voids[(turn + 2) % SEATS] >> suit & 1),
                8,
            )
    forward(policy)


@compiled
def _urgency(needed: int) -> int:
    """How many points a team still needs, in the steps that matter: Pedros are five."""
    return 0 if needed <= 0 else 1 if needed <= 2 else 2 if needed <= 5 else 3 if needed <= 8 else 4


@compiled
def _trumps_shown(state: State, place: int) -> int:
    """0 for a place that is out of trumps; else about how many its draw leaves it with."""
    if state.voids[place] >> state.trump & 1:
        return 0
    if place == DEALER:
        return 6 + int(state.drawn[place] >= 5 + 2 * state.trumps_played[place])
    return max(1, min(5, 2 + HAND_SIZE - state.drawn[place] - state.trumps_played[place]))
