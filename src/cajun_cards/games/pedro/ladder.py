"""Pedro's bid ladder, on plain integers. `bids` has the same for `Bid` moves.

A bid is its rank: its rung on the ladder, from 1. A pass ranks 0.
"""

from typing import TYPE_CHECKING, NamedTuple

from cajun_cards.engine.bits import ACE, RANKS, TWO
from cajun_cards.games.pedro.deal import ALL_POINTS

if TYPE_CHECKING:
    from cajun_cards.games.pedro.rules import PedroRules

NO_BID = 0
REDOUBLE = ALL_POINTS + 1
"""The rank of 28-56."""
BID_RANKS = REDOUBLE + 1
"""How many ranks there are under any rules, with the pass."""

_ANY_SUIT = 0b1111
_ACE_AND_DEUCE = 1 << ACE | 1 << TWO


class Ladder(NamedTuple):
    """The house rules of bidding, as ranks."""

    lowest: int
    forced: int
    """The lowest for a dealer after three passes."""
    top: int
    top_plain: int
    """Any bid above this one is a double: it needs every point, and wins twice what it risks."""
    ace_and_deuce: bool


def ladder_of(rules: "PedroRules") -> Ladder:
    top_plain = ALL_POINTS - 1 if rules.double_fourteen else ALL_POINTS
    top = REDOUBLE if rules.twenty_eight else ALL_POINTS
    return Ladder(rules.min_bid, rules.forced_bid, top, top_plain, rules.ace_and_deuce)


def is_forced(standing: int, is_dealer: bool) -> bool:
    """Whether a player must bid. `standing` is the highest bid so far."""
    return is_dealer and standing == NO_BID


def lowest_bid(ladder: Ladder, standing: int, is_dealer: bool) -> int:
    """The least that a player may bid. It is above the top, once the top has been bid."""
    if standing != NO_BID:
        return standing + 1
    return ladder.forced if is_dealer else ladder.lowest


def legal_trumps(ladder: Ladder, bid: int, hand: int) -> int:
    """A bit for each suit that a hand may name, if it wins the bidding with this bid."""
    if not (ladder.ace_and_deuce and is_double(ladder, bid)):
        return _ANY_SUIT
    suits = 0
    for suit in range(4):
        if hand >> RANKS * suit & _ACE_AND_DEUCE == _ACE_AND_DEUCE:
            suits |= 1 << suit
    return suits


def legal_bids(ladder: Ladder, standing: int, is_dealer: bool, hand: int) -> int:
    """A bit for each rank that a player may call, the pass too."""
    top = ladder.top if standing >= ALL_POINTS else ALL_POINTS
    if not legal_trumps(ladder, top, hand):
        top = ladder.top_plain
    bids = (2 << top) - 1 & -1 << lowest_bid(ladder, standing, is_dealer)
    return bids if is_forced(standing, is_dealer) else bids | 1 << NO_BID


def lowest_winning_bid(ladder: Ladder, is_dealer: bool) -> int:
    """The least bid that can win. The dealer speaks last, and is forced to bid or tops someone."""
    return min(ladder.forced, ladder.lowest + 1) if is_dealer else ladder.lowest


def is_double(ladder: Ladder, bid: int) -> bool:
    return bid > ladder.top_plain


def points_needed(bid: int) -> int:
    return min(bid, ALL_POINTS)


def points_lost(bid: int) -> int:
    """What a bid costs if it is set, which is also the number that it is called by."""
    return 2 * ALL_POINTS if bid == REDOUBLE else bid


def points_won(ladder: Ladder, bid: int, taken: int) -> int:
    """What a bid that is made scores."""
    return 2 * points_lost(bid) if is_double(ladder, bid) else taken


def is_made(bid: int, taken: int) -> bool:
    return taken >= points_needed(bid)


def score_hand(ladder: Ladder, bid: int, taken: int) -> tuple[int, int]:
    """What the bidders and the defenders add to their scores, if the bidders took `taken`."""
    bidders = points_won(ladder, bid, taken) if is_made(bid, taken) else -points_lost(bid)
    return bidders, ALL_POINTS - taken
