"""What a view of Pedro says of the cards."""

from cajun_cards.bots.sampling.evidence import Evidence
from cajun_cards.bots.sampling.pedro.constraints import PedroFacts
from cajun_cards.bots.sampling.world import (
    DRAWN,
    KEPT,
    MOST_PLAYS,
    UNKNOWN,
)
from cajun_cards.engine import events as shared
from cajun_cards.engine.cards import mask_of
from cajun_cards.games.pedro import events as pedro
from cajun_cards.games.pedro import tricks
from cajun_cards.games.pedro.bids import rank_of
from cajun_cards.games.pedro.deal import DEALT
from cajun_cards.games.pedro.int_rules import int_rules
from cajun_cards.games.pedro.view import PedroView


class PedroEvidence(Evidence[PedroView, PedroFacts]):
    """The bids, the draw counts, who had to make six, the burials and the plays."""

    facts_type = PedroFacts

    def _read(self) -> int:
        view = self.view
        facts = self.facts
        facts.rules, facts.bidder = int_rules(view.rules), self.place(view.bidder)
        for place, seat in enumerate(self.seats):
            self.sizes[self.zone(seat, KEPT)] = DEALT
            self.sizes[self.zone(seat, DRAWN)] = view.drawn[seat] or 0
            still_to_show = view.phase == "keep" and place > self.place(view.turn)
            facts.chose[place] = UNKNOWN if still_to_show else 0
        for event in view.events:
            match event:
                case shared.Dealt(seat, cards) | shared.Received(seat, cards):
                    part = KEPT if isinstance(event, shared.Dealt) else DRAWN
                    self.known[self.zone(seat, part)] = mask_of(cards)
                case pedro.BidMade(seat, bid):
                    facts.bids[self.place(seat)] = rank_of(bid)
                case pedro.Choosing(seat):
                    facts.chose[self.place(seat)] = 1
                case pedro.Kept(seat, card):
                    facts.shown[self.place(seat)] |= 1 << card.index
                case pedro.Buried(seat, card):
                    facts.buried[self.place(seat)] |= 1 << card.index
                    facts.shown[self.place(seat)] |= 1 << card.index
        if view.trump is None:
            return 0
        self._note_plays(len(self.seats))
        self._note_shunned()
        return tricks.trump_cards(view.trump.number)

    def _note_shunned(self) -> None:
        facts, rules = self.facts, int_rules(self.view.rules)
        trump = int(facts.trump)
        for place in range(facts.places):
            for trick in range(facts.plays[place]):
                at = MOST_PLAYS * place + trick
                card, lead = int(facts.card[at]), int(facts.lead[at])
                facts.shunned[place] |= tricks.denied_by(rules, card, trump, lead, trick == 0)
