"""A Pedro pad's CSV names each bid as the table called it."""

import pytest
from pad_support import Night


@pytest.mark.parametrize(
    ("rules", "bid", "row"),
    [
        ({"double_fourteen": False}, 14, "14,9,set,-14,-14,5,5"),
        ({}, 14, "14-28,9,set,-14,-14,5,5"),
        ({"twenty_eight": True}, 28, "28-56,9,set,-28,-28,5,5"),
    ],
)
def test_a_double_is_not_written_as_a_plain_bid(rules, bid, row):
    night = Night("Ann Bob Cy Di", "pedro", **rules).do("write", bidder=0, bid=bid, taken=9)
    assert night.rows == [f"1,Seat 1: Ann,{row}"]
