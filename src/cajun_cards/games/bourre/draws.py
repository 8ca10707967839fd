"""The ways to draw to a hand."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations
from operator import itemgetter
from typing import overload

from cajun_cards.engine.cards import Card, cards_of
from cajun_cards.engine.moves import Draw, Move

Cards = tuple[Card, ...]


@cache
def _pickers(hand_size: int, most: int) -> tuple[Callable[[Cards], Cards], ...]:
    """For each draw, what picks its cards out of a hand."""
    return tuple(
        # Given fewer than two positions, `itemgetter` would not give a tuple.
        itemgetter(*at) if count > 1 else itemgetter(slice(at[0], at[0] + 1) if at else slice(0))
        for count in range(most + 1)
        for at in combinations(range(hand_size), count)
    )


class Draws(Sequence[Move]):
    """Every legal draw, fewest cards first. It acts as a tuple, but makes moves only on demand.

    There are up to 32 and a player wants one, so making them all would halve the engine's speed.
    """

    __slots__ = ("_cards", "_hand", "_most", "_pickers")

    def __init__(self, hand: int, max_draw: int) -> None:
        self._hand = hand
        self._cards = cards_of(hand)
        self._most = max_draw
        self._pickers = _pickers(len(self._cards), self._most)

    def __len__(self) -> int:
        return len(self._pickers)

    @overload
    def __getitem__(self, index: int) -> Move: ...

    @overload
    def __getitem__(self, index: slice) -> Sequence[Move]: ...

    def __getitem__(self, index: int | slice) -> Move | Sequence[Move]:
        if isinstance(index, slice):
            return tuple(self)[index]
        return Draw(self._pickers[index](self._cards))

    def __contains__(self, move: object) -> bool:
        if type(move) is not Draw or len(move.cards) > self._most:
            return False
        left = self._hand
        for card in move.cards:
            if not left >> card.index & 1:
                return False
            left &= -(2 << card.index)  # each card once, and in order
        return True

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Draws | tuple) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return repr(tuple(self))

    def __reduce__(self) -> tuple[type["Draws"], tuple[int, int]]:
        return Draws, (self._hand, self._most)
