"""The cards that an asker did not name, from which the rest of a deal is made up."""

from collections.abc import Sequence

from cajun_cards.engine.bits import DECK_SIZE, RANKS, WHOLE_DECK

_LOWEST_FIRST = sorted(range(DECK_SIZE), key=lambda card: card % RANKS)


class Spare:
    """The cards that have no place yet. Each method takes some, as a mask."""

    def __init__(self, named: int, order: Sequence[int]) -> None:
        self.left, self._order = WHOLE_DECK & ~named, order

    def unseen(self, count: int, among: int = WHOLE_DECK) -> int:
        """Cards for a place that the asker never sees, so that which they are bears on nothing."""
        return self._take(count, among, self._order)

    def lowest(self, count: int, among: int) -> int:
        """Stand-ins for cards that the asker threw away: always the same, and the least use."""
        return self._take(count, among, _LOWEST_FIRST)

    def rest(self) -> list[int]:
        return [card for card in self._order if self.left >> card & 1]

    def _take(self, count: int, among: int, order: Sequence[int]) -> int:
        fit = [card for card in order if (self.left & among) >> card & 1]
        taken = sum(1 << card for card in fit[: max(0, count)])
        self.left -= taken
        return taken
