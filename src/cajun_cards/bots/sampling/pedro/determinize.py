"""A sampled world of Pedro, as decks and moves."""

from random import Random

from cajun_cards.bots.sampling.determinize import Determinizer, drawn_in_order, parts, shuffled
from cajun_cards.bots.sampling.pedro import kernels
from cajun_cards.bots.sampling.pedro.evidence import PedroEvidence
from cajun_cards.bots.sampling.world import (
    KEPT,
    STOCK,
    World,
)
from cajun_cards.engine import events as shared
from cajun_cards.engine.cards import cards_of
from cajun_cards.engine.hand import Decks, Hand, Opening
from cajun_cards.engine.moves import Bury, Keep, Move
from cajun_cards.games.pedro import deal
from cajun_cards.games.pedro import events as pedro
from cajun_cards.games.pedro.view import PedroView


class PedroDeterminizer(Determinizer[PedroEvidence]):
    """Pedro's part in sampling."""

    evidence_type = PedroEvidence

    def mix(self, evidence: PedroEvidence, world: World, rng_seed: int) -> bool:
        return kernels.mix(evidence.facts, world, rng_seed)

    def opening(self, view: PedroView) -> Opening:
        scores = list(view.scores)
        for event in view.events:
            if isinstance(event, pedro.Scored):
                scores = [now - change for now, change in zip(scores, event.changes, strict=True)]
        return Opening(view.hand_number, view.dealer, tuple(scores))

    def decks(self, evidence: PedroEvidence, world: World, rng: Random) -> Decks:
        deck = bytearray(deal.STOCK_START)
        for positions, dealt in zip(deal.DEALT_TO, parts(world, deal.SEATS, KEPT), strict=True):
            for at, card in zip(positions, shuffled(dealt, rng), strict=True):
                deck[at] = card
        deck.extend(drawn_in_order(world, deal.SEATS, rng) + shuffled(world.zone[STOCK], rng))
        return Decks(bytes(deck), None)

    def moves_behind(
        self, event: shared.Event, evidence: PedroEvidence, world: World, hand: Hand
    ) -> list[Move]:
        match event:
            case pedro.BidMade(_, bid):
                return [bid]
            case pedro.Kept(_, card) | pedro.Buried(_, card):
                return [Keep(card) if isinstance(event, pedro.Kept) else Bury(card)]
            case pedro.MadeSix(seat) if seat != evidence.view.seat:
                six = kernels.playing_hand(evidence.facts, world, evidence.place(seat))
                return [Keep(card) for card in cards_of(six & ~hand.held[seat])]
        return []
