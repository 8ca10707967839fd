"""The shape of a record, and its limits."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, FailFast

FORMAT = 1
LONGEST = 16_000_000
"""Characters: some 20,000 hands."""
MOST_FIELDS = 100
"""In one pair of braces. Of a sound record's, only the notes could come to so many."""


class _Strict(BaseModel):
    """A JSON object with just these fields, of just these types."""

    model_config = ConfigDict(strict=True, extra="forbid", defer_build=True)


class HandRecord(_Strict):
    """One hand's deal and moves."""

    deck: str
    reshuffle: str | None = None
    sitting_out: Annotated[list[int], FailFast()] = []
    moves: Annotated[list[str], FailFast()]


class Record(_Strict):
    """A whole game."""

    format: int
    game: str
    rules: dict[str, object]
    """Checked by the game's own house rules."""
    names: Annotated[list[str], FailFast()]
    first_dealer: int
    stopped: bool
    notes: dict[str, str] = {}
    hands: Annotated[list[HandRecord], FailFast()]
