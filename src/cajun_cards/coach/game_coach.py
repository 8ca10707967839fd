"""What the coach needs to know of each game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from cajun_cards.bots.expert.analysis import Evaluation
from cajun_cards.engine.cards import Card, Suit
from cajun_cards.engine.moves import Move
from cajun_cards.engine.view import View
from cajun_cards.games.registry import PerGame

V = TypeVar("V", bound=View)


class GoodCards(NamedTuple):
    """A kind of card that a player is glad to be dealt."""

    name: str
    weight: int
    includes: Callable[[Card, Suit | None], bool]
    """Whether a card is one, given trump if that is known at the deal."""


class GameCoach(ABC, Generic[V]):
    """Puts the search's figures for one game into words, and says what counts as a mistake."""

    good_cards: ClassVar[tuple[GoodCards, ...]]

    def good_cards_under(self, rules: Any) -> tuple[GoodCards, ...]:
        return self.good_cards

    def step(self, view: V, move: Move) -> tuple[Move, ...]:
        """A move, and then any that the search tried together with it."""
        return (move,)

    @abstractmethod
    def chances(self, view: V, evaluation: Evaluation) -> dict[str, float]:
        """The chances to state for a move, by name."""

    @abstractmethod
    def numbers(self, view: V, evaluation: Evaluation) -> str:
        """The same chances, as a sentence."""

    @abstractmethod
    def reason(self, view: V, step: Sequence[Move], evaluation: Evaluation) -> str:
        """A sentence for a move that was a choice. It must be true however the cards lie."""

    @abstractmethod
    def mistake_size(self, view: V) -> float:
        """The least loss, in the game's own unit, that makes a move a mistake."""

    def placed_cards(self, view: V) -> tuple[Card, ...]:
        """The cards whose place at the deal is not by chance."""
        return ()


COACHES = PerGame[GameCoach[Any]]("cajun_cards.coach.{game}.coach:COACH")
