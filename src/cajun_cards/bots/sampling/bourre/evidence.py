"""What a view of Bourré says of the cards."""

from cajun_cards.bots.sampling.bourre.constraints import PASSED, STAYED, BourreFacts
from cajun_cards.bots.sampling.evidence import Evidence
from cajun_cards.bots.sampling.world import (
    ASIDE,
    DRAWN,
    KEPT,
    SOLD,
    THROWN,
    UNKNOWN,
)
from cajun_cards.engine import events as shared
from cajun_cards.engine.bits import DECK_SIZE, suit_cards
from cajun_cards.engine.cards import mask_of
from cajun_cards.games.bourre import deal
from cajun_cards.games.bourre import events as bourre
from cajun_cards.games.bourre.int_rules import int_rules
from cajun_cards.games.bourre.view import BourreView


class BourreEvidence(Evidence[BourreView, BourreFacts]):
    """The declarations, the widow, the draws and the plays."""

    facts_type = BourreFacts

    def _read(self) -> int:
        view = self.view
        facts, rules = self.facts, int_rules(view.rules)
        facts.rules = rules
        facts.buyer = self.place(view.widow_buyer)
        for seats, word in (view.stayed, STAYED), (view.passed, PASSED):
            for seat in seats:
                facts.declared[self.place(seat)] = word
        aside = 0
        if view.turned is not None:
            aside = deal.set_aside(rules, view.turned.index)
            facts.dealers_card = 1 << view.turned.index & ~aside
        self.sizes[ASIDE], self.known[ASIDE] = aside.bit_count(), aside
        self._follow_the_stock()
        self._note_own_cards()
        self._note_plays(len(view.stayed), aside)
        return 0 if view.trump is None else suit_cards(view.trump.number)

    def _follow_the_stock(self) -> None:
        """Size each zone, and find which draws came from which reshuffle."""
        view = self.view
        sizes, size, places = self.sizes, view.rules.hand_size, len(self.seats)
        for seat in self.seats:
            sizes[self.zone(seat, KEPT)] = size
        layout = deal.layout(int_rules(view.rules), places)
        self.facts.widow_cards = layout.widow_end - layout.widow if view.widow_buyer is None else 0
        stock = [0] * (DECK_SIZE - layout.stock)  # the reshuffle of each card
        muck: list[int] = []
        reshuffles = 0
        for event in view.events:
            match event:
                case shared.Passed(seat):
                    muck.append(self.zone(seat, KEPT))
                case bourre.BoughtWidow(seat):
                    muck.append(self.zone(seat, SOLD))
                    sizes[muck[-1]] = size
                case bourre.Reshuffled(count):
                    reshuffles += 1
                    stock += [reshuffles] * count
                    while muck:
                        self.facts.reshuffle[muck.pop()] = reshuffles
                case shared.Drew(seat, count):
                    taken, stock = stock[:count], stock[count:]
                    muck.append(self.zone(seat, THROWN))
                    sizes[muck[-1]], sizes[self.zone(seat, KEPT)] = count, size - count
                    sizes[self.zone(seat, DRAWN)] = taken.count(0)
                    self.redraws += [(number, self.place(seat)) for number in taken if number]

    def _note_own_cards(self) -> None:
        view = self.view
        seat, known, me = view.seat, self.known, self.facts.me
        if seat is None or me == UNKNOWN:
            return
        faces = [mask_of(event.cards) for event in view.events if isinstance(event, shared.Faces)]
        if view.widow_buyer == seat:
            known[self.zone(seat, SOLD)], faces = faces[0], faces[2:]
        dealt, thrown, drawn = faces if view.drawn[seat] else (faces[0], 0, 0)
        known[self.zone(seat, KEPT)], known[self.zone(seat, THROWN)] = dealt & ~thrown, thrown
        self.facts.shown[me] = drawn
        if all(place != me for _, place in self.redraws):
            known[self.zone(seat, DRAWN)] = drawn
