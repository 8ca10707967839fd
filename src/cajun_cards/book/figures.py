"""What a book counts in a game, besides who won. Each game supplies its own."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import ClassVar, Generic, TypeVar

from cajun_cards.engine.events import HandEnded

L = TypeVar("L", bound=HandEnded)


class Figures(ABC, Generic[L]):
    """What a book counts in one game's hands."""

    headings: ClassVar[Mapping[str, str]]
    """By each figure's stored name."""
    note: ClassVar[str] = ""
    """What a heading has no room for."""
    peak: ClassVar[str]
    """What the greatest hand is called."""

    @abstractmethod
    def in_hand(self, line: L) -> Iterator[tuple[int, str]]:
        """Each seat that adds one to a figure."""

    @abstractmethod
    def peak_of(self, line: L) -> tuple[int, int] | None:
        """The seat with a claim to the `peak`, and its size."""

    @abstractmethod
    def peak_words(self, size: int) -> str: ...
