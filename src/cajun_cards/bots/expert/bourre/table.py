"""A hand of Bourré that compiled code can play out, by the engine's own rule functions.

Places count from the dealer's left. A move is a number: PASS, STAY or WIDOW; the mask of the cards
thrown in a draw; or a card.
"""

from typing import Annotated

from cajun_cards.bots.expert.policy import roll
from cajun_cards.bots.expert.rollout import DONE
from cajun_cards.bots.jit import Record, Row, compiled, inlined
from cajun_cards.engine.bits import ACE, NO_CARD, SUIT_CARDS, card_of, lowest, suit_of
from cajun_cards.engine.hand import MOST_SEATS
from cajun_cards.games.bourre import settlement, tricks

DECLARING, DRAWING, PLAYING = range(DONE)
PASS, STAY, WIDOW = range(3)

Eight = Annotated[Row[int], MOST_SEATS]


class Table(Record):
    hand_size: int
    max_draw: int
    cinch: int
    stay_fee: int
    widow_price: int
    penalty: int
    pot_limit: int
    waiver: int
    """What skipping the next ante saves: nothing if there are no waivers, or no next hand."""
    need_trump: bool
    dealer_plays_ace: bool
    draw_at_once: bool
    must_trump: bool
    must_beat: bool

    held: Eight
    widow: int
    stock: int
    muck: int
    dice: int

    # Everyone can see all that follows.
    phase: int
    turn: int
    made: int
    """In a moment of the past, the move that was made. For a draw, it has just the right count."""
    places: int
    chips: Eight
    pot: int
    trump: int
    turned: int
    dealers_card: bool
    for_sale: bool
    declared: int
    stayers: int
    """A bit for each place that has stayed."""
    have_drawn: int
    drawn: Eight
    won: Eight
    out_of_trumps: int
    gone: int
    """The cards of finished tricks, and a turned card that is nobody's."""
    tricks: int
    down: int
    on_table: int
    lead: int
    best: int
    winner: int


@compiled
def declarations(table: Table, hand: int) -> int:
    """A bit for each of PASS, STAY and WIDOW that is legal."""
    has_trump = hand & SUIT_CARDS[table.trump] != 0
    turned_ace = table.turn == table.places - 1 and table.turned == card_of(table.trump, ACE)
    can_buy = table.for_sale and not has_trump and table.chips[table.turn] >= table.widow_price
    may_pass = not (turned_ace and table.dealer_plays_ace)
    return (
        int(may_pass) << PASS
        | int(has_trump or not table.need_trump) << STAY
        | int(can_buy) << WIDOW
    )


@inlined
def legal_cards(table: Table, hand: int) -> int:
    return tricks.legal_cards(
        hand,
        table.trump,
        table.lead,
        table.best,
        table.gone,
        table.won[table.turn],
        table.tricks == 0,
        table.down == table.stayers.bit_count() - 1,
        table.must_trump,
        table.must_beat,
        table.cinch,
    )


@compiled
def next_stayer(table: Table, place: int) -> int:
    later = table.stayers & -(2 << place)
    return lowest(later if later else table.stayers)


@compiled
def show(table: Table, move: int) -> None:
    """The part of a move that everyone sees."""
    turn = table.turn
    if table.phase == PLAYING:
        play(table, move)
        return
    if table.phase == DRAWING:
        table.drawn[turn] = move.bit_count()
        table.have_drawn |= 1 << turn
    else:
        owed = table.widow_price if move == WIDOW else table.stay_fee if move == STAY else 0
        paid = settlement.payment(owed, table.chips[turn])
        table.chips[turn] -= paid
        table.pot += paid
        if move == WIDOW:
            table.for_sale = False
            return
        table.declared += 1
        table.stayers |= int(move == STAY) << turn
    waiting = table.stayers & ~table.have_drawn
    all_declared = table.declared == table.places
    if all_declared and table.stayers.bit_count() < 2:
        table.phase = DONE
    elif waiting and (all_declared or table.draw_at_once):
        table.phase, table.turn = DRAWING, lowest(waiting)
    elif all_declared:
        table.phase, table.turn, table.lead = PLAYING, lowest(table.stayers), NO_CARD
    else:
        table.phase, table.turn = DECLARING, table.declared


@compiled
def make(table: Table, move: int) -> None:
    turn = table.turn
    if table.phase == DRAWING:
        for _ in range(move.bit_count()):
            table.held[turn] |= _top_card(table)
        table.held[turn] ^= move
        table.muck |= move
    elif table.phase == DECLARING and move != STAY:
        table.muck |= table.held[turn]
        table.held[turn] = table.widow if move == WIDOW else 0
    show(table, move)


@inlined
def any_card(cards: int, dice: int) -> int:
    """One of the cards, as a mask."""
    skipped = dice * cards.bit_count() >> 31
    for at in range(4):  # enough for a hand, with no branch for the processor to guess wrong
        cards &= cards - (at < skipped)
    for _ in range(4, skipped):
        cards &= cards - 1
    return cards & -cards


@compiled
def _top_card(table: Table) -> int:
    if not table.stock:
        table.stock, table.muck = table.muck, 0
    table.dice = roll(table.dice)
    card = any_card(table.stock, table.dice)
    table.stock ^= card
    return card


@inlined
def play(table: Table, card: int) -> None:
    turn, trump, bit = table.turn, table.trump, 1 << card
    table.held[turn] &= ~bit
    table.on_table |= bit
    if not table.down:
        table.lead = card
    elif suit_of(card) != trump and suit_of(card) != suit_of(table.lead):
        table.out_of_trumps |= int(table.must_trump or suit_of(table.lead) == trump) << turn
    if not table.down or tricks.beaters(table.best, trump) & bit:
        table.best, table.winner = card, turn
    table.down += 1
    table.turn = next_stayer(table, turn)
    if table.down == table.stayers.bit_count():
        table.won[table.winner] += 1
        table.gone |= table.on_table
        table.turn, table.down, table.on_table, table.lead = table.winner, 0, 0, NO_CARD
        table.tricks += 1
        if table.tricks == table.hand_size:
            table.phase = DONE


@compiled
def taker(table: Table) -> int:
    """After a hand, the place that takes the pot, or NOBODY."""
    if table.stayers.bit_count() == 1:
        return lowest(table.stayers)
    return settlement.pot_winner(table.won)


@compiled
def most_tricks(table: Table) -> int:
    most = 0
    for place in range(table.places):
        most = max(most, table.won[place])
    return most


@compiled
def worth(table: Table, place: int) -> float:
    """After a hand, a place's chips, with its share of the next pot and what a waiver saves.

    Everyone who is not broke has the same claim on a pot that carries, and a waived ante is one
    that is missing from it.
    """
    winner, owed = taker(table), settlement.penalty_due(table.pot, table.penalty, table.pot_limit)
    prize = 0 if winner == settlement.NOBODY else settlement.winnings(table.pot, table.pot_limit)
    most = most_tricks(table)
    pot, sharers, own, shares = table.pot - prize, 0, 0, False
    for other in range(table.places):
        chips, waived = table.chips[other] + (prize if other == winner else 0), False
        if most and table.stayers >> other & 1:
            waived = winner == settlement.NOBODY and table.won[other] == most
            if not table.won[other]:
                paid = settlement.payment(owed, chips)
                chips, pot, waived = chips - paid, pot + paid, paid == owed
        saved = table.waiver if waived else 0
        pot -= saved
        sharers += chips + saved > 0
        if other == place:
            own, shares = chips + saved, chips + saved > 0
    return own + pot / sharers if shares else own
