"""The shape of a record, and its limits."""

from typing import Annotated, NotRequired

from pydantic import BaseModel, ConfigDict, FailFast
from typing_extensions import TypedDict  # before Python 3.12, Pydantic needs this one

FORMAT = 2
"""The one that is written. All have one shape, and differ in the house rules that they hold."""
LONGEST = 16_000_000
"""Characters: some 20,000 hands."""
MOST_FIELDS = 100
"""In one pair of braces. Of a sound record's, only the notes could come to so many."""


class HandRecord(TypedDict):
    """One hand's deal and moves. There may be very many, and a dict is quicker than a model."""

    deck: str
    reshuffle: NotRequired[str | None]
    sitting_out: NotRequired[Annotated[list[int], FailFast()]]
    moves: Annotated[list[str], FailFast()]


class GameRecord(BaseModel):
    """A whole game. It and its hands have just these fields, of just these types."""

    model_config = ConfigDict(strict=True, extra="forbid", defer_build=True)

    format: int
    game: str
    rules: dict[str, object]
    """Checked by the game's own house rules."""
    names: Annotated[list[str], FailFast()]
    first_dealer: int
    stopped: bool
    notes: dict[str, str] = {}
    hands: Annotated[list[HandRecord], FailFast()]
