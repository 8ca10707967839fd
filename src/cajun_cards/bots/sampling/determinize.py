"""Turns a sampled world into decks and moves, which replay to the view that it came from."""

from collections.abc import Iterator
from random import Random, seed
from typing import Any

from cajun_cards.bots.jit import compiled, kernel
from cajun_cards.bots.sampling import constraints
from cajun_cards.bots.sampling.evidence import Evidence, gather
from cajun_cards.bots.sampling.mcmc import chain, descent
from cajun_cards.bots.sampling.world import (
    ASIDE,
    DRAWN,
    KEPT,
    NO_FIT,
    PARTS,
    SOLD,
    STOCK,
    THROWN,
    Facts,
    World,
)
from cajun_cards.engine import events as shared
from cajun_cards.engine.cards import cards_of
from cajun_cards.engine.hand import Decks, Hand, Opening
from cajun_cards.engine.moves import PASS, PLAYS, STAY, WIDOW, Bury, Draw, Keep, Move, NameTrump
from cajun_cards.engine.view import View
from cajun_cards.games.bourre import events as bourre
from cajun_cards.games.bourre.bank import has_widow
from cajun_cards.games.bourre.hand import BourreHand
from cajun_cards.games.bourre.view import BourreView
from cajun_cards.games.pedro import events as pedro
from cajun_cards.games.pedro.hand import PACKET, PedroHand
from cajun_cards.games.pedro.rules import DEALT
from cajun_cards.games.pedro.view import PedroView

_MIXING_STEPS = 1500


@compiled
def _no_surprise(facts: Facts, world: World, place: int, model: Any) -> float:
    return 0.0


descend_bourre = descent("bourre", constraints.bourre_faults)
descend_pedro = descent("pedro", constraints.pedro_faults)
_walk_bourre = chain("any_bourre", constraints.bourre_faults, _no_surprise)
_walk_pedro = chain("any_pedro", constraints.pedro_faults, _no_surprise)


@kernel
def _mix_bourre(facts: Facts, world: World, chance: int) -> bool:
    seed(chance)
    fits = descend_bourre(facts, world)
    _walk_bourre(facts, world, 0, _MIXING_STEPS)
    return fits


@kernel
def _mix_pedro(facts: Facts, world: World, chance: int) -> bool:
    seed(chance)
    fits = descend_pedro(facts, world)
    _walk_pedro(facts, world, 0, _MIXING_STEPS)
    return fits


_pedro_hand = kernel(constraints.pedro_hand)


class Sampler:
    """Hands that look to a seat exactly like the one in its view. It uses hard facts only."""

    def __init__(self, view: View) -> None:
        self._evidence = gather(view)
        self._world = self._evidence.first_world()

    def sample(self, rng: Random) -> Hand:
        """A hand, played as far as the view has it. Its `decks` and `moves` are the sample."""
        evidence, view = self._evidence, self._evidence.view
        mix = _mix_bourre if isinstance(view, BourreView) else _mix_pedro
        if not mix(evidence.facts, self._world, rng.getrandbits(32)):
            raise RuntimeError(NO_FIT)
        return replayed(evidence, self._world, rng)


def replayed(evidence: Evidence, world: World, rng: Random) -> Hand:
    """The hand in which the cards lay as in a world with no faults."""
    view = evidence.view
    hand: Hand
    if isinstance(view, BourreView):
        hand = BourreHand(view.rules, opening_of(view), _bourre_decks(evidence, view, world, rng))
    else:
        assert isinstance(view, PedroView)
        hand = PedroHand(view.rules, opening_of(view), _pedro_decks(evidence, world, rng))
    for event in view.events:
        for move in _moves_behind(event, evidence, world, hand):
            assert hand.turn is not None
            hand.play(hand.turn, move)
        if isinstance(event, shared.GameOver) and hand.game_over is None:
            hand.end_game(event.reason)
    return hand


