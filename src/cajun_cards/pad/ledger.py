"""A pad's score, hand by hand. Each game's ledger uses the engine's own settling and scoring."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any, ClassVar, Generic, Self, TypeVar

from cajun_cards.engine.errors import CardsError, IllegalMoveError
from cajun_cards.engine.events import Ending, Event, GameOver, HandEnded
from cajun_cards.engine.hand import ending_after
from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.games.registry import PerGame
from cajun_cards.table.entries import Stored
from cajun_cards.text.narration import Narrator


class Result(Stored):
    """What is written down of one hand. Each game adds its own fields."""

    game: str

    def with_players(self, players: int) -> Self:
        """This hand, on a pad that latecomers have joined."""
        return self


RulesT = TypeVar("RulesT", bound=HouseRules)
ResultT = TypeVar("ResultT", bound=Result)
LineT = TypeVar("LineT", bound=HandEnded)
Rows = Iterator[list[object]]


class Ledger(ABC, Generic[RulesT, ResultT, LineT]):
    """The score after some hands."""

    result_type: ClassVar[type[Result]]
    wrong_player_count: ClassVar[str]
    """The refusal for a pad with too few or too many names."""

    def __init__(self, rules: RulesT, narrator: Narrator, *, by_team: bool) -> None:
        self.rules, self.narrator = rules, narrator
        self.by_team = by_team
        """Whether the pad names only the teams."""
        self.lines: list[LineT] = []
        self.over: GameOver | None = None
        self.error = ""
        """Why the next hand that was written cannot be counted. A correction can bring that on."""

    @property
    @abstractmethod
    def scores(self) -> tuple[int, ...]: ...

    @property
    def last_line(self) -> LineT | None:
        return self.lines[-1] if self.lines else None

    @property
    def nets(self) -> tuple[int, ...] | None:
        """What each player is up or down. None in a game that is not settled up."""
        return None

    @property
    def highlights(self) -> Sequence[Event]:
        """What is worth telling of the last hand."""
        return self.lines[-1:]

    @abstractmethod
    def rows(self) -> Rows:
        """The spreadsheet, headings first."""

    def count(self, results: Sequence[ResultT], *, stopped: bool = False) -> None:
        """Count hands, as far as they can be."""
        for result in results:
            try:
                self.add(result)
            except CardsError as error:
                self.error = str(error)
                break
        if stopped and self.over is None and not self.error:
            self.over = GameOver(self._close(), "stopped")

    def add(self, result: ResultT) -> None:
        """Count one more hand, or raise and change nothing."""
        if self.over is not None:
            raise IllegalMoveError(f"The game was over after hand {len(self.lines)}.")
        by_score = self._add(result)
        if ending := ending_after(self.rules, len(self.lines), by_score):
            self.over = GameOver(self._close(), ending)

    @abstractmethod
    def _add(self, result: ResultT) -> Ending | None:
        """Add the hand's line, and say why the score ends the game, if it does."""

    @abstractmethod
    def _close(self) -> tuple[int, ...]:
        """End the game, and say which seats have won."""


AnyLedger = Ledger[Any, Any, Any]
LEDGERS = PerGame[type[AnyLedger]]("cajun_cards.pad.{game}:LEDGER")
