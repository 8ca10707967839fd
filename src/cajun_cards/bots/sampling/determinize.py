"""Turns a sampled world into decks and moves, which replay to the view that it came from."""

from abc import ABC, abstractmethod
from random import Random
from typing import Any, Generic, TypeVar

from cajun_cards.bots.sampling.evidence import Evidence
from cajun_cards.bots.sampling.world import (
    DRAWN,
    NO_FIT,
    World,
    part,
)
from cajun_cards.engine import events as shared
from cajun_cards.engine.cards import cards_of
from cajun_cards.engine.hand import Decks, Hand, Opening
from cajun_cards.engine.moves import PASS, PLAYS, Move, NameTrump
from cajun_cards.engine.view import View
from cajun_cards.games.registry import PerGame, variant_of

E = TypeVar("E", bound=Evidence[Any, Any])


class Determinizer(ABC, Generic[E]):
    """A game's part in sampling."""

    evidence_type: type[E]

    @abstractmethod
    def mix(self, evidence: E, world: World, rng_seed: int) -> bool:
        """Take a world to a random one that fits, and say whether there is one."""

    @abstractmethod
    def opening(self, view: Any) -> Opening:
        """How things stood at the deal, by winding the view's events back."""

    @abstractmethod
    def decks(self, evidence: E, world: World, rng: Random) -> Decks: ...

    @abstractmethod
    def moves_behind(
        self, event: shared.Event, evidence: E, world: World, hand: Hand
    ) -> list[Move]:
        """The moves that an event tells of, other than a pass, naming trump or playing a card."""


DETERMINIZERS = PerGame[Determinizer[Any]](
    "cajun_cards.bots.sampling.{game}.determinize:DETERMINIZER"
)


class Sampler:
    """Hands that look to a seat exactly like the one in its view. It uses hard facts only."""

    def __init__(self, view: View) -> None:
        self._game = DETERMINIZERS[view.rules.game]
        self._evidence = self._game.evidence_type(view)
        self._world = self._evidence.first_world()

    def sample(self, rng: Random) -> Hand:
        """A hand, played as far as the view has it. Its `decks` and `moves` are the sample."""
        if not self._game.mix(self._evidence, self._world, rng.getrandbits(32)):
            raise RuntimeError(NO_FIT)
        return replayed(self._evidence, self._world, rng)


def replayed(evidence: Evidence[Any, Any], world: World, rng: Random) -> Hand:
    """The hand in which the cards lay as in a world with no violations."""
    view: View = evidence.view
    game = DETERMINIZERS[view.rules.game]
    decks = game.decks(evidence, world, rng)
    hand = variant_of(view.rules).hand(view.rules, game.opening(view), decks)
    moves: list[Move]
    for event in view.events:
        if isinstance(event, shared.Played):
            moves = [PLAYS[event.card.index]]
        elif isinstance(event, shared.Passed):
            moves = [PASS]
        elif isinstance(event, shared.TrumpNamed):
            moves = [NameTrump(event.suit)]
        else:
            moves = game.moves_behind(event, evidence, world, hand)
        for move in moves:
            assert hand.turn is not None
            hand.play(hand.turn, move)
        if isinstance(event, shared.GameOver) and hand.game_over is None:
            hand.end_game(event.reason)
    return hand


def opening_of(view: View) -> Opening:
    """How things stood at the deal."""
    return DETERMINIZERS[view.rules.game].opening(view)


def shuffled(cards: int, rng: Random) -> list[int]:
    order = [card.index for card in cards_of(int(cards))]
    rng.shuffle(order)
    return order


def parts(world: World, places: int, which: int) -> list[int]:
    """One part of each place's cards."""
    return [int(part(world, place, which)) for place in range(places)]


def drawn_in_order(world: World, places: int, rng: Random) -> list[int]:
    """The top of the stock. Draws go in the order of places."""
    return [card for drawn in parts(world, places, DRAWN) for card in shuffled(drawn, rng)]
