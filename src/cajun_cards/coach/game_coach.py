"""What the coach needs to know of each game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from cajun_cards.coach.study import Option, Study
from cajun_cards.coach.suits import Renaming
from cajun_cards.engine.cards import Card, Suit
from cajun_cards.engine.moves import PASS, Move
from cajun_cards.engine.view import View

V = TypeVar("V", bound=View)


class GoodCards(NamedTuple):
    """A kind of card that a player is glad to be dealt."""

    name: str
    weight: int
    includes: Callable[[Card, Suit | None], bool]
    """Whether a card is one, given trump if that is known at the deal."""


class Explanation(NamedTuple):
    """The words of a hint, as `Advice` has them."""

    reason: str
    numbers: str
    details: str = ""


class GameCoach(ABC, Generic[V]):
    """Puts the search's figures for one game into words, and says what counts as a mistake."""

    good_cards: ClassVar[tuple[GoodCards, ...]]
    renamings: ClassVar[tuple[Renaming, ...]]
    """The ways to rename the suits that make no difference to the game."""

    def good_cards_under(self, rules: Any) -> tuple[GoodCards, ...]:
        return self.good_cards

    def step(self, view: V, move: Move) -> tuple[Move, ...]:
        """A move, and then any that the search tried together with it."""
        return (move,)

    def rival(self, view: V, ranked: Sequence[Move]) -> Move | None:
        """The move that the first is explained against: what a player would do instead."""
        return PASS if PASS in ranked[1:] else next(iter(ranked[1:]), None)

    def is_toss_up(self, view: V, best: Option, other: Option) -> bool:
        """Whether the figures, as they are stated, fail to put the search's choice ahead."""
        return False

    def caution(self, view: V, move: Move) -> str:
        """A cost that must be named whenever a move is suggested, even as second best."""
        return ""

    @abstractmethod
    def chances(self, view: V, option: Option) -> dict[str, float]:
        """The chances to state for a move, by name."""

    @abstractmethod
    def numbers(self, view: V, option: Option) -> str:
        """The same chances, in round words."""

    @abstractmethod
    def explain(self, study: Study[V]) -> Explanation:
        """Why to make the coach's move. What it says of the cards is true however they lie."""

    @abstractmethod
    def drawback(self, study: Study[V], option: Option) -> str:
        """What is wrong with a worse move, if that can be said in a sentence."""

    @abstractmethod
    def mistake_size(self, view: V) -> float:
        """The least loss, in the game's own unit, that makes a move a mistake."""

    def placed_cards(self, view: V) -> tuple[Card, ...]:
        """The cards whose place at the deal is not by chance."""
        return ()
