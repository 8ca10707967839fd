"""Reads a view into `Facts`, and lays out a first `World` with every zone the right size."""

from collections import Counter
from dataclasses import dataclass, field

from cajun_cards.bots.jit import blank
from cajun_cards.bots.sampling import world as zones
from cajun_cards.bots.sampling.world import (
    DRAWN,
    KEPT,
    MOST_PLAYS,
    NOBODY,
    PARTS,
    SOLD,
    THROWN,
    UNKNOWN,
    Facts,
    World,
)
from cajun_cards.engine import events as shared
from cajun_cards.engine.bits import DECK_SIZE, NO_CARD, WHOLE_DECK, suit_cards
from cajun_cards.engine.cards import cards_of, mask_of
from cajun_cards.engine.errors import IllegalMoveError
from cajun_cards.engine.view import View
from cajun_cards.games.bourre import events as bourre
from cajun_cards.games.bourre import tricks as bourre_tricks
from cajun_cards.games.bourre.bank import has_widow
from cajun_cards.games.bourre.view import BourreView
from cajun_cards.games.pedro import events as pedro
from cajun_cards.games.pedro import tricks as pedro_tricks
from cajun_cards.games.pedro.rules import DEALT
from cajun_cards.games.pedro.view import PedroView


@dataclass
class Evidence:
    view: View
    seats: tuple[int, ...]
    """The seat in each place."""
    facts: Facts
    sizes: Counter[int] = field(default_factory=Counter)
    """How many cards each zone has. The stock has the rest."""
    known: dict[int, int] = field(default_factory=dict)
    """The cards known to be in each zone."""
    redraws: list[tuple[int, int]] = field(default_factory=list)
    """For each card drawn from a reshuffled muck, in order: which reshuffle, and which place."""

    def place(self, seat: int | None) -> int:
        return self.seats.index(seat) if seat in self.seats else UNKNOWN

    def zone(self, seat: int, part: int) -> int:
        return PARTS * self.seats.index(seat) + part

    def first_world(self) -> World:
        world = blank(World)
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


def gather(view: View) -> Evidence:
    if not view.events:
        raise IllegalMoveError("No hand has been dealt, so there are no cards to guess at.")
    started = view.events[0]
    assert isinstance(started, shared.HandStarted)
    facts = blank(Facts)
    evidence = Evidence(view, started.seats, facts)
    facts.places, facts.me = len(started.seats), evidence.place(view.seat)
    facts.trump = UNKNOWN if view.trump is None else view.trump.number
    for place, seat in enumerate(started.seats):
        count = view.drawn[seat]
        facts.drawn[place] = UNKNOWN if count is None else count
    if isinstance(view, BourreView):
        weighty = _bourre(evidence, view)
    else:
        assert isinstance(view, PedroView)
        weighty = _pedro(evidence, view)
    facts.pinned = pinned = sum(evidence.known.values())
    # A known card may still have been drawn again, by anyone.
    movable = WHOLE_DECK if evidence.redraws else WHOLE_DECK & ~pinned
    picks = cards_of(movable) + 2 * cards_of(movable & weighty)
    facts.pick_count = len(picks)
    for at, card in enumerate(picks):
        facts.picks[at] = card.index
    return evidence


def _note_plays(evidence: Evidence, players: int, gone: int = 0) -> None:
    view, facts = evidence.view, evidence.facts
    beaters = (bourre_tricks if isinstance(view, BourreView) else pedro_tricks).beaters
    won = Counter[int]()
    for plays in (*(trick.plays for trick in view.tricks), view.trick):
        lead = best = winner = NO_CARD
        for turn, play in enumerate(plays, 1):
            place, card = evidence.place(play.seat), play.card.index
            at = MOST_PLAYS * place + facts.plays[place]
            facts.card[at], facts.lead[at], facts.best[at] = card, lead, best
            facts.gone[at], facts.won[at], facts.last[at] = gone, won[place], turn == players
            facts.plays[place] += 1
            facts.shown[place] |= 1 << card
            lead = card if lead == NO_CARD else lead
            if best == NO_CARD or beaters(best, int(facts.trump)) >> card & 1:
                best, winner = card, place
        won[winner] += 1
        gone |= mask_of(play.card for play in plays)


def _bourre(evidence: Evidence, view: BourreView) -> int:
    """Fill in Bourré's facts, and give the cards that matter most."""
    assert view.turned is not None
    facts, rules, turned = evidence.facts, view.rules, 1 << view.turned.index
    facts.need_trump, facts.must_trump = rules.need_trump, rules.must_trump
    facts.must_beat, facts.cinch = rules.must_beat, bourre_tricks.CINCH_RULES[rules.cinch]
    facts.buyer = evidence.place(view.widow_buyer)
    for seats, word in (view.stayed, zones.STAYED), (view.passed, zones.PASSED):
        for seat in seats:
            facts.declared[evidence.place(seat)] = word
    aside = turned if rules.trump_card == "stock" else 0
    facts.dealers_card = turned & ~aside
    evidence.sizes[zones.ASIDE], evidence.known[zones.ASIDE] = aside.bit_count(), aside
    _follow_the_stock(evidence, view)
    _own_bourre_cards(evidence, view)
    _note_plays(evidence, len(view.stayed), aside)
    return suit_cards(view.turned.suit.number)


