"""Small staged games that several tests start from, and marks for their slow cases."""

import pytest
from scenes import SCENES
from support import bourre_deck

HANDS = ["As Ks Qh 2h 3d", "4s Jh 9h 8d 7d", "5s Th 6h 5d 4d"]
"""From the dealer's left. Spades are trump."""
DECK = bourre_deck(HANDS, "2s")
TO_DRAW = "stay, stay, stay"
TO_LEAD = f"{TO_DRAW}, draw, draw, draw"

ALONE = ["Mémère", None, None]
PAIR = ["Mémère", "T-Boy", None]
TRIO = ["Mémère", "T-Boy", "Jo"]


def booray(site, seats, moves="", **more):
    return site.stage("booray", seats, deck=DECK, moves=moves, **more)


def scene(site, name):
    return site.stage(**SCENES[name])


def own_server(**settings):
    return pytest.mark.parametrize("site", [settings], indirect=True, ids=["own"])


def slow(*values):
    """A case that only `make test-all` runs."""
    return pytest.param(*values, marks=pytest.mark.slow)


def sweep(cases, *quick):
    """Every case, with all but the `quick` ones marked slow."""
    return [case if case in quick else slow(case) for case in cases]
