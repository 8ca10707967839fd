"""What a book counts in Bourré."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from cajun_cards.book.figures import Figures
from cajun_cards.games.bourre.events import Settled
from cajun_cards.text.narration import counted


class BourreFigures(Figures[Settled]):
    """Pots taken, and bourrés."""

    headings: ClassVar[Mapping[str, str]] = {"pots": "Pots", "bourres": "Bourrés"}
    peak = "Biggest pot"

    def in_hand(self, line: Settled) -> Iterator[tuple[int, str]]:
        if line.winner is not None:
            yield line.winner, "pots"
        yield from ((seat, "bourres") for seat in line.bourre)

    def peak_of(self, line: Settled) -> tuple[int, int] | None:
        return None if line.winner is None else (line.winner, line.pot)

    def peak_words(self, size: int) -> str:
        return counted(size, "chip")
