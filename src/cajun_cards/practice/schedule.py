"""Which of a player's mistakes comes next."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

COMES_BACK_AFTER = 5 * 60
"""Seconds, until one that was missed is asked again."""


class Position(Protocol):
    @property
    def missed_at(self) -> float | None: ...


P = TypeVar("P", bound=Position)


def next_of(unsolved: Iterable[P], now: float) -> P | None:
    """The position to ask: a missed one that is due, or the first new, or the first missed."""

    def place(one: P) -> tuple[int, float]:
        if one.missed_at is None:
            return 1, 0
        return 0 if one.missed_at + COMES_BACK_AFTER <= now else 2, one.missed_at

    return min(unsolved, key=place, default=None)
