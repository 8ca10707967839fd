"""What take-backs need to know of a game's steps. Adding one costs the same in any game."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple


@dataclass(slots=True, eq=False, repr=False)
class Step:
    """One `Moved` entry, linked to those before it. It is never changed."""

    member: int | None
    moves: int
    number: int
    """From 1."""
    last_final: int
    """The number of the latest step, up to this one, that dealt new cards or ended a hand."""
    previous: "Step | None"
    own_previous: "Step | None"
    """The same member's step before this."""


class Steps(NamedTuple):
    """A game's steps: the last of all, and the last of each member."""

    last: Step | None = None
    last_by: Mapping[int | None, Step | None] = {}

    def plus(self, member: int | None, moves: int, *, final: bool) -> "Steps":
        last = self.last
        number, last_final = (1, 0) if last is None else (last.number + 1, last.last_final)
        step = Step(
            member, moves, number, number if final else last_final, last, self.last_by.get(member)
        )
        return Steps(step, {**self.last_by, member: step})

    def minus(self, count: int) -> tuple["Steps", int]:
        """The steps without the last so many, and how many moves those had."""
        step, last_by, moves = self.last, dict(self.last_by), 0
        for _ in range(count):
            if step is None:
                raise LookupError("There are not that many steps.")
            moves += step.moves
            last_by[step.member], step = step.own_previous, step.previous
        return Steps(step, last_by), moves

    def movers(self) -> list[int | None]:
        """The member who made each of the game's moves, in order."""
        found: list[int | None] = []
        step = self.last
        while step is not None:
            found += [step.member] * step.moves
            step = step.previous
        return found[::-1]

    def since(self, member: int) -> tuple[int, bool]:
        """How many steps undo a member's last one, and whether any of those is final."""
        own, last = self.last_by.get(member), self.last
        if own is None or last is None:
            return 0, False
        return last.number - own.number + 1, last.last_final >= own.number
