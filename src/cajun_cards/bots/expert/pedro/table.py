"""A hand of Pedro that compiled code can play out, by the engine's own rule functions.

Places count from the dealer's left, and a place's team is its `team_of`. A move is a number: a
bid (0 passes), a suit or a card.
"""

from typing import Annotated

from cajun_cards.bots.expert.rollout import DONE
from cajun_cards.bots.jit import Record, Row, compiled
from cajun_cards.bots.sampling.constraints import highest_ranks, pedro_draw
from cajun_cards.engine.bits import NO_CARD, SUIT_CARDS, TWO, card_of, lowest, suit_of
from cajun_cards.games.pedro import scoring, tricks
from cajun_cards.games.pedro.rules import HAND_SIZE, SEATS

BIDDING, NAMING, PLAYING = range(DONE)
PASS = 0
DEALER = SEATS - 1
STOCK_SIZE = 16

Four = Annotated[Row[int], SEATS]


class Table(Record):
    min_bid: int
    forced_bid: int
    follow: int
    holder_keeps_deuce: bool
    double_fourteen: bool

    held: Four
    stock: Annotated[Row[int], STOCK_SIZE]
    dice: int

    # Everyone can see all that follows.
    phase: int
    turn: int
    made: int
    """In a moment of the past, the move that was made."""
    bids: Four
    bid: int
    bidder: int
    trump: int
    drawn: Four
    trumps_played: Four
    voids: Four
    """For each place, a bit for each suit that it has failed to follow."""
    gone: int
    """Cards played or buried, those on the table too."""
    tricks: int
    down: int
    on_table: int
    lead: int
    best: int
    winner: int
    deuce_player: int
    points: Annotated[Row[int], 2]


@compiled
def lowest_bid(table: Table) -> int:
    if table.bid:
        return table.bid + 1
    return table.forced_bid if table.turn == DEALER else table.min_bid


@compiled
def may_pass(table: Table) -> bool:
    return table.bid != 0 or table.turn != DEALER


@compiled
def legal_cards(table: Table, hand: int) -> int:
    return tricks.legal_cards(hand, table.trump, table.lead, table.follow)


@compiled
def buried_down(hand: int, trump: int) -> int:
    """A hand cut to six, by burying its lowest trumps."""
    while hand.bit_count() > HAND_SIZE:
        hand ^= 1 << lowest(hand & ~scoring.point_cards(trump))
    return hand


@compiled
def show(table: Table, move: int) -> None:
    """The part of a move that everyone sees."""
    turn = table.turn
    if table.phase == BIDDING:
        table.bids[turn] = move
        if move != PASS:
            table.bid, table.bidder = move, turn
        if turn == DEALER:
            table.phase = NAMING
        table.turn = table.bidder if turn == DEALER else turn + 1
    elif table.phase == NAMING:
        table.trump, table.phase, table.lead = move, PLAYING, NO_CARD
    else:
        _play(table, move)


@compiled
def make(table: Table, move: int) -> None:
    if table.phase == NAMING:
        _draw(table, move)
    show(table, move)


@compiled
def _draw(table: Table, trump: int) -> None:
    top = 0
    for place in range(SEATS):
        dealt, count = table.held[place], STOCK_SIZE - top
        if place != DEALER:
            count = min(count, max(0, HAND_SIZE - (dealt & tricks.trump_cards(trump)).bit_count()))
        drawn = 0
        for at in range(top, top + count):
            drawn |= 1 << table.stock[at]
        top += count
        held, pick = pedro_draw(dealt, drawn, trump)
        if pick:
            held |= highest_ranks(pick, HAND_SIZE - held.bit_count())
        table.held[place], table.drawn[place] = buried_down(held, trump), count
        table.gone |= held ^ table.held[place]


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
def _play(table: Table, card: int) -> None:
    turn, trump, bit = table.turn, table.trump, 1 << card
    suit = suit_in_play(card, trump)
    table.held[turn] &= ~bit
    table.gone |= bit
    table.on_table |= bit
    table.trumps_played[turn] += suit == trump
    if card == card_of(trump, TWO):
        table.deuce_player = turn
    if not table.down:
        table.lead = card
    else:
        led = suit_in_play(table.lead, trump)
        with_one_more = bit | 1 << table.lead
        if suit != led and not legal_cards(table, with_one_more) & bit:
            table.voids[turn] |= 1 << led
    if not table.down or tricks.beaters(table.best, trump) & bit:
        table.best, table.winner = card, turn
    table.down += 1
    table.turn = (turn + 1) % SEATS
    if table.down < SEATS:
        return
    deuce = card_of(trump, TWO)
    table.points[scoring.team_of(table.winner)] += scoring.points_in(
        table.on_table & ~(1 << deuce), trump
    )
    if table.on_table >> deuce & 1:
        keeps = table.holder_keeps_deuce
        table.points[
            scoring.scoring_team(deuce, trump, table.deuce_player, table.winner, keeps)
        ] += 1
    table.turn, table.down, table.on_table, table.lead = table.winner, 0, 0, NO_CARD
    table.tricks += 1
    if table.points[0] + table.points[1] == scoring.ALL_POINTS:
        table.phase = DONE  # any tricks that are left change nothing


@compiled
def contested(table: Table) -> int:
    """The point cards that go to whoever wins them."""
    kept = 1 << card_of(table.trump, TWO) if table.holder_keeps_deuce else 0
    return scoring.point_cards(table.trump) & ~kept


@compiled
def gain(table: Table, place: int) -> float:
    """After a hand, how much more a place's team scored than the other."""
    bidders = scoring.team_of(table.bidder)
    theirs, others = scoring.score_hand(table.bid, table.points[bidders], table.double_fourteen)
    return theirs - others if scoring.team_of(place) == bidders else others - theirs
