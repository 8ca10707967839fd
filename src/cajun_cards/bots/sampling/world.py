"""What a seat knows, and one way that all 52 cards might lie, as compiled code holds them.

Players are counted by place, from the dealer's left, so the dealer is last. Each card lies in one
zone: a part of one place's cards, or of those that are nobody's.
"""

from typing import Annotated

from cajun_cards.bots.jit import Record, Row, Seats, compiled
from cajun_cards.engine.bits import DECK_SIZE

NOBODY = 8
UNKNOWN = -1

KEPT, THROWN, DRAWN, SOLD = range(4)
"""A place's parts: dealt and not thrown in Bourré's draw; thrown; drawn; given up for the widow."""
PARTS = 4
ZONES = PARTS * (NOBODY + 1)
STOCK = PARTS * NOBODY
"""In Bourré, with any unsold widow."""
ASIDE = STOCK + 1
"""A turned card that is nobody's."""

SILENT, STAYED, PASSED = range(3)
MOST_PLAYS = 6

NO_FIT = "No lie of the cards fits this view, so it is not from a real game."


class Facts(Record):
    places: int
    me: int
    trump: int
    pinned: int
    """The cards whose zone is known."""
    shown: Seats
    """The cards that each place is known to have held after the draw."""
    drawn: Seats

    plays: Seats
    """How many cards each place has played. The next rows have MOST_PLAYS items for each."""
    card: Annotated[Row[int], NOBODY * MOST_PLAYS]
    lead: Annotated[Row[int], NOBODY * MOST_PLAYS]
    best: Annotated[Row[int], NOBODY * MOST_PLAYS]
    gone: Annotated[Row[int], NOBODY * MOST_PLAYS]
    won: Annotated[Row[int], NOBODY * MOST_PLAYS]
    last: Annotated[Row[int], NOBODY * MOST_PLAYS]

    picks: Annotated[Row[int], 3 * DECK_SIZE]
    """The cards that the sampler tries to move, with those that matter most repeated."""
    pick_count: int

    # Bourré
    declared: Seats
    buyer: int
    widow_cards: int
    """How many of the cards in STOCK are an unsold widow."""
    dealers_card: int
    need_trump: bool
    must_trump: bool
    must_beat: bool
    cinch: int
    reshuffle: Annotated[Row[int], ZONES]
    """For each zone in the muck, the number of the reshuffle that took it in, or 0."""

    # Pedro
    follow: int
    chose: Seats
    """Whether each place had a choice in making six: 1, 0 or UNKNOWN."""
    buried: Seats
    shunned: Seats
    """The plain cards that each place's play shows that it did not keep."""


class World(Record):
    zone: Annotated[Row[int], ZONES]
    home: Annotated[Row[int], DECK_SIZE]
    """Each card's zone."""
    again: Seats
    """The cards that each place drew from a reshuffled muck. They keep their first zone too."""
    taker: Annotated[Row[int], DECK_SIZE]
    """For each card, the place whose `again` has it."""
    faults: Seats
    surprise: Annotated[Row[float], NOBODY + 1]
    """How unlikely each place's moves were with its cards: minus the log of the chance."""
    trial: Annotated[Row[float], NOBODY + 1]
    """The same, for a swap that is being tried."""


@compiled
def part(world: World, place: int, which: int) -> int:
    return world.zone[PARTS * place + which]
