"""A hand of Bourré that compiled code can play out, by the engine's own rule functions.

Places count from the dealer's left. A move is a number: a suit for trump; PASS, STAY or WIDOW; the
mask of the cards thrown in a draw; or a card.

The order of play is written again here, since the engine is slower when it shares this one.
"""

from typing import Annotated

from cajun_cards.bots.jit import Array, Struct, compiled, inlined
from cajun_cards.bots.jit.bourre import deal, phases, settlement, tricks
from cajun_cards.bots.jit.cards import highest_ranks
from cajun_cards.bots.jit.rng import next_random
from cajun_cards.engine.bits import MOST_SEATS, NO_CARD, SUIT_CARDS, lowest
from cajun_cards.games.bourre.int_rules import IntRules
from cajun_cards.games.bourre.phases import DECLARING, DONE, DRAWING, NAMING, PLAYING, STAY, WIDOW

Eight = Annotated[Array[int], MOST_SEATS]


class State(Struct):
    """One moment of a hand."""

    rules: IntRules
    waiver: int
    """What skipping the next ante saves: nothing if there are no waivers, or no next hand."""

    held: Eight
    widow: int
    stock: int
    muck: int
    rng: int

    # Everyone can see all that follows.
    phase: int
    turn: int
    made: int
    """In a past state, the move that was made. For a draw, it has just the right count."""
    places: int
    chips: Eight
    pot: int
    trump: int
    turned: int
    for_sale: bool
    declared: int
    stayers: int
    """A bit for each place that has stayed."""
    have_drawn: int
    drawn: Eight
    won: Eight
    gone: int
    """The cards of finished tricks, and a turned card that is nobody's."""
    leads: int
    """The cards that were led to the finished tricks."""
    down: int
    on_table: int
    lead: int
    best: int
    winner: int


@compiled
def declarations(state: State, hand: int) -> int:
    """A bit for each of PASS, STAY and WIDOW that is legal."""
    turn = state.turn
    return phases.legal_declarations(
        state.rules,
        hand,
        state.trump,
        state.turned,
        turn,
        state.places,
        state.chips[turn],
        state.for_sale,
    )


@inlined
def legal_cards(state: State, hand: int) -> int:
    return tricks.legal_cards(
        state.rules,
        hand,
        state.trump,
        state.lead,
        state.best,
        state.gone,
        state.won[state.turn],
        state.leads,
        state.down == state.stayers.bit_count() - 1,
    )


@compiled
def worst_cards(hand: int, trump: int, count: int) -> int:
    """The worst `count` cards of a hand: the low plain ones, and then the low trumps."""
    keep = hand.bit_count() - count
    kept = highest_ranks(hand & SUIT_CARDS[trump], keep)
    return hand & ~(kept | highest_ranks(hand & ~SUIT_CARDS[trump], keep - kept.bit_count()))


@compiled
def next_stayer(state: State, place: int) -> int:
    later = state.stayers & -(2 << place)
    return lowest(later if later else state.stayers)


@compiled
def apply_public(state: State, move: int) -> None:
    """The part of a move that everyone sees."""
    turn = state.turn
    if state.phase == PLAYING:
        play(state, move)
        return
    if state.phase == NAMING:
        state.trump = move
    elif state.phase == DRAWING:
        state.drawn[turn] = move.bit_count()
        state.have_drawn |= 1 << turn
    else:
        owed = (
            state.rules.widow_price
            if move == WIDOW
            else state.rules.stay_fee
            if move == STAY
            else 0
        )
        paid = settlement.payment(owed, state.chips[turn])
        state.chips[turn] -= paid
        state.pot += paid
        if move == WIDOW:
            state.for_sale = False
            return
        state.declared += 1
        state.stayers |= int(move == STAY) << turn
    state.phase, state.turn = phases.next_turn(
        state.rules, state.places, state.declared, state.stayers, state.have_drawn
    )
    state.lead = NO_CARD


@compiled
def apply_move(state: State, move: int) -> None:
    turn = state.turn
    if state.phase == DRAWING:
        state.held[turn] ^= move
        state.held[turn] |= _draw(state, move)
    elif state.phase == DECLARING and move != STAY:
        state.muck |= state.held[turn]
        state.held[turn] = state.widow if move == WIDOW else 0
    apply_public(state, move)


@inlined
def any_card(cards: int, rng: int) -> int:
    """One of the cards, as a mask."""
    skipped = rng * cards.bit_count() >> 31
    for at in range(4):  # enough for a hand, with no branch for the processor to guess wrong
        cards &= cards - (at < skipped)
    for _ in range(4, skipped):
        cards &= cards - 1
    return cards & -cards


@compiled
def _draw(state: State, thrown: int) -> int:
    reshuffled, state.muck = deal.restock(state.stock.bit_count(), state.muck, thrown)
    drawn = 0
    for _ in range(thrown.bit_count()):
        if not state.stock:
            state.stock = reshuffled
        state.rng = next_random(state.rng)
        card = any_card(state.stock, state.rng)
        state.stock ^= card
        drawn |= card
    return drawn


@inlined
def play(state: State, card: int) -> None:
    turn, trump, bit = state.turn, state.trump, 1 << card
    state.held[turn] &= ~bit
    state.on_table |= bit
    if not state.down:
        state.lead = card
    if not state.down or tricks.beaters(state.best, trump) & bit:
        state.best, state.winner = card, turn
    state.down += 1
    state.turn = next_stayer(state, turn)
    if state.down == state.stayers.bit_count():
        state.won[state.winner] += 1
        state.gone |= state.on_table
        state.leads |= 1 << state.lead
        state.turn, state.down, state.on_table, state.lead = state.winner, 0, 0, NO_CARD
        if state.leads.bit_count() == state.rules.hand_size:
            state.phase = DONE


@compiled
def worth(state: State, place: int) -> float:
    """After a hand, a place's chips, with its share of the next pot and what a waiver saves.

    Everyone who is not broke has the same claim on a pot that carries, and a waived ante is one
    that is missing from it. It is saved by whoever would have paid it: the first place deals next.
    """
    leaders, bourre = settlement.standings(state.won, state.stayers)
    pot, sharers, own, shares = state.pot, 0, 0, False
    for other in range(state.places):
        chips = state.chips[other]
        gain, waived = settlement.settle(state.rules, state.pot, leaders, bourre, other, chips)
        chips, pot = chips + gain, pot - gain
        saved = state.waiver if waived else 0
        pot -= saved
        solvent = not settlement.is_broke(state.rules, chips, saved > 0)
        sharers += solvent
        if settlement.ante_payer(state.rules, other, 0) == place:
            own += saved
        if other == place:
            own, shares = own + chips, solvent
    return own + pot / sharers if shares else own
