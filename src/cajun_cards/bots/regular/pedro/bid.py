"""Pedro: what a hand is worth, what to bid on it, and which suit to name."""

from functools import reduce
from math import floor
from operator import add

from cajun_cards.bots.masks import each, rank_of
from cajun_cards.engine.bits import ACE, JACK, KING, QUEEN, TEN, TWO, card_of
from cajun_cards.engine.cards import SUITS, mask_of
from cajun_cards.engine.moves import PASS, Bid, Move, NameTrump
from cajun_cards.games.pedro.bids import suits_for, terms
from cajun_cards.games.pedro.deal import ALL_POINTS, SEATS
from cajun_cards.games.pedro.scoring import pedros, team_of
from cajun_cards.games.pedro.tricks import trump_cards
from cajun_cards.games.pedro.view import PedroView

# The points that a bidder takes on average, as fitted to this bot's own games.
FROM_PARTNER_AND_DRAW = 3.7
TRUMP_WORTH = {ACE: 3.1, KING: 1.6, QUEEN: 1.35, JACK: 1.15, TEN: 0.95, TWO: 1.2}
SMALL_TRUMP_WORTH = 0.65
BARE_PEDRO_WORTH = -0.6
GUARD_WORTH = 0.35
"""What each other trump adds to a Pedro."""
STOCK_WORTH = 0.75
"""The dealer gets the rest of the stock, and every trump in it."""

SAFETY_MARGIN = 1.75
"""Being set costs far more than making a bid gains, so a bid stays this far below the average."""
OVER_PARTNER_MARGIN = 1.0
"""The further margin needed to take the bid from a partner who has shown a real hand."""
LAST_STAND = 1.0
"""How much further to go when the game hangs on who has the bid."""
SHUT_OUT_BID = 8
"""A higher bid scores no more, and this one is enough to silence most hands."""
WEAK_BID = 6
ACE_DEUCE_BID = 7
SWEEP_LENGTH = 5
"""Headed by the ace, king and queen, this many trumps take every point more often than not."""


def name_trump(view: PedroView) -> Move:
    hand = mask_of(view.hand)
    suits = (move.suit for move in view.legal_moves if isinstance(move, NameTrump))
    return NameTrump(
        max(suits, key=lambda suit: (_sweeps(view, suit.number), worth(hand, suit.number)))
    )


def bid(view: PedroView) -> Move:
    bids = [move for move in view.legal_moves if isinstance(move, Bid)]
    if _goes_for_every_point(view, bids):
        return bids[-1]
    limit = _limit(view)
    if bids[0].points > limit:
        return PASS if PASS in view.legal_moves else bids[0]
    if view.seat == view.dealer:
        return bids[0]
    return next(move for move in bids if move.points >= min(limit, SHUT_OUT_BID))


def worth(hand: int, trump: int) -> float:
    """The points that a team takes on average when one of them names `trump` with this hand."""
    others = hand & trump_cards(trump) & ~pedros(trump)
    worths = (TRUMP_WORTH.get(rank_of(card), SMALL_TRUMP_WORTH) for card in each(others))
    total = reduce(add, worths, 0.0)  # `sum` rounds differently from Python 3.12 on
    each_pedro = BARE_PEDRO_WORTH + GUARD_WORTH * others.bit_count()
    return FROM_PARTNER_AND_DRAW + total + each_pedro * (hand & pedros(trump)).bit_count()


def _limit(view: PedroView) -> int:
    """The most that this seat would bid, short of going for every point."""
    assert view.seat is not None
    hand = mask_of(view.hand)
    limit = max(worth(hand, suit.number) for suit in SUITS) - SAFETY_MARGIN
    if view.seat == view.dealer:
        limit += STOCK_WORTH
    if any(_holds(hand, suit.number, ACE, TWO) for suit in SUITS):
        limit = max(limit, ACE_DEUCE_BID)
    if view.bid is not None and view.bidder is not None:
        bidders = team_of(view.bidder)
        if bidders == team_of(view.seat):
            limit -= OVER_PARTNER_MARGIN if view.bid.points > WEAK_BID else 0
        elif view.scores[bidders] + view.bid.points >= view.rules.target:
            limit += LAST_STAND
    if _must_bid_to_go_out(view, limit):
        limit += LAST_STAND
    return min(floor(limit), ALL_POINTS - 1)


def _must_bid_to_go_out(view: PedroView, limit: float) -> bool:
    """Whether a bid would win the game, as the same points in defense would not."""
    assert view.seat is not None
    team = team_of(view.seat)
    partners_bid = view.bidder is not None and team_of(view.bidder) == team
    in_reach = view.scores[team] + limit >= view.rules.target
    return view.rules.going_out == "own_bid" and in_reach and not partners_bid


def _goes_for_every_point(view: PedroView, bids: list[Bid]) -> bool:
    """Whether to make the highest of these bids, on a hand that should sweep."""
    assert view.seat is not None
    top, standing = bids[-1], view.bid
    suits = suits_for(view.rules, top, view.hand)
    if top.points < ALL_POINTS or not any(_sweeps(view, suit.number) for suit in suits):
        return False
    needed = view.rules.target - view.scores[team_of(view.seat)]
    if standing and standing.double and view.bidder == (view.seat + 2) % SEATS:
        return needed > terms(view.rules, standing).wins
    only_bid_left = standing is not None and len(bids) == 1
    # With the game in reach, a sweep's usual points win it with no risk of being set.
    return only_bid_left or (top.double and needed >= ALL_POINTS)


def _sweeps(view: PedroView, trump: int) -> bool:
    """Whether the hand should take every point: it draws the trumps, and the 2 is no worry."""
    hand = mask_of(view.hand)
    return (
        _holds(hand, trump, ACE, KING, QUEEN)
        and (hand & trump_cards(trump)).bit_count() >= SWEEP_LENGTH
        and (view.rules.deuce == "winner" or _holds(hand, trump, TWO))
    )


def _holds(hand: int, suit: int, *ranks: int) -> bool:
    return all(hand >> card_of(suit, rank) & 1 for rank in ranks)
