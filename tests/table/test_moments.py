"""The moments that a table exclaims about."""

import pytest
from endgames import DECIDED, DECK, TO_CATCH, TO_LEAD
from support import bourre_deck
from table_driver import Driver

FOUR = ["Ann", "Bob", "Cy", "Di"]


def moment_after(preset, deck, moves, seats=FOUR, **house):
    """As a seat and an onlooker are both sent it."""
    table = Driver.staged(preset, seats, deck=deck, moves=moves, **house)
    moment = table.gather()[0].game["hand"]["moment"]
    assert moment == table.visit().game["hand"]["moment"]
    return moment and (moment["cry"], moment["card"], moment["against"])


@pytest.mark.parametrize(
    ("moves", "moment"),
    [
        (TO_CATCH, None),
        (f"{TO_CATCH}, Th", ("Pedro caught!", "5h", [1, 3])),
        (f"{TO_CATCH}, Th, Kh", ("Pedro caught!", "5h", [1, 3])),
        (f"{TO_CATCH}, Th, Kh, 4h, 5d, 3h", None),
        (f"{TO_LEAD}, 7h, 4h, 5d, Th", ("Pedro caught!", "5d", [0, 2])),
        (DECIDED, None),
        (DECIDED.replace("bid 8", "bid 14"), ("Set!", None, [0, 2])),
    ],
    ids=["not yet", "caught", "lasts", "given to partner", "off Pedro", "made", "set"],
)
def test_pedros_moments(moves, moment):
    assert moment_after("pedro", DECK, moves) == moment


def test_all_fourteen_and_the_end_of_a_game():
    moves = DECIDED.replace("bid 8", "bid 14")
    assert moment_after("pedro", DECK, moves, deuce="winner") == ("All fourteen!", None, [1, 3])
    assert moment_after("pedro", DECK, DECIDED, hands=1) == ("That's the game!", None, [1, 3])


@pytest.mark.parametrize(("hearts", "moment"), [("Ah Kh", ("Bourré!", None, [1])), ("Ah 2h", None)])
def test_bourres_moment(hearts, moment):
    high, low = hearts.split()
    deck = bourre_deck([f"As Ks Qs {hearts}", "2d 3d 4d 5h 6h"], turned="2s")
    moves = f"stay, stay, draw, draw, As, 2d, Ks, 3d, Qs, 4d, {high}, 5h, {low}, 6h"
    assert moment_after("booray", deck, moves, FOUR[:2]) == moment
