"""What a book counts in Pedro."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from cajun_cards.book.figures import Figures
from cajun_cards.games.pedro.events import Scored


class PedroFigures(Figures[Scored]):
    """What came of each player's own bids."""

    headings: ClassVar[Mapping[str, str]] = {"made": "Bids made", "set": "Set", "double": "14-28s"}
    note = "Bids count for whoever bid, and a 14-28 only if it was made."

    def in_hand(self, line: Scored) -> Iterator[tuple[int, str]]:
        yield line.bidder, "made" if line.made else "set"
        if line.made and line.bid.double:
            yield line.bidder, "double"
