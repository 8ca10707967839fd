"""What a table hears before the first card is played, and the deal that it could have come from.

A place is an offset from the dealer's left, so the dealer's is the last.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from cajun_cards.ask.spare import Spare
from cajun_cards.engine.cards import Card, split_words
from cajun_cards.engine.errors import IllegalMoveError
from cajun_cards.engine.hand import Hand
from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.engine.moves import Draw, Move
from cajun_cards.engine.view import Phase, View
from cajun_cards.text.move_text import done

R = TypeVar("R", bound=HouseRules)
Scores = tuple[int | None, ...]
"""The asker's first. None is a score that was not given."""

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh")


@dataclass(frozen=True, slots=True, repr=False)
class DrawOf(Move):
    """A draw as the table sees it."""

    kind = "draw"
    count: int | None
    """None if the asker does not remember."""

    def __str__(self) -> str:
        return f"{self.kind} {'?' if self.count is None else self.count}"


def parse_move(move: Move | Card | str) -> Move:
    """A move in the notation, a bid as it is spoken (`7`), or a count: `draw 2`, or `draw ?`."""
    if isinstance(move, Move):
        return move
    match split_words(move) if isinstance(move, str) else None:
        case ["draw", "?"]:
            return DrawOf(None)
        case ["draw", count] if count.isascii() and count.isdigit() and len(count) < 3:
            return DrawOf(int(count))
        case [points] if points.replace("-", "").isdigit():
            return Move.parse(f"bid {points}")
    return Move.parse(str(move) if isinstance(move, Card) else move)


def told(move: Move) -> str:
    """A move in the past tense: "drew 2"."""
    if not isinstance(move, DrawOf):
        return done(move)
    return "drew" if move.count is None else f"drew {move.count or 'none'}"


def have_done(move: Move) -> str:
    """A move as it follows "have": "drawn 2"."""
    return told(move).replace("drew", "drawn").replace("threw", "thrown")


class Turn(NamedTuple):
    place: int
    phase: Phase


class Call(NamedTuple):
    place: int
    move: Move


class Stakes(NamedTuple):
    """How the game stood, in sentences."""

    given: list[str]
    assumed: list[str]


@dataclass(frozen=True)
class Calls(ABC, Generic[R]):
    """The calls so far, and whose turn they lead to. It takes no cards to know that."""

    topics: ClassVar[Mapping[Phase, str]]
    """The decisions that can be asked about, in the order in which they come."""
    has_pot: ClassVar[bool] = False
    lowest_score: ClassVar[int]

    rules: R
    turned: Card | None = None
    said: tuple[Call, ...] = ()

    @property
    def dealer(self) -> int:
        return self.rules.players - 1

    @property
    def turns_a_card(self) -> bool:
        """Whether a card is turned up for trump."""
        return False

    def holds_turned(self, place: int) -> bool:
        """Whether the turned card is part of a player's hand."""
        return False

    def who(self, place: int) -> str:
        return "The dealer" if place == self.dealer else f"The {ORDINALS[place]} player"

    def after(self, move: Move) -> Self:
        """The calls with one more. Whether the cards allow it is for `hand` to say."""
        place, phase = self.turn
        heard = self._heard(DrawOf(len(move.cards)) if isinstance(move, Draw) else move)
        if why := self._untimely(heard, phase):
            who = "Nobody can" if phase in ("play", "between") else f"{self.who(place)} cannot"
            raise IllegalMoveError(f"{who} have {have_done(move)}. {why}")
        return replace(self, said=(*self.said, Call(place, heard)))

    def completed(self) -> Self:
        """The calls as far as the next decision, which must be one that can be asked about."""
        return self

    def refusal(self, call: Call, you: int, why: object) -> IllegalMoveError:
        who = "You" if call.place == you else self.who(call.place)
        return IllegalMoveError(f"{who} cannot have {have_done(call.move)}. {why}")

    def _make(self, hand: Hand, call: Call, move: Move) -> None:
        """Make the move that a call stands for."""
        assert hand.turn is not None
        try:
            hand.play(hand.turn, move)
        except IllegalMoveError as error:
            raise self.refusal(call, self.turn.place, error) from None

    def _heard(self, move: Move) -> Move:
        """A move as the rules mean it."""
        return move

    @property
    @abstractmethod
    def turn(self) -> Turn: ...

    @abstractmethod
    def _untimely(self, move: Move, phase: Phase) -> str:
        """Why this is no moment for such a move, if it is not."""

    @abstractmethod
    def options(self) -> list[Move]:
        """The calls that some hand could make next."""

    @abstractmethod
    def may_lead_to(self, turn: Turn) -> bool:
        """Whether more calls could still bring about a turn."""

    @abstractmethod
    def cards_held(self, phase: Phase) -> int:
        """How many cards a player usually holds at a decision."""

    @abstractmethod
    def usual_scores(self, you: int) -> tuple[int, ...]:
        """The scores in a game's first hand, the asker's first."""

    @abstractmethod
    def hand(self, held: int, scores: Sequence[int], pot: int | None, spare: Spare) -> Hand:
        """A hand in which these calls were made, and seat 0 is to move and holds these cards."""

    @abstractmethod
    def stakes(self, view: View, scores: Scores, pot: int | None) -> Stakes: ...


AnyCalls = Calls[Any]
