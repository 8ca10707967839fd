"""The shape of a record, and its limits."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, FailFast, Field

FORMAT = 1
LONGEST = 16_000_000
"""Characters: some 20,000 hands."""
DEEPEST = 16
"""Levels of brackets. A record has four."""
MOST_NOTES = 100


class _Strict(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", defer_build=True)


class HandRecord(_Strict):
    deck: str
    reshuffle: str | None = None
    sitting_out: Annotated[list[int], FailFast()] = []
    moves: list[Any]
    """Checked as they are played, so that a fault has its move number."""


class Record(_Strict):
    format: int
    game: Literal["bourre", "pedro"]
    rules: dict[str, Any]
    names: Annotated[list[str], FailFast()]
    first_dealer: int
    stopped: bool
    notes: Annotated[dict[str, str], Field(max_length=MOST_NOTES)] = {}
    hands: list[Any]
    """Checked one at a time, so that the first fault ends the work."""