def opening_of(view: View) -> Opening:
    """How things stood at the deal, by winding the view's events back."""
    scores = list(view.scores)
    if not isinstance(view, BourreView):
        for event in view.events:
            if isinstance(event, pedro.Scored):
                scores = [now - change for now, change in zip(scores, event.changes, strict=True)]
        return Opening(view.hand_number, view.dealer, tuple(scores))
    for event in view.events:
        if isinstance(event, shared.ChipsMoved):
            scores[event.seat] -= event.gain
    pot = view.pot + sum(view.scores) - sum(scores)
    waivers = sorted(event.seat for event in view.events if isinstance(event, bourre.AnteWaived))
    out = tuple(seat for seat in range(len(scores)) if seat not in view.dealt_in)
    return Opening(view.hand_number, view.dealer, tuple(scores), pot, tuple(waivers), out)


def _moves_behind(event: shared.Event, evidence: Evidence, world: World, hand: Hand) -> list[Move]:
    view = evidence.view
    match event:
        case shared.Played(_, card):
            return [PLAYS[card.index]]
        case shared.Passed() | bourre.Stayed() | bourre.BoughtWidow():
            return [{"passed": PASS, "stayed": STAY, "bought_widow": WIDOW}[event.kind]]
        case shared.Drew(seat) if isinstance(view, BourreView):
            return [Draw(cards_of(int(world.zone[evidence.zone(seat, THROWN)])))]
        case pedro.BidMade(_, bid):
            return [bid]
        case pedro.TrumpNamed(_, suit):
            return [NameTrump(suit)]
        case pedro.Kept(_, card) | pedro.Buried(_, card):
            return [Keep(card) if isinstance(event, pedro.Kept) else Bury(card)]
        case pedro.MadeSix(seat) if seat != view.seat:
            six = _pedro_hand(evidence.facts, world, evidence.place(seat))
            return [Keep(card) for card in cards_of(six & ~hand.held[seat])]
    return []


def _shuffled(cards: int, rng: Random) -> list[int]:
    order = [card.index for card in cards_of(int(cards))]
    rng.shuffle(order)
    return order


def _parts(world: World, places: int, part: int) -> Iterator[int]:
    return (int(world.zone[PARTS * place + part]) for place in range(places))


def _bourre_decks(evidence: Evidence, view: BourreView, world: World, rng: Random) -> Decks:
    facts, places = evidence.facts, len(evidence.seats)
    hands = [
        _shuffled(kept | thrown, rng)
        for kept, thrown in zip(*(_parts(world, places, p) for p in (KEPT, THROWN)), strict=True)
    ]
    hands[-1].sort(key=lambda card: facts.dealers_card >> card & 1)
    stock, widow = _shuffled(world.zone[STOCK], rng), []
    if view.widow_buyer is not None:
        widow = hands[facts.buyer]
        hands[facts.buyer] = _shuffled(world.zone[evidence.zone(view.widow_buyer, SOLD)], rng)
    elif has_widow(view.rules, places):
        widow, stock = stock[: view.rules.hand_size], stock[view.rules.hand_size :]
    deck = [card for one_round in zip(*hands, strict=True) for card in one_round]
    deck += widow + _shuffled(world.zone[ASIDE], rng)
    # Draws go in the order of places, so each stock is just their cards in that order.
    deck += [card for drawn in _parts(world, places, DRAWN) for card in _shuffled(drawn, rng)]
    again = [card for cards in world.again for card in _shuffled(cards, rng)]
    return Decks(bytes(deck + stock), bytes(again))


def _pedro_decks(evidence: Evidence, world: World, rng: Random) -> Decks:
    places = len(evidence.seats)
    hands = [_shuffled(dealt, rng) for dealt in _parts(world, places, KEPT)]
    deck = [
        card for at in range(0, DEALT, PACKET) for one in hands for card in one[at : at + PACKET]
    ]
    deck += [card for drawn in _parts(world, places, DRAWN) for card in _shuffled(drawn, rng)]
    return Decks(bytes(deck + _shuffled(world.zone[STOCK], rng)), None)
