"""What a game supplies to turn a sampled world into decks and moves."""

from abc import ABC, abstractmethod
from random import Random
from typing import Any, Generic, TypeVar

from cajun_cards.bots.sampling.evidence import Evidence
from cajun_cards.bots.sampling.world import (
    DRAWN,
    World,
    part,
)
from cajun_cards.engine import events as shared
from cajun_cards.engine.cards import cards_of
from cajun_cards.engine.hand import Decks, Hand, Opening
from cajun_cards.engine.moves import Move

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
