"""Reads a view into `Facts`, and lays out a first `World` with every zone the right size."""

from abc import ABC, abstractmethod
from collections import Counter
from typing import Generic, TypeVar

from cajun_cards.bots.jit import new_record
from cajun_cards.bots.sampling.world import (
    MOST_PLAYS,
    NOBODY,
    PARTS,
    STOCK,
    UNKNOWN,
    Facts,
    World,
)
from cajun_cards.engine import events as shared
from cajun_cards.engine.bits import NO_CARD, WHOLE_DECK
from cajun_cards.engine.cards import cards_of, mask_of
from cajun_cards.engine.errors import IllegalMoveError
from cajun_cards.engine.view import View
from cajun_cards.games.registry import variant_of

V = TypeVar("V", bound=View)
F = TypeVar("F", bound=Facts)


class Evidence(ABC, Generic[V, F]):
    """What one view says of the cards. Each game's subclass reads its own events."""

    facts_type: type[F]

    def __init__(self, view: V) -> None:
        if not view.events:
            raise IllegalMoveError("No hand has been dealt, so there are no cards to guess at.")
        started = view.events[0]
        assert isinstance(started, shared.HandStarted)
        self.view = view
        self.seats = started.seats
        """The seat in each place."""
        self.sizes = Counter[int]()
        """How many cards each zone has. The stock has the rest."""
        self.known: dict[int, int] = {}
        """The cards known to be in each zone."""
        self.redraws: list[tuple[int, int]] = []
        """For each card drawn from a reshuffled muck, in order: the reshuffle, and the place."""
        self.facts = facts = new_record(self.facts_type)
        facts.places, facts.me = len(self.seats), self.place(view.seat)
        facts.trump = UNKNOWN if view.trump is None else view.trump.number
        for place, seat in enumerate(self.seats):
            count = view.drawn[seat]
            facts.drawn[place] = UNKNOWN if count is None else count
        weighty = self._read()
        facts.pinned = pinned = sum(self.known.values())
        # A known card may still have been drawn again, by anyone.
        movable = WHOLE_DECK if self.redraws else WHOLE_DECK & ~pinned
        picks = cards_of(movable) + 2 * cards_of(movable & weighty)
        facts.pick_count = len(picks)
        into = facts.picks  # a record's fields are slow to reach from Python
        for at, card in enumerate(picks):
            into[at] = card.index

    @abstractmethod
    def _read(self) -> int:
        """Fill in the game's own facts, and give the cards that matter most."""

    def place(self, seat: int | None) -> int:
        return self.seats.index(seat) if seat in self.seats else UNKNOWN

    def zone(self, seat: int, part: int) -> int:
        return PARTS * self.seats.index(seat) + part

    def first_world(self) -> World:
        world = new_record(World)
        free = [card.index for card in cards_of(WHOLE_DECK & ~int(self.facts.pinned))]
        home = dict.fromkeys(free, STOCK)
        for zone, size in self.sizes.items():
            known = [card.index for card in cards_of(self.known.get(zone, 0))]
            home |= dict.fromkeys(known + [free.pop() for _ in range(size - len(known))], zone)
        takers = dict.fromkeys(home, NOBODY)
        reshuffle_of = self.facts.reshuffle
        for reshuffle, place in self.redraws:
            pool = (card for card, zone in home.items() if reshuffle_of[zone] == reshuffle)
            takers[next(card for card in pool if takers[card] == NOBODY)] = place
        homes, taker, zones, again = world.home, world.taker, world.zone, world.again
        for card, zone in home.items():
            homes[card], taker[card] = zone, takers[card]
            zones[zone] |= 1 << card
            again[takers[card]] |= 1 << card
        return world

    def _note_plays(self, players: int, gone: int = 0) -> None:
        view, facts = self.view, self.facts
        beaters = variant_of(view.rules).hand.beaten_by[facts.trump]
        won, counts, shown = Counter[int](), facts.plays, facts.shown
        columns = facts.card, facts.lead, facts.best, facts.gone, facts.won, facts.last
        for plays in (*(trick.plays for trick in view.tricks), view.trick):
            lead = best = winner = NO_CARD
            for turn, play in enumerate(plays, 1):
                place, card = self.place(play.seat), play.card.index
                at = MOST_PLAYS * place + counts[place]
                values = card, lead, best, gone, won[place], turn == players
                for column, value in zip(columns, values, strict=True):
                    column[at] = value
                counts[place] += 1
                shown[place] |= 1 << card
                lead = card if lead == NO_CARD else lead
                if best == NO_CARD or beaters[best] >> card & 1:
                    best, winner = card, place
            won[winner] += 1
            gone |= mask_of(play.card for play in plays)
