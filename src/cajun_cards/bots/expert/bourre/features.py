"""The policy's features in Bourré: one hand, and what everyone can see."""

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
from cajun_cards.bots.jit.bourre import settlement, tricks
from cajun_cards.bots.jit.cards import TWOS
from cajun_cards.bots.states.bourre import state as bourre
from cajun_cards.bots.states.bourre.state import State
from cajun_cards.engine.bits import (
    ACE,
    KING,
    QUEEN,
    RANKS,
    SUIT_CARDS,
    above,
    highest,
    lowest,
    suit_of,
)
from cajun_cards.games.bourre.int_rules import LEAD_ACE, RUN
from cajun_cards.games.bourre.phases import DECLARING, DRAWING, PLAYING, WIDOW


@compiled
def apply_policy(state: State, hand: int, policy: Policy) -> None:
    """The probability of each move for the place whose turn it is, if it holds `hand`."""
    legal = 0b11
    if state.phase != DRAWING:
        playing = state.phase == PLAYING
        legal = bourre.legal_cards(state, hand) if playing else bourre.declarations(state, hand)
    if not legal & legal - 1:
        only_move(policy, lowest(legal))
        return
    begin(policy, state.phase)
    feature(
        policy,
        _share_of_pot(state, settlement.penalty_due(state.rules, state.pot)),
        9,
    )
    feature(policy, 2 * int(state.rules.must_trump) + int(state.rules.must_beat), 4)
    feature(policy, LEAD_ACE if state.rules.cinch == RUN else state.rules.cinch, 3)
    if state.phase == PLAYING:
        _cards(state, hand, legal, policy)
    else:
        _before_play(state, hand, policy)
        if state.phase == DECLARING:
            _declarations(state, legal, policy)
        else:
            _draws(state, hand, policy)
    forward(policy)


