"""The entries of a pad's log. These are stored, so their fields may be added to but not changed."""

from decimal import Decimal
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, SerializeAsAny, TypeAdapter

from cajun_cards.engine.errors import unknown
from cajun_cards.engine.house_rules import Value
from cajun_cards.games.registry import VARIANTS
from cajun_cards.pad.ledger import LEDGERS, Result
from cajun_cards.table.entries import Stored


def _known_game(game: object) -> str:
    if not (isinstance(game, str) and game in VARIANTS):
        raise unknown("game", game, VARIANTS)
    return game


def _own_result(value: object) -> object:
    """A stored result, as the class that its game has for one."""
    if not isinstance(value, dict):
        return value
    return LEDGERS[_known_game(value.get("game"))].result_type.model_validate(value)


class SetUp(Stored):
    """The game, its rules and the names. A later one replaces them for every hand."""

    kind: Literal["set_up"] = "set_up"
    game: Annotated[str, AfterValidator(_known_game)]
    rules: dict[str, Value]
    players: tuple[str, ...]
    """Clockwise from the first dealer. A game of teams may have none."""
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
    result: Annotated[SerializeAsAny[Result], BeforeValidator(_own_result)]


class Struck(Stored):
    """A hand that was never played. Those after it move up."""

    kind: Literal["struck"] = "struck"
    hand: int


class Stopped(Stored):
    """The game was ended early, or taken up again."""

    kind: Literal["stopped"] = "stopped"
    stopped: bool


class Valued(Stored):
    """What a chip is worth in dollars, for settling up."""

    kind: Literal["valued"] = "valued"
    chip: Decimal | None


Entry = SetUp | Held | Written | Struck | Stopped | Valued

read_entry = TypeAdapter[Entry](Annotated[Entry, Field(discriminator="kind")]).validate_json
