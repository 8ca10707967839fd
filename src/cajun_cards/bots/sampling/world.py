"""What a seat knows, and one way that all 52 cards might lie, as compiled code holds them.

Players are counted by place, from the dealer's left, so the dealer is last. Each card lies in one
zone: a part of one place's cards, or of those that are nobody's.
"""

from typing import Annotated

from cajun_cards.bots.jit import Array, PerPlace, Struct, compiled
from cajun_cards.engine.bits import DECK_SIZE, MOST_SEATS

NOBODY = MOST_SEATS
UNKNOWN = -1

KEPT, THROWN, DRAWN, SOLD = range(4)
"""A place's parts: dealt and not thrown by choice; so thrown; drawn; given up for a widow."""
PARTS = 4
ZONES = PARTS * (NOBODY + 1)
STOCK = PARTS * NOBODY
"""With any unsold widow."""
ASIDE = STOCK + 1
"""A turned card that is nobody's."""

MOST_PLAYS = 6

NO_FIT = "No arrangement of the cards fits this view, so it is not from a real game."


class Facts(Struct):
    """What a seat knows in any game. Each game's subclass adds its own."""

    places: int
    me: int
    trump: int
    pinned: int
    """The cards whose zone is known."""
    shown: PerPlace
    """The cards that each place is known to have held after the draw."""
    drawn: PerPlace

    plays: PerPlace
    """How many cards each place has played. The next rows have MOST_PLAYS items for each."""
    card: Annotated[Array[int], NOBODY * MOST_PLAYS]
    lead: Annotated[Array[int], NOBODY * MOST_PLAYS]
    best: Annotated[Array[int], NOBODY * MOST_PLAYS]
    gone: Annotated[Array[int], NOBODY * MOST_PLAYS]
    won: Annotated[Array[int], NOBODY * MOST_PLAYS]
    last: Annotated[Array[int], NOBODY * MOST_PLAYS]

    picks: Annotated[Array[int], 3 * DECK_SIZE]
    """The cards that the sampler tries to move, with those that matter most repeated."""
    pick_count: int

    reshuffle: Annotated[Array[int], ZONES]
    """For each zone in the muck, the number of the reshuffle that took it in, or 0."""


class World(Struct):
    """One way that all 52 cards might lie."""

    zone: Annotated[Array[int], ZONES]
    home: Annotated[Array[int], DECK_SIZE]
    """Each card's zone."""
    again: PerPlace
    """The cards that each place drew from a reshuffled muck. They keep their first zone too."""
    taker: Annotated[Array[int], DECK_SIZE]
    """For each card, the place whose `again` has it."""
    violations: PerPlace
    nll: Annotated[Array[float], NOBODY + 1]
    """The negative log likelihood of each place's moves, given its cards."""
    trial: Annotated[Array[float], NOBODY + 1]
    """The same, for a swap that is being tried."""


@compiled
def part(world: World, place: int, which: int) -> int:
    return world.zone[PARTS * place + which]
