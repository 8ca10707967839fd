"""A hand of Pedro that compiled code can play out, by the engine's own rule functions.

Places count from the dealer's left, and a place's team is its `team_of`. A move is a number: a
bid's rank, a suit or a card.

The order of play is written again here, since the engine is slower when it shares this one.
"""

from typing import Annotated

from cajun_cards.bots.jit import Array, Struct, compiled
from cajun_cards.bots.jit.cards import highest_ranks
from cajun_cards.bots.jit.pedro import draw, ladder, scoring, tricks
from cajun_cards.engine.bits import NO_CARD, SUIT_CARDS, TWO, card_of, lowest, suit_of
from cajun_cards.games.pedro.deal import ALL_POINTS, DEALER, SEATS, STOCK_SIZE
from cajun_cards.games.pedro.int_rules import IntRules
from cajun_cards.games.pedro.ladder import NO_BID

BIDDING, NAMING, PLAYING, DONE = range(4)

Four = Annotated[Array[int], SEATS]


class State(Struct):
    """One moment of a hand."""

    rules: IntRules

    held: Four
    stock: Annotated[Array[int], STOCK_SIZE]
    rng: int

    # Everyone can see all that follows.
    phase: int
    turn: int
    made: int
    """In a past state, the move that was made."""
    bids: Four
    bid: int
    bidder: int
    trump: int
    drawn: Four
    voids: Four
    """For each place, a bit for each suit that its play has shown it to lack."""
    gone: int
    """Cards played or buried, those on the table too."""
    tricks: int
    down: int
    on_table: int
    lead: int
    best: int
    winner: int
    deuce_player: int
    points: Annotated[Array[int], 2]


@compiled
def legal_bids(state: State, hand: int) -> int:
    return ladder.legal_bids(state.rules.ladder, state.bid, state.turn == DEALER, hand)


@compiled
def legal_cards(state: State, hand: int) -> int:
    return tricks.legal_cards(state.rules, hand, state.trump, state.lead)


@compiled
def buried_down(hand: int, trump: int) -> int:
    """A hand cut to six, by burying its lowest trumps."""
    for _ in range(-draw.cards_short(hand)):
        hand ^= 1 << lowest(draw.buriable(hand, trump))
    return hand


@compiled
def apply_public(state: State, move: int) -> None:
    """The part of a move that everyone sees."""
    turn = state.turn
    if state.phase == BIDDING:
        state.bids[turn] = move
        if move != NO_BID:
            state.bid, state.bidder = move, turn
        if turn == DEALER:
            state.phase = NAMING
        state.turn = state.bidder if turn == DEALER else turn + 1
    elif state.phase == NAMING:
        state.trump, state.phase, state.lead = move, PLAYING, NO_CARD
    else:
        _play(state, move)


@compiled
def apply_move(state: State, move: int) -> None:
    if state.phase == NAMING:
        _draw(state, move)
    apply_public(state, move)


@compiled
def _draw(state: State, trump: int) -> None:
    top = 0
    for place in range(SEATS):
        dealt = state.held[place]
        count = draw.draw_count(dealt, trump, STOCK_SIZE - top, place == DEALER)
        drawn = 0
        for at in range(top, top + count):
            drawn |= 1 << state.stock[at]
        top += count
        held, pick = draw.after_draw(dealt, drawn, trump)
        if pick:
            held |= highest_ranks(pick, draw.cards_short(held))
        state.held[place], state.drawn[place] = buried_down(held, trump), count
        state.gone |= held ^ state.held[place]


@compiled
def strongest(trumps: int, trump: int) -> int:
    off = tricks.off_pedro(trump)
    printed = trumps & SUIT_CARDS[trump]
    if trumps >> off & 1 and not printed & tricks.beaters(off, trump):
        return off
    return printed.bit_length() - 1


@compiled
def suit_in_play(card: int, trump: int) -> int:
    return trump if card == tricks.off_pedro(trump) else suit_of(card)


@compiled
def _note_voids(state: State, card: int) -> None:
    trump = state.trump
    denied = tricks.denied_by(state.rules, card, trump, state.lead, state.tricks == 0)
    if denied & tricks.trump_cards(trump):
        state.voids[state.turn] |= 1 << trump
    if denied & ~tricks.trump_cards(trump):
        state.voids[state.turn] |= 1 << suit_of(state.lead)


@compiled
def _play(state: State, card: int) -> None:
    turn, trump, bit = state.turn, state.trump, 1 << card
    suit = suit_in_play(card, trump)
    state.held[turn] &= ~bit
    state.gone |= bit
    state.on_table |= bit
    if card == card_of(trump, TWO):
        state.deuce_player = turn
    if not state.down or suit != suit_in_play(state.lead, trump):
        _note_voids(state, card)
    if not state.down:
        state.lead = card
    if not state.down or tricks.beaters(state.best, trump) & bit:
        state.best, state.winner = card, turn
    state.down += 1
    state.turn = (turn + 1) % SEATS
    if state.down < SEATS:
        return
    deuce = card_of(trump, TWO)
    state.points[scoring.team_of(state.winner)] += scoring.points_in(
        state.on_table & ~(1 << deuce), trump
    )
    if state.on_table >> deuce & 1:
        team = scoring.scoring_team(state.rules, deuce, trump, state.deuce_player, state.winner)
        state.points[team] += 1
    state.turn, state.down, state.on_table, state.lead = state.winner, 0, 0, NO_CARD
    state.tricks += 1
    if state.points[0] + state.points[1] == ALL_POINTS:
        state.phase = DONE  # any tricks that are left change nothing


@compiled
def gain(state: State, place: int) -> float:
    """After a hand, how much more a place's team scored than the other."""
    bidders = scoring.team_of(state.bidder)
    theirs, others = ladder.score_hand(state.rules.ladder, state.bid, state.points[bidders])
    return theirs - others if scoring.team_of(place) == bidders else others - theirs
