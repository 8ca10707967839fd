"""What the terminal shows and asks that differs from game to game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Generic, TypeVar

from rich.table import Table
from rich.text import Text

from cajun_cards.cli.terminal.questions import Question
from cajun_cards.engine.events import Event, HandEnded
from cajun_cards.engine.view import View
from cajun_cards.text.narration import Narrator
from cajun_cards.text.results import SheetLine

V = TypeVar("V", bound=View)
L = TypeVar("L", bound=HandEnded)


class GameUI(ABC, Generic[V, L]):
    """One game's questions, and its parts of the table and the score sheet."""

    spellings: ClassVar[tuple[str, ...]] = ()
    """What may be typed in place of a preset, to choose among the game's."""
    settlement: ClassVar[tuple[type[Event], ...]] = ()
    """Events before the end of a hand that its result tells better."""

    @abstractmethod
    def question(self, view: V) -> Question:
        """The question for the seat whose turn it is."""

    @abstractmethod
    def stakes(self, view: V, narrator: Narrator) -> list[list[str]]:
        """The facts at the top of the table, line by line."""

    @abstractmethod
    def standing(self, view: V, seat: int) -> str:
        """What is shown under a seat's name."""

    @abstractmethod
    def said(self, view: V, seat: int) -> Text:
        """What is shown in front of a seat that has no card there."""

    def progress(self, view: V, seat: int) -> str:
        """What is shown at the foot of a seat's column."""
        drawn = view.drawn[seat]
        return "" if drawn is None else f"drew {drawn}"

    @abstractmethod
    def sheet(self, lines: Sequence[L], end: SheetLine | None, narrator: Narrator) -> Table:
        """The scores after each hand, and after any share-out at the `end`."""


def trump_fact(view: View) -> str:
    return f"Trump {view.trump.symbol} {view.trump.word}" if view.trump else "No trump yet"


def dealer_fact(view: View, narrator: Narrator) -> str:
    return f"{narrator.who(view.dealer)} dealt"
