"""What the coach needs to know of each game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from cajun_cards.bots.expert import Expert
from cajun_cards.bots.expert.search import Search
from cajun_cards.coach.study import Estimate, Option, Step, Study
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
    """Why to make a move."""

    reason: str
    """The one reason, which must leave room for the move in a hint's few words."""
    more: str = ""
    """The rest of why."""
    figure: str = ""
    """A chance that speaks for the move. It ends the hint, if there is room."""
    sums: str = ""
    """Arithmetic, which is shown in place of the move's chances."""


class GameCoach(ABC, Generic[V]):
    """Puts the search's figures for one game into words, and says what counts as a mistake."""

    good_cards: ClassVar[tuple[GoodCards, ...]]
    renamings: ClassVar[tuple[Renaming, ...]]
    """The ways to rename the suits that make no difference to the game."""

    def good_cards_under(self, rules: Any) -> tuple[GoodCards, ...]:
        return self.good_cards

    def step(self, view: V, move: Move) -> Step:
        """A move, and then any that the expert tries together with it."""
        return (move,)

    def start_of_step(self, view: V) -> tuple[V, Step]:
        """The view as the seat's present step began, and the moves that it has made since."""
        return view, ()

    def search(self, view: V, steps: Sequence[Step]) -> Search:
        return Expert(0).search(view, [step[0] for step in steps])

    def rivals(self, view: V, ranked: Sequence[Move]) -> Sequence[Move]:
        """What a player would do instead of the first move. It is explained against the first."""
        return [PASS] if PASS in ranked[1:] else ranked[1:2]

    def bias(self, view: V, move: Move, figures: Mapping[str, Estimate]) -> float:
        """By how much the search overstates a move's gain, going by the chances as stated."""
        return 0.0

    def caution(self, view: V, move: Move) -> str:
        """A cost that must be named whenever a move is suggested, even as second best."""
        return ""

    def proviso(self, view: V) -> str:
        """What could still save a game that the rules call lost: ", unless they bid too much"."""
        return ""

    @abstractmethod
    def margin(self, view: V, first: Move, other: Move) -> float:
        """By how many of the search's tolerances a move must lead to replace the expert's first.

        It is below zero for a move that table wisdom prefers, which need only come close.
        """

    @abstractmethod
    def chances(self, view: V, option: Option) -> dict[str, float]:
        """The chances to state for a move, by name."""

    @abstractmethod
    def numbers(self, view: V, option: Option) -> str:
        """The same chances, in round words."""

    @abstractmethod
    def merits(self, view: V, option: Option) -> Mapping[str, float]:
        """What a reader would compare moves by, as `numbers` rounds it. More is better."""

    @abstractmethod
    def standing(self, view: V) -> str:
        """What matters about the score, to begin a sentence."""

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
