"""How one game stands after a line of the pad. Each game scores through the engine's own rules.

A person is a number that is theirs all night, wherever they sit. A side is whoever has a score: a
person or, in a game of teams, a team.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Any, ClassVar, Generic, Literal, NamedTuple, Self, TypeVar

from cajun_cards.engine.errors import CardsError
from cajun_cards.engine.events import Ending, HandEnded
from cajun_cards.engine.game import HandLog
from cajun_cards.engine.hand import clockwise, ending_after
from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.engine.variant import Variant
from cajun_cards.games.registry import variant_of
from cajun_cards.table.entries import Stored
from cajun_cards.text.narration import Narrator
from cajun_cards.text.per_game import narrator_for
from cajun_cards.text.rulebook import title_of

Names = Sequence[str]
"""By person."""


class PadError(CardsError):
    """A request that a pad refuses, or a line that it cannot count."""


class Foul(Stored):
    """A renege, which ends its hand, or a misdeal, after which the hand is dealt again."""

    kind: Literal["renege", "misdeal"]
    by: int
    """A person or, on a pad that names no players, a team."""
    instead: dict[int, int] | None = None
    """What the table agreed that each side gains or loses. None is the usual penalty."""

    @property
    def verb(self) -> str:
        return "reneged" if self.kind == "renege" else "misdealt"


class Result(Stored):
    """What is written down of one hand. Each game adds its own fields."""

    game: str
    foul: Foul | None = None

    @property
    def is_misdeal(self) -> bool:
        return self.foul is not None and self.foul.kind == "misdeal"

    @classmethod
    @abstractmethod
    def of(cls, rules: Any, hand: HandLog) -> Self:
        """A finished hand that the engine dealt. Each seat's number is its person's."""

    @abstractmethod
    def is_well_formed(self) -> bool:
        """Whether the pad's form could have written it. Counting it checks the rest."""

    def with_players(self, players: int) -> Self:
        """This hand of a pad from 0.1.0, on which latecomers had sat out from the start."""
        return self


class Cell(NamedTuple):
    """One side's entry in a row of the sheet."""

    score: int
    change: int
    mark: str = ""
    """Such as "passed" or "3 tricks"."""
    bad: bool = False
    working: tuple[tuple[str, int], ...] = ()
    """The gains and losses that make up the change."""


class Row(NamedTuple):
    """One row of the sheet. A line of the pad makes none, one or two."""

    label: str
    note: str
    cells: Mapping[int, Cell]
    """By side. A row that changes no score has none."""
    after: "AnyStanding"
    is_hand: bool = False
    line: int | None = None
    """Its place among the pad's lines, if it can be corrected."""


class Account(NamedTuple):
    """One person's chips in one game."""

    bought: int
    cashed: int
    held: int

    @property
    def net(self) -> int:
        return self.held + self.cashed - self.bought


RulesT = TypeVar("RulesT", bound=HouseRules)
ResultT = TypeVar("ResultT", bound=Result)