@compiled
def _share_of_pot(state: State, owed: int) -> int:
    """What paying would cost, in quarters of the prize."""
    prize = max(1, settlement.winnings(state.rules, state.pot))
    return (4 * settlement.payment(owed, state.chips[state.turn]) + prize // 2) // prize


@compiled
def _turned_card(state: State, hand: int, out: int) -> int:
    """Whether a rival may hold the turned card, and if so, whether it beats our best trump."""
    dealer = state.places - 1
    rival = state.turn != dealer and (state.stayers >> dealer & 1 or state.declared < state.places)
    if not (state.rules.dealers_card and rival and out >> state.turned & 1):
        return 0
    beats_us = int(state.turned > highest(hand & SUIT_CARDS[state.trump]))
    return 1 + beats_us + 2 * min((above(state.turned) & out).bit_count() // 2, 3)


@compiled
def _before_play(state: State, hand: int, policy: Policy) -> None:
    trumps, plain = hand & SUIT_CARDS[state.trump], hand & ~SUIT_CARDS[state.trump]
    out = SUIT_CARDS[state.trump] & ~hand & ~state.gone
    feature(policy, trumps.bit_count(), 6)
    for _ in range(3):
        feature(policy, 1 + (above(highest(trumps)) & out).bit_count() if trumps else 0, 13)
        trumps &= ~(1 << highest(trumps)) if trumps else 0
    for rank in range(QUEEN, ACE + 1):
        feature(policy, (plain & TWOS << rank).bit_count(), 4)
    feature(policy, (plain & TWOS << KING & plain >> 1).bit_count(), 2)
    rivals = state.stayers & ~(1 << state.turn)
    feature(policy, 4 * min(rivals.bit_count(), 5) + min(state.places - state.declared, 3), 24)
    feature(policy, rivals.bit_count(), 8)
    feature(policy, state.places - state.declared, 9)
    feature(policy, int(rivals & (1 << state.turn) - 1 == 0), 2)
    kept = most_kept = 0
    for place in range(state.places):
        if state.have_drawn >> place & 1:
            kept += state.rules.hand_size - state.drawn[place]
            most_kept = max(most_kept, 1 + state.rules.hand_size - state.drawn[place])
    feature(policy, kept, 10)
    feature(policy, most_kept, 7)
    feature(policy, _turned_card(state, hand, out), 9)
    feature(policy, state.rules.max_draw, 6)
    feature(policy, 2 * int(state.rules.hand_size == 4) + int(state.rules.need_trump), 4)


@compiled
def _declarations(state: State, legal: int, policy: Policy) -> None:
    feature(policy, _share_of_pot(state, 4 * state.rules.stay_fee), 8)
    feature(policy, _share_of_pot(state, 4 * state.rules.widow_price), 8)
    feature(policy, state.places, 9)
    feature(policy, int(state.rules.draw_at_once), 2)
    for move in range(WIDOW + 1):
        if legal >> move & 1:
            add_move(policy, move)
            move_feature(policy, move, 3)


@compiled
def _draws(state: State, hand: int, policy: Policy) -> None:
    last = 0
    for count in range(min(state.rules.max_draw, state.rules.hand_size) + 1):
        cards = bourre.worst_cards(hand, state.trump, count)
        add_move(policy, cards)
        move_feature(policy, count, 6)
        # What each further card costs or gains builds up, so the best card thrown stands for all.
        best = lowest(cards ^ last)
        move_feature(
            policy, 1 + best % RANKS + RANKS * int(suit_of(best) == state.trump) if count else 0, 27
        )
        worst = (
            lowest(bourre.worst_cards(hand, state.trump, count + 1) ^ cards) if cards != hand else 0
        )
        move_feature(
            policy,
            1 + worst % RANKS + RANKS * int(suit_of(worst) == state.trump) if cards != hand else 0,
            27,
        )
        last = cards


@compiled
def _cards(state: State, hand: int, legal: int, policy: Policy) -> None:
    trump, turn, down, players = state.trump, state.turn, state.down, state.stayers.bit_count()
    trumps, unseen = SUIT_CARDS[trump], ~hand & ~state.gone & ~state.on_table
    beaters = tricks.beaters(state.best, trump) if down else -1
    most = without = kept = dangers = 0
    other = turn
    for step in range(1, players):
        other = bourre.next_stayer(state, other)
        most, without = max(most, state.won[other]), without + int(state.won[other] == 0)
        if not state.out_of_trumps >> other & 1:
            kept = max(kept, 1 + state.rules.hand_size - state.drawn[other])
            dangers += step < players - down
    masters = 0
    for suit in range(4):
        top = highest(SUIT_CARDS[suit] & (unseen | hand))
        masters += suit != trump and top >= 0 and hand >> top & 1 != 0

    feature(policy, players - 2, 6)
    feature(policy, 4 * int(down == 0) + min(players - down - 1, 3), 8)
    feature(policy, 4 * (hand.bit_count() - 2) + min(state.won[turn], 3), 16)
    feature(policy, 4 * min(state.won[turn], 3) + min(most, 3), 16)
    feature(policy, without, 4)
    feature(policy, 1 + state.won[state.winner] if down else 0, 5)
    feature(
        policy,
        1 + int(suit_of(state.lead) == trump) + int(suit_of(state.best) == trump) if down else 0,
        4,
    )
    feature(policy, 1 + (above(state.best) & unseen).bit_count() if down else 0, 7)
    feature(policy, 5 * (hand.bit_count() - 2) + min((hand & trumps).bit_count(), 4), 20)
    feature(policy, tricks.sure_tricks(hand, trump, state.gone | state.on_table), 4)
    feature(
        policy, 1 + (above(highest(hand & trumps)) & unseen).bit_count() if hand & trumps else 0, 8
    )
    feature(policy, (trumps & unseen).bit_count(), 13)
    feature(policy, (state.stayers & ~state.out_of_trumps & ~(1 << turn)).bit_count(), 4)
    feature(policy, dangers, 4)
    feature(policy, kept, 7)
    feature(policy, masters, 3)
    feature(policy, _turned_card(state, hand, trumps & unseen), 9)
    left = legal
    while left:
        card = lowest(left)
        left &= left - 1
        same, is_trump = SUIT_CARDS[suit_of(card)], int(suit_of(card) == trump)
        wins = beaters >> card & 1
        cheapest = hand & same & (beaters if wins else -1) & (1 << card) - 1 == 0
        add_move(policy, card)
        move_feature(policy, 12 * is_trump + min((above(card) & unseen).bit_count(), 11), 24)
        move_feature(
            policy, 8 * is_trump + 4 * wins + 2 * int(cheapest) + int(above(card) & hand == 0), 16
        )
        move_feature(policy, 0 if is_trump else (hand & same).bit_count(), 4)
        move_feature(policy, 0 if is_trump else 1 + ((state.gone & same).bit_count() + 1) // 2, 5)
