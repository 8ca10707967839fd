"""Reads a view into `Facts`, and lays out a first `World` with every zone the right size."""

from abc import ABC, abstractmethod
from collections import Counter
from typing import Generic, TypeVar

from cajun_cards.bots.jit import new_record
from cajun_cards.bots.sampling import world as zones
from cajun_cards.bots.sampling.world import (
    MOST_PLAYS,
    NOBODY,
    PARTS,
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
        for at, card in enumerate(picks):
            facts.picks[at] = card.index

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
        home = dict.fromkeys(free, zones.STOCK)
        for zone, size in self.sizes.items():
            known = [card.index for card in cards_of(self.known.get(zone, 0))]
            home |= dict.fromkeys(known + [free.pop() for _ in range(size - len(known))], zone)
        takers = dict.fromkeys(home, NOBODY)
        for reshuffle, place in self.redraws:
            pool = (card for card, zone in home.items() if self.facts.reshuffle[zone] == reshuffle)
            takers[next(card for card in pool if takers[card] == NOBODY)] = place
        for card, zone in home.items():
            world.home[card], world.taker[card] = zone, takers[card]
            world.zone[zone] |= 1 << card
            world.again[takers[card]] |= 1 << card
        return world

    def _note_plays(self, players: int, gone: int = 0) -> None:
        view, facts = self.view, self.facts
        beaters = variant_of(view.rules).hand.beaten_by[facts.trump]
        won = Counter[int]()
        for plays in (*(trick.plays for trick in view.tricks), view.trick):
            lead = best = winner = NO_CARD
            for turn, play in enumerate(plays, 1):
                place, card = self.place(play.seat), play.card.index
                at = MOST_PLAYS * place + facts.plays[place]
                facts.card[at], facts.lead[at], facts.best[at] = card, lead, best
                facts.gone[at], facts.won[at], facts.last[at] = gone, won[place], turn == players
                facts.plays[place] += 1
                facts.shown[place] |= 1 << card
                lead = card if lead == NO_CARD else lead
                if best == NO_CARD or beaters[best] >> card & 1:
                    best, winner = card, place
            won[winner] += 1
            gone |= mask_of(play.card for play in plays)