@dataclass(frozen=True, kw_only=True)
class Standing(ABC, Generic[RulesT, ResultT]):
    """A game's rules, seating and score at one moment. Each method gives a new one, or raises."""

    result_type: ClassVar[type[Result]]
    wrong_player_count: ClassVar[str]
    """The refusal for a game with too few or too many names."""
    has_chips: ClassVar[bool] = False
    """Whether people buy in, and settle up afterward. If not, games won are counted."""

    rules: RulesT
    name: str = ""
    """What these rules are called, if the family has named them."""
    seats: tuple[int, ...]
    """People, clockwise. A game of teams may name none."""
    teams: tuple[str, str] = ("", "")
    earlier: "tuple[AnyStanding, ...]" = field(default=(), repr=False)
    """The night's games before this one, as each ended."""
    chip: Decimal | None = None
    """What a chip is worth, in dollars."""
    scores: Mapping[int, int] = field(default_factory=dict)
    """By side, for those at the table."""
    pot: int = 0
    out: frozenset[int] = frozenset()
    hands: int = 0
    dealer: int = 0
    """A seat: the last to deal or, until it has `dealt`, the one that was chosen."""
    dealt: bool = False
    ended: Ending | None = None
    """Why it was ended for good. An `ending` that comes from the score goes if that changes."""

    @property
    def variant(self) -> Variant:
        return variant_of(self.rules)

    @property
    def number(self) -> int:
        """Which game of the night it is."""
        return len(self.earlier) + 1

    @property
    def title(self) -> str:
        return self.name or title_of(self.rules)

    @property
    def players(self) -> tuple[int, ...]:
        """Who is in each seat: a person or, where none is named, a team."""
        return self.seats or tuple(map(self.variant.side_of, range(self.rules.players)))

    @property
    def due(self) -> int:
        """The seat that the deal comes to, whether or not it can take it."""
        return (self.dealer + self.dealt) % len(self.players)

    @property
    def ending(self) -> Ending | None:
        """Why the game is over, if it is."""
        if self.ended or not self.hands:
            return self.ended
        played = min(self.hands, self.rules.hands or self.hands)
        return ending_after(self.rules, played, self._ending_by_score())

    @property
    def accounts(self) -> Mapping[int, Account]:
        """Each person's chips, in the order in which they came. Empty in a game without chips."""
        return {}

    @property
    def shown(self) -> Self:
        """The standing to show: with the pot shared out, if the game is over."""
        return self.closed() if self.ending else self

    def who(self, player: int, names: Names) -> str:
        return names[player] if self.seats else self.teams[player]

    def narrator(self, names: Names) -> Narrator:
        return narrator_for(
            self.rules, [self.who(one, names) for one in self.players], None, self.teams
        )

    def side_name(self, side: int, names: Names) -> str:
        return self.narrator(names).team(side) if self.variant.teams else names[side]

    def seat_of(self, player: int, names: Names) -> int:
        if player not in self.players:
            who = names[player] if 0 <= player < len(names) else "That player"
            raise PadError(f"{who} was not at the table.")
        return self.players.index(player)

    def cells_since(self, before: "AnyStanding", marks: Mapping[int, str] = {}) -> dict[int, Cell]:
        """Each score, and how it has changed. Someone who has come or gone had or has none."""
        now, then = self.scores, before.scores
        return {
            side: Cell(now.get(side, 0), now.get(side, 0) - then.get(side, 0), marks.get(side, ""))
            for side in {**then, **now}
        }

    def adjusted(self, changes: Mapping[int, int], pot: int, names: Names) -> Self:
        for side in changes.keys() - self.scores.keys():
            is_named = 0 <= side < (len(self.teams) if self.variant.teams else len(names))
            who = self.side_name(side, names) if is_named else "That player"
            raise PadError(f"{who} was not at the table.")
        scores = {side: score + changes.get(side, 0) for side, score in self.scores.items()}
        return replace(self, scores=scores, pot=self.pot + pot)

    def bought_in(self, person: int, chips: int, names: Names) -> Self:
        raise PadError(f"{self.rules.title} is not played for chips.")

    def seated(self, seats: tuple[int, ...], stacks: Mapping[int, int | None]) -> Self:
        """The standing once people have come, gone or moved. `stacks` has newcomers' chips."""
        dealer, dealt = self._deal_among(seats)
        return replace(self, seats=seats, out=self.out & {*seats}, dealer=dealer, dealt=dealt)

    def _deal_among(self, seats: tuple[int, ...]) -> tuple[int, bool]:
        """`dealer` and `dealt` in new seats: to the left or, if chairs changed, to who was due."""
        old = self.seats
        if len(old) == len(seats) and all(
            one == other or one not in seats for one, other in zip(old, seats, strict=True)
        ):
            return self.dealer, self.dealt
        staying = [old[seat] for seat in clockwise(self.due, len(old)) if old[seat] in seats]
        if not staying:
            return 0, False
        first = seats.index(staying[0])
        order = [seats[seat] for seat in clockwise(first, len(seats)) if seats[seat] in old]
        return (
            (seats.index(staying[-1]), True) if self.dealt and order == staying else (first, False)
        )

    def closed(self) -> Self:
        """The game ended for good, with nothing left in the pot."""
        return replace(self, ended=self.ending or "stopped")

    @abstractmethod
    def started(self) -> Self:
        """The game with the scores that it begins with."""

    @abstractmethod
    def played(self, result: ResultT, names: Names) -> Self: ...

    @abstractmethod
    def _ending_by_score(self) -> Ending | None: ...

    @abstractmethod
    def winners(self) -> tuple[int, ...]:
        """The `players` who won a closed game. Nobody wins a tie between all."""

    @abstractmethod
    def verdict(self, names: Names) -> str:
        """Why a closed game ended, and who won."""

    @abstractmethod
    def latest(self, names: Names) -> str:
        """What came of the last hand."""

    @abstractmethod
    def as_written(self, result: ResultT, names: Names) -> list[str]:
        """A hand in sentences, apart from any foul, whether or not it can be counted."""

    @abstractmethod
    def last_line(self) -> tuple[HandEnded, tuple[int, ...]] | None:
        """The last hand as the engine scored it, and the `players` who were in its seats."""

    @abstractmethod
    def hand_rows(self, before: Self, names: Names) -> list[Row]:
        """The sheet's rows for the hand that led from `before` to this."""

    @abstractmethod
    def spreadsheet(self, rows: Sequence[Row], names: Names) -> Iterator[list[object]]:
        """This game's rows as CSV cells, headings first."""


AnyStanding = Standing[Any, Any]
