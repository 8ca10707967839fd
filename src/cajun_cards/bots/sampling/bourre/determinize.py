"""A sampled world of Bourré, as decks and moves."""

from random import Random

from cajun_cards.bots.sampling.bourre import kernels
from cajun_cards.bots.sampling.bourre.evidence import BourreEvidence
from cajun_cards.bots.sampling.determinize import Determinizer, drawn_in_order, parts, shuffled
from cajun_cards.bots.sampling.world import (
    ASIDE,
    KEPT,
    SOLD,
    STOCK,
    THROWN,
    World,
)
from cajun_cards.engine import events as shared
from cajun_cards.engine.bits import DECK_SIZE
from cajun_cards.engine.cards import cards_of
from cajun_cards.engine.hand import Decks, Hand, Opening
from cajun_cards.engine.moves import STAY, WIDOW, Draw, Move
from cajun_cards.games.bourre import deal
from cajun_cards.games.bourre import events as bourre
from cajun_cards.games.bourre.int_rules import int_rules
from cajun_cards.games.bourre.view import BourreView


class BourreDeterminizer(Determinizer[BourreEvidence]):
    """Bourré's part in sampling."""

    evidence_type = BourreEvidence

    def mix(self, evidence: BourreEvidence, world: World, rng_seed: int) -> bool:
        return kernels.mix(evidence.facts, world, rng_seed)

    def opening(self, view: BourreView) -> Opening:
        scores, debts = list(view.scores), list(view.debts)
        for event in view.events:
            if isinstance(event, shared.ChipsMoved):
                scores[event.seat] -= event.gain
        pot = view.pot + sum(view.scores) - sum(scores)
        for event in view.events:
            if isinstance(event, bourre.Rebought):
                scores[event.seat] -= event.chips
                debts[event.seat] -= event.chips
        waivers = sorted(
            event.seat for event in view.events if isinstance(event, bourre.AnteWaived)
        )
        out = tuple(seat for seat in range(len(scores)) if seat not in view.dealt_in)
        owed = tuple(debts) if any(debts) else ()
        return Opening(view.hand_number, view.dealer, tuple(scores), pot, tuple(waivers), out, owed)

    def decks(self, evidence: BourreEvidence, world: World, rng: Random) -> Decks:
        view, facts, places = evidence.view, evidence.facts, len(evidence.seats)
        dealt = zip(parts(world, places, KEPT), parts(world, places, THROWN), strict=True)
        hands = [shuffled(kept | thrown, rng) for kept, thrown in dealt]
        hands[-1].sort(key=lambda card: facts.dealers_card >> card & 1)
        stock = shuffled(world.zone[STOCK], rng)
        widow, stock = stock[: facts.widow_cards], stock[facts.widow_cards :]
        if view.widow_buyer is not None:
            widow = hands[facts.buyer]
            hands[facts.buyer] = shuffled(world.zone[evidence.zone(view.widow_buyer, SOLD)], rng)
        layout, deck = deal.layout(int_rules(view.rules), places), bytearray(DECK_SIZE)
        for place, hand in enumerate(hands):
            deck[place : layout.widow : places] = hand
        deck[layout.widow : layout.widow_end] = widow
        deck[layout.widow_end : layout.stock] = shuffled(world.zone[ASIDE], rng)
        deck[layout.stock :] = drawn_in_order(world, places, rng) + stock
        again = [card for cards in world.again for card in shuffled(cards, rng)]
        return Decks(bytes(deck), bytes(again))

    def moves_behind(
        self, event: shared.Event, evidence: BourreEvidence, world: World, hand: Hand
    ) -> list[Move]:
        match event:
            case bourre.Stayed():
                return [STAY]
            case bourre.BoughtWidow():
                return [WIDOW]
            case shared.Drew(seat):
                return [Draw(cards_of(int(world.zone[evidence.zone(seat, THROWN)])))]
        return []
