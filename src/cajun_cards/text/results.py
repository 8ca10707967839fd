"""A finished hand's arithmetic, as rows that any front end can lay out."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from cajun_cards.engine.cards import Card
from cajun_cards.engine.events import ChipsMoved, Event, GameOver, HandEnded
from cajun_cards.engine.game import Game
from cajun_cards.engine.view import View
from cajun_cards.games.registry import variant_of
from cajun_cards.text.narration import Narrator, signed

L = TypeVar("L", bound=HandEnded)


@dataclass(frozen=True)
class Row:
    """One side's part in a hand."""

    side: int
    """The seat or the team."""
    name: str
    outcome: str
    """Such as "passed", "3 tricks" or "bid 7, took 6: set"."""
    amounts: tuple[tuple[str, int], ...]
    """Each gain or loss, with what it was for. They add up to `after - before`."""
    before: int
    after: int
    """Both are less any debt."""
    cards: tuple[Card, ...] | None = None
    """The point cards taken. None in a game where `amounts` explain the change."""
    bad: bool = False
    """Whether the side was penalized, as by a bourré or a set."""

    @property
    def working(self) -> str:
        return ", ".join(f"{label} {signed(amount)}" for label, amount in self.amounts)


@dataclass(frozen=True)
class Result:
    """A finished hand, in sentences and in a row for each side."""

    number: int
    lines: tuple[str, ...]
    """What came of the hand, the main thing first."""
    rows: tuple[Row, ...]


class Cell(NamedTuple):
    """One side's entry in a line of the score sheet."""

    score: int
    change: int
    mark: str = ""
    """Such as "passed" or "3 tricks"."""
    bad: bool = False
    """Whether the mark is a penalty."""


class SheetLine(NamedTuple):
    """One hand on the score sheet or, with no number, the share-out that ends it."""

    number: int | None
    note: str
    cells: tuple[Cell, ...]


class Results(ABC, Generic[L]):
    """How one game's hands are summed up."""

    def score_heading(self, rules: Any) -> str:
        return "Score"

    def stopping(self, rules: Any) -> str:
        return f"The {'team that' if variant_of(rules).teams else 'player who'} is ahead wins."

    def summary(self, line: L, view: View, narrator: Narrator) -> tuple[str, ...]:
        return (narrator.tell(line),)

    @abstractmethod
    def row(self, side: int, line: L, view: View, narrator: Narrator) -> Row: ...

    @abstractmethod
    def note(self, line: L, narrator: Narrator) -> str:
        """A few words beside the hand's number on the score sheet."""

    @abstractmethod
    def cells(self, line: L) -> tuple[Cell, ...]: ...


def ending_of(view: View, narrator: Narrator) -> str:
    """Why the game in a view ended, and who won. Empty if it has not."""
    over = next((event for event in view.events if isinstance(event, GameOver)), None)
    return "" if over is None else narrator.ending(over, line_in(view))


def line_in(view: View) -> HandEnded | None:
    return next((event for event in view.events if isinstance(event, HandEnded)), None)


def share_out(last: HandEnded, final: Sequence[int]) -> SheetLine | None:
    """The line from the last hand's scores to the final ones, if a pot was left to share."""
    shares = [now - then for now, then in zip(final, last.scores, strict=True)]
    cells = tuple(
        Cell(had + share, share) for had, share in zip(last.balances, shares, strict=True)
    )
    pot = sum(cell.change for cell in cells)
    return SheetLine(None, f"Pot {pot:,} shared", cells) if pot else None


def share_out_of(game: Game) -> SheetLine | None:
    last = game.latest if game.over else None
    return share_out(last.result, game.scores) if last and last.result else None


def chips_moved(event: Event) -> tuple[int, str, int] | None:
    """The seat whose stack an event changes, what for, and by how much."""
    if isinstance(event, ChipsMoved) and event.chips:
        return event.seat, event.purpose, event.gain
    return None
