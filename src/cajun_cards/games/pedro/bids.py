"""The bid ladder as `Bid` moves: which there are, and what each needs, wins and loses."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from cajun_cards.engine.cards import SUITS, Card, Suit, mask_of
from cajun_cards.engine.moves import PASS, Bid, Move
from cajun_cards.games.pedro import ladder
from cajun_cards.games.pedro.int_rules import int_rules
from cajun_cards.games.pedro.ladder import BID_RANKS, Ladder
from cajun_cards.games.pedro.rules import PedroRules

_RANKS = {ladder.points_lost(rank): rank for rank in range(1, BID_RANKS)}


class Terms(NamedTuple):
    """What a bid puts at stake."""

    needs: int
    wins: int
    """If it is just made. A plain bid also scores any points that are taken beyond it."""
    loses: int


def rank_of(bid: Bid) -> int:
    return _RANKS[bid.points]


def all_bids(rules: PedroRules) -> tuple[Bid, ...]:
    """The whole ladder from a bid of 1, in order of rank, whatever the lowest legal bid is."""
    return _rungs(int_rules(rules).ladder)


def allowed_bids(rules: PedroRules) -> tuple[Bid, ...]:
    """Every bid that some player could make under these rules, lowest first."""
    return all_bids(rules)[min(rules.min_bid, rules.forced_bid) - 1 :]


def bid_for(rules: PedroRules, points: int) -> Bid | None:
    """The bid that is called by this number, such as 14-28 by 14, if there is one."""
    rungs, rank = all_bids(rules), _RANKS.get(points, BID_RANKS)
    return rungs[rank - 1] if rank <= len(rungs) else None


def lowest_winning_bid(rules: PedroRules, is_dealer: bool) -> Bid:
    """The least that a player can have won the bidding with."""
    return all_bids(rules)[ladder.lowest_winning_bid(int_rules(rules).ladder, is_dealer) - 1]


def suits_for(rules: PedroRules, bid: Bid, hand: Iterable[Card]) -> list[Suit]:
    """The suits that a hand could name, having won the bidding with this bid."""
    suits = ladder.legal_trumps(int_rules(rules).ladder, rank_of(bid), mask_of(hand))
    return [suit for suit in SUITS if suits >> suit.number & 1]


def terms(rules: PedroRules, bid: Bid) -> Terms:
    rank = rank_of(bid)
    needs = ladder.points_needed(rank)
    return Terms(
        needs, ladder.points_won(int_rules(rules).ladder, rank, needs), ladder.points_lost(rank)
    )


def score_bid(rules: PedroRules, bid: Bid, taken: int) -> tuple[int, int]:
    """What the bidders and the defenders add to their scores, if the bidders took `taken`."""
    return ladder.score_hand(int_rules(rules).ladder, rank_of(bid), taken)


def legal_moves(rungs: Ladder, standing: int, is_dealer: bool, hand: int) -> tuple[Move, ...]:
    """`ladder.legal_bids`, as moves."""
    return _calls(rungs, ladder.legal_bids(rungs, standing, is_dealer, hand))


@cache
def _calls(rungs: Ladder, ranks: int) -> tuple[Move, ...]:
    return tuple(move for rank, move in enumerate((PASS, *_rungs(rungs))) if ranks >> rank & 1)


@cache
def _rungs(rungs: Ladder) -> tuple[Bid, ...]:
    ranks = range(1, rungs.top + 1)
    return tuple(Bid(ladder.points_lost(rank), ladder.is_double(rungs, rank)) for rank in ranks)
