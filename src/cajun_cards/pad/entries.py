"""The entries of a pad's log. These are stored, so their fields may be added to but not changed."""

from decimal import Decimal
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from cajun_cards.engine.house_rules import Value
from cajun_cards.table.entries import Stored


class BourreResult(Stored):
    game: Literal["bourre"] = "bourre"
    tricks: tuple[int | None, ...]
    """For each seat: None if it did not stay. A lone stayer is given them all."""
    sat_out: tuple[int, ...] = ()
    widow: int | None = None


class PedroResult(Stored):
    game: Literal["pedro"] = "pedro"
    bidder: int
    """A seat or, on a pad that names no players, a team."""
    bid: int
    taken: int


Result = Annotated[BourreResult | PedroResult, Field(discriminator="game")]


class SetUp(Stored):
    kind: Literal["set_up"] = "set_up"
    game: str
    rules: dict[str, Value]
    players: tuple[str, ...]
    """Clockwise from the first dealer. Pedro may have none."""
    teams: tuple[str, str] = ("", "")


class Held(Stored):
    """Whose browser keeps the score, and the hash of a link that would hand it on."""

    kind: Literal["held"] = "held"
    key: str
    link: str | None = None


class Written(Stored):
    """A new hand, or a correction."""

    kind: Literal["written"] = "written"
    hand: int
    result: Result


class Struck(Stored):
    """A hand that was never played. Those after it move up."""

    kind: Literal["struck"] = "struck"
    hand: int


class Stopped(Stored):
    kind: Literal["stopped"] = "stopped"
    stopped: bool


class Valued(Stored):
    kind: Literal["valued"] = "valued"
    chip: Decimal | None


Entry = SetUp | Held | Written | Struck | Stopped | Valued

read_entry = TypeAdapter[Entry](Annotated[Entry, Field(discriminator="kind")]).validate_json
