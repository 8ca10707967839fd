"""What it costs to go against table wisdom in Pedro, so that a move must gain more than that.

Self-play would otherwise settle on signals that only a copy of itself can read.
"""

from cajun_cards.bots.jit import compiled
from cajun_cards.bots.jit.pedro import ladder, scoring, tricks
from cajun_cards.bots.states.pedro import state as pedro
from cajun_cards.bots.states.pedro.state import BIDDING, PLAYING, State
from cajun_cards.bots.strong.inputs import ranks_in
from cajun_cards.engine.bits import ACE, KING, QUEEN, SUIT_CARDS, TEN, TWO, card_of, lowest, suit_of
from cajun_cards.games.pedro.deal import ALL_POINTS, DEALER, SEATS
from cajun_cards.games.pedro.ladder import NO_BID

ODD_LEAD, SURPRISE, WASTE = 0.25, 0.12, 0.03
"""In units of reward, each of which is about ten points."""
_ACE_AND_DEUCE = 1 << ACE | 1 << TWO
_EVERY_POINT = 0b11111 << TEN | 1 << TWO


@compiled
def cost(state: State, move: int) -> float:
    hand = state.held[state.turn]
    if state.phase == BIDDING:
        return SURPRISE * _is_odd_bid(state, hand, move)
    if state.phase != PLAYING:
        return 0.0
    legal = pedro.legal_cards(state, hand)
    expected = _follows(state, hand, legal) if state.down else _leads(state, hand, legal)
    if expected & legal and not expected >> move & 1:
        return SURPRISE if state.down else ODD_LEAD
    return WASTE * (state.down > 0 and _is_too_high(state, hand, legal, move))


@compiled
def _is_odd_bid(state: State, hand: int, bid: int) -> bool:
    rungs = state.rules.ladder
    least = ladder.lowest_bid(rungs, state.bid, state.turn == DEALER)
    for suit in range(4):
        ranks = ranks_in(hand, suit)
        doubles = ladder.is_double(rungs, ALL_POINTS) and least <= ALL_POINTS
        if ranks & _EVERY_POINT == _EVERY_POINT and doubles and bid < ALL_POINTS:
            return True
        if ranks & _ACE_AND_DEUCE == _ACE_AND_DEUCE and least <= 7 and bid == NO_BID:
            return True
    return False


@compiled
def _leads(state: State, hand: int, legal: int) -> int:
    """The leads that a partner expects."""
    trump = state.trump
    ranks, pedros = ranks_in(hand, trump), scoring.pedros(trump)
    if state.tricks:
        return legal
    if ranks & _ACE_AND_DEUCE == _ACE_AND_DEUCE:
        return 1 << card_of(trump, ACE)
    if ranks >> ACE:
        return legal & ~(1 << card_of(trump, KING) | 1 << card_of(trump, QUEEN))
    return legal & ~tricks.trump_cards(trump) if hand & pedros == pedros else legal


@compiled
def _follows(state: State, hand: int, legal: int) -> int:
    """A Pedro goes on partner's sure trump, or takes a plain trick from last place."""
    trump, last = state.trump, state.down == SEATS - 1
    trumps, pedros = tricks.trump_cards(trump), legal & scoring.pedros(trump)
    if not trumps >> state.best & 1:
        led = hand & SUIT_CARDS[suit_of(state.lead)] & ~trumps
        return pedros if last and not led else legal
    partners = scoring.team_of(state.winner) == scoring.team_of(state.turn)
    sure = last or not tricks.beaters(state.best, trump) & ~state.gone & ~hand
    return pedros if partners and sure else legal


@compiled
def _is_too_high(state: State, hand: int, legal: int, card: int) -> bool:
    """Whether a lower trump, with no more or less to lose, does the same for this trick."""
    trump = state.trump
    spare = legal & tricks.trump_cards(trump) & ~scoring.point_cards(trump)
    if not spare >> card & 1:
        return False
    above, beaters = tricks.beaters(card, trump), tricks.beaters(state.best, trump)
    threats = 0 if state.down == SEATS - 1 else ~state.gone & ~hand
    lower = spare & ~above & ~(1 << card)
    while lower:
        other = lowest(lower)
        lower &= lower - 1
        between = tricks.beaters(other, trump) & ~above & threats
        if not beaters >> card & 1 or (beaters >> other & 1 and not between):
            return True
    return False
