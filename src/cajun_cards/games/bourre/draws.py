"""The ways to draw to a hand."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import overload

from cajun_cards.engine.cards import cards_of
from cajun_cards.engine.moves import Draw, Move


@cache
def _positions(hand_size: int, most: int) -> tuple[tuple[int, ...], ...]:
    return tuple(
        positions
        for count in range(most + 1)
        for positions in combinations(range(hand_size), count)
    )


class Draws(Sequence[Move]):
    """Every legal draw, fewest cards first. It acts as a tuple, but makes moves only on demand.

    There are up to 32 and a player wants one, so making them all would halve the engine's speed.
    """

    __slots__ = ("_cards", "_hand", "_most", "_positions")

    def __init__(self, hand: int, max_draw: int) -> None:
        self._hand = hand
        self._cards = cards_of(hand)
        self._most = max_draw
        self._positions = _positions(len(self._cards), self._most)

    def __len__(self) -> int:
        return len(self._positions)

    @overload
    def __getitem__(self, index: int) -> Move: ...

    @overload
    def __getitem__(self, index: slice) -> Sequence[Move]: ...

    def __getitem__(self, index: int | slice) -> Move | Sequence[Move]:
        if isinstance(index, slice):
            return tuple(self)[index]
        return Draw(tuple([self._cards[position] for position in self._positions[index]]))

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
