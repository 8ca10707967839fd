"""What can be written on a pad. These are stored, so their fields may be added to but not changed.

A line names people, never chairs, and counts by the rules and seating of the lines above it.
"""

from decimal import Decimal
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, SerializeAsAny

from cajun_cards.engine.errors import unknown
from cajun_cards.engine.house_rules import HouseRules, Value
from cajun_cards.games.registry import VARIANTS
from cajun_cards.pad.per_game import STANDINGS
from cajun_cards.pad.standing import Result
from cajun_cards.table.entries import Stored


def _known_game(game: object) -> str:
    if not (isinstance(game, str) and game in VARIANTS):
        raise unknown("game", game, VARIANTS)
    return game


def _own_result(value: object) -> object:
    """A stored result, as the class that its game has for one."""
    if not isinstance(value, dict):
        return value
    return STANDINGS[_known_game(value.get("game"))].result_type.model_validate(value)


AnyResult = Annotated[SerializeAsAny[Result], BeforeValidator(_own_result)]


class Terms(Stored):
    """A game and its house rules."""

    game: Annotated[str, AfterValidator(_known_game)]
    rules: dict[str, Value]
    name: str = ""
    """What the family calls them, if anything."""

    def house_rules(self) -> HouseRules:
        return VARIANTS[self.game].rules.build(self.rules)

    def under(self, rules: HouseRules, name: str) -> Self:
        return self.but(rules=rules.stored(), name=name)


class Began(Terms):
    """A new game. It ends the one before."""

    kind: Literal["began"] = "began"
    seats: tuple[int, ...]
    teams: tuple[str, str] = ("", "")
    dealer: int = 0


class Ruled(Terms):
    """The rules from here on."""

    kind: Literal["ruled"] = "ruled"


class Played(Stored):
    """A hand, or a misdeal."""

    kind: Literal["played"] = "played"
    result: AnyResult


class Seated(Stored):
    """People came, went or changed chairs."""

    kind: Literal["seated"] = "seated"
    seats: tuple[int, ...]
    joined: dict[int, int | None] = Field(default_factory=dict)
    """Each one's chips. None is what they left with, or else a starting stack."""
    left: tuple[int, ...] = ()


class SatOut(Stored):
    """Everyone who is sitting out from here on."""

    kind: Literal["sat_out"] = "sat_out"
    out: tuple[int, ...]


class GaveDeal(Stored):
    """The next dealer, set by hand."""

    kind: Literal["gave_deal"] = "gave_deal"
    player: int


class BoughtIn(Stored):
    """More chips for someone at the table."""

    kind: Literal["bought_in"] = "bought_in"
    person: int
    chips: int


class Adjusted(Stored):
    """Gains and losses by side, which with the pot's add up to nothing."""

    kind: Literal["adjusted"] = "adjusted"
    changes: dict[int, int]
    pot: int = 0
    note: str


class Ended(Stored):
    """The game was ended early, or taken up again."""

    kind: Literal["ended"] = "ended"
    ended: bool = True


class Priced(Stored):
    """What a chip is worth in dollars, by the number of the game."""

    kind: Literal["priced"] = "priced"
    chips: dict[int, Decimal | None]


Line = Began | Ruled | Played | Seated | SatOut | GaveDeal | BoughtIn | Adjusted | Ended | Priced
StoredLine = Annotated[Line, Field(discriminator="kind")]
