"""What a game is, as one value. Shared code reads this, and never asks which game it has."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from cajun_cards.engine.hand import Hand
from cajun_cards.engine.house_rules import HouseRules


class Preset(NamedTuple):
    """A named set of house rules."""

    title: str
    rules: HouseRules


@dataclass(frozen=True, eq=False, repr=False)
class Variant:
    """One card game, whatever its house rules."""

    rules: type[HouseRules]
    hand: type[Hand]
    presets: Mapping[str, Preset]
    """By name, the usual one first."""
    seats: range
    """How many may play. If that can vary, the house rule `players` says how many do."""
    unit: str
    """What a score counts, such as "chip"."""
    teams: int = 0
    """How many teams there are, seated alternately. With none, each seat plays for itself."""
    can_sit_out: bool = False
    reshuffles: bool = False
    """Whether a hand needs a second order of the deck, for when the stock runs out."""

    @property
    def name(self) -> str:
        """The game's name, as records spell it."""
        return self.rules.game

    @property
    def title(self) -> str:
        return self.rules.title

    def side_of(self, seat: int) -> int:
        """Which of a game's scores is this seat's."""
        return seat % self.teams if self.teams else seat

    def sides(self, seats: int) -> tuple[tuple[int, ...], ...]:
        """For each of a game's scores, the seats that share it."""
        count = self.teams or seats
        return tuple(tuple(range(side, seats, count)) for side in range(count))

    def __repr__(self) -> str:
        return f"<Variant {self.name}>"