def _follow_the_stock(evidence: Evidence, view: BourreView) -> None:
    """Size each zone, and find which draws came from which reshuffle."""
    sizes, size, places = evidence.sizes, view.rules.hand_size, len(evidence.seats)
    for seat in evidence.seats:
        sizes[evidence.zone(seat, KEPT)] = size
    hands = places + has_widow(view.rules, places)
    evidence.facts.widow_cards = size * (hands - places) if view.widow_buyer is None else 0
    stock = [0] * (DECK_SIZE - size * hands - sizes[zones.ASIDE])  # the reshuffle of each card
    muck: list[int] = []
    reshuffles = 0
    for event in view.events:
        match event:
            case shared.Passed(seat):
                muck.append(evidence.zone(seat, KEPT))
            case bourre.BoughtWidow(seat):
                muck.append(evidence.zone(seat, SOLD))
                sizes[muck[-1]] = size
            case bourre.Reshuffled(count):
                reshuffles += 1
                stock += [reshuffles] * count
                while muck:
                    evidence.facts.reshuffle[muck.pop()] = reshuffles
            case shared.Drew(seat, count):
                taken, stock = stock[:count], stock[count:]
                muck.append(evidence.zone(seat, THROWN))
                sizes[muck[-1]], sizes[evidence.zone(seat, KEPT)] = count, size - count
                sizes[evidence.zone(seat, DRAWN)] = taken.count(0)
                evidence.redraws += [(number, evidence.place(seat)) for number in taken if number]


def _own_bourre_cards(evidence: Evidence, view: BourreView) -> None:
    seat, known, me = view.seat, evidence.known, evidence.facts.me
    if seat is None or me == UNKNOWN:
        return
    faces = [mask_of(event.cards) for event in view.events if isinstance(event, shared.Faces)]
    if view.widow_buyer == seat:
        known[evidence.zone(seat, SOLD)], faces = faces[0], faces[2:]
    dealt, thrown, drawn = faces if view.drawn[seat] else (faces[0], 0, 0)
    known[evidence.zone(seat, KEPT)], known[evidence.zone(seat, THROWN)] = dealt & ~thrown, thrown
    evidence.facts.shown[me] = drawn
    if all(place != me for _, place in evidence.redraws):
        known[evidence.zone(seat, DRAWN)] = drawn


def _pedro(evidence: Evidence, view: PedroView) -> int:
    """Fill in Pedro's facts, and give the cards that matter most."""
    facts = evidence.facts
    facts.follow = pedro_tricks.FOLLOW_RULES[view.rules.follow]
    for place, seat in enumerate(evidence.seats):
        evidence.sizes[evidence.zone(seat, KEPT)] = DEALT
        evidence.sizes[evidence.zone(seat, DRAWN)] = view.drawn[seat] or 0
        still_to_show = view.phase == "keep" and place > evidence.place(view.turn)
        facts.chose[place] = UNKNOWN if still_to_show else 0
    for event in view.events:
        match event:
            case shared.Dealt(seat, cards) | shared.Received(seat, cards):
                part = KEPT if isinstance(event, shared.Dealt) else DRAWN
                evidence.known[evidence.zone(seat, part)] = mask_of(cards)
            case pedro.Choosing(seat):
                facts.chose[evidence.place(seat)] = 1
            case pedro.Kept(seat, card):
                facts.shown[evidence.place(seat)] |= 1 << card.index
            case pedro.Buried(seat, card):
                facts.buried[evidence.place(seat)] |= 1 << card.index
                facts.shown[evidence.place(seat)] |= 1 << card.index
    if view.trump is None:
        return 0
    _note_plays(evidence, len(evidence.seats))
    _note_shunned(facts)
    return pedro_tricks.trump_cards(view.trump.number)


def _note_shunned(facts: Facts) -> None:
    trump = int(facts.trump)
    plain = WHOLE_DECK & ~pedro_tricks.trump_cards(trump)
    for place in range(facts.places):
        for at in range(MOST_PLAYS * place, MOST_PLAYS * place + facts.plays[place]):
            card = 1 << int(facts.card[at])
            legal = pedro_tricks.legal_cards(plain | card, trump, int(facts.lead[at]), facts.follow)
            if not legal & card:
                facts.shunned[place] |= legal
