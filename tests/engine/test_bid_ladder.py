"""Pedro's bid ladder, as the rest of the program asks it."""

import pytest

from cajun_cards.engine.moves import FOURTEEN_28, Bid
from cajun_cards.games.pedro import bids
from cajun_cards.games.pedro.rules import FAMILY

PLAIN = FAMILY.changed({"double_fourteen": False, "min_bid": 12, "forced_bid": 11})


def test_the_bids_that_rules_allow():
    assert bids.all_bids(FAMILY) == (*map(Bid, range(1, 14)), FOURTEEN_28)
    assert bids.allowed_bids(PLAIN) == tuple(map(Bid, range(11, 15)))
    assert [bids.bid_for(FAMILY, points) for points in (0, 7, 14, 15)] == [
        None,
        Bid(7),
        FOURTEEN_28,
        None,
    ]


@pytest.mark.parametrize(
    ("rules", "bid", "terms"),
    [
        (FAMILY, Bid(7), (7, 7, 7)),
        (FAMILY, FOURTEEN_28, (14, 28, 14)),
        (PLAIN, Bid(14), (14, 14, 14)),
    ],
)
def test_what_a_bid_needs_wins_and_loses(rules, bid, terms):
    assert bids.terms(rules, bid) == terms


@pytest.mark.parametrize(("lowest", "forced", "dealers"), [(7, 6, 6), (6, 9, 7)])
def test_a_dealer_wins_the_bid_by_force_or_by_topping_one(lowest, forced, dealers):
    rules = FAMILY.changed({"min_bid": lowest, "forced_bid": forced})
    assert bids.lowest_winning_bid(rules, is_dealer=True) == Bid(dealers)
    assert bids.lowest_winning_bid(rules, is_dealer=False) == Bid(lowest)
