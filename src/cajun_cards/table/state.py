"""A table as its log leaves it: who is there, who sits where, and the game."""

from collections import Counter
from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple, Self

from cajun_cards.engine.game import Game
from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.engine.moves import BuyWidow, Draw, Move, NameTrump
from cajun_cards.games.presets import start
from cajun_cards.games.registry import PRESETS, VARIANTS
from cajun_cards.table import entries as log
from cajun_cards.table.entries import Entry, GameEntry, Member, Seat
from cajun_cards.table.limits import TALK_KEPT

Stage = Literal["lobby", "playing", "over"]


class Step(NamedTuple):
    """What a take-back needs to know of one `Moved`."""

    member: int | None
    moves: int
    final: bool
    """Whether it dealt new cards or ended the hand."""


@dataclass
class Table:
    """Never changed once shared: `after` makes the next one, to be shown when it is stored."""

    code: str
    keeper: str = ""
    """Names the load that this came from. A later load, on any server, ends its right to write."""
    version: int = 0
    """The number of entries in the log."""
    game_version: int = 0
    """The version at which the game last changed. Talk does not make a move stale."""
    began_at: int = 0
    rewound_at: int = 0
    """The version of the last take-back."""
    rules: HouseRules = PRESETS["booray"].rules
    members: Mapping[int, Member] = field(default_factory=dict)
    host: int | None = None
    seats: tuple[Seat, ...] = ()
    teams: tuple[str, str] = ("", "")
    hints_allowed: bool = False
    """The host's word, which counts when several people are seated."""
    tally: Mapping[str, int] = field(default_factory=dict)
    talk: tuple[tuple[int, log.Said], ...] = ()
    """The latest lines, each with its version."""
    game: Game | None = None
    steps: tuple[Step, ...] = ()

    @classmethod
    def replayed(cls, code: str, entries: Iterable[tuple[int, Entry]]) -> Self:
        """The table that numbered entries make."""
        table = cls(code)
        for table.version, entry in entries:
            table._apply(entry)
        return table

    def after(self, entries: Iterable[Entry]) -> Self:
        """The table with more entries. An illegal one raises the engine's error."""
        table = object.__new__(type(self))  # `copy` takes five times as long
        vars(table).update(vars(self))
        for entry in entries:
            if table.game is self.game and isinstance(entry, GameEntry):
                table.game = copy(self.game)
            table.version += 1
            table._apply(entry)
        return table

    @property
    def stage(self) -> Stage:
        if self.game is None:
            return "lobby"
        return "over" if self.game.over else "playing"

    @cached_property
    def names(self) -> tuple[str, ...]:
        """Each seat's name."""
        return tuple(
            seat.name if seat.member is None else self.members[seat.member].name
            for seat in self.seats
        )

    @cached_property
    def people(self) -> list[int]:
        """The seated members, in seat order."""
        return [seat.member for seat in self.seats if seat.member is not None]

    @property
    def hints(self) -> bool:
        return self.hints_allowed or len(self.people) < 2

    @property
    def wins(self) -> Counter[str]:
        winners = () if self.game is None else self.game.winners
        won = () if len(winners) == len(self.seats) else winners  # a tie all round is no win
        wins = Counter(self.tally)
        for seat in won:
            wins[self.names[seat]] += 1
        return wins

    def member_with(self, key: str | None) -> Member | None:
        for member in self.members.values():
            if member.key == key:
                return member
        return None

    def seat_of(self, member: int | None) -> int | None:
        for place, seat in enumerate(self.seats):
            if member is not None and seat.member == member:
                return place
        return None

    def peopled(self, *changed: Member, without: Iterable[int] = ()) -> log.Peopled:
        """The entry that adds or replaces some members, and removes others."""
        members = {**self.members, **{member.id: member for member in changed}}
        for member in without:
            del members[member]
        heirs = [self.host, *self.people, *members]
        host = next((heir for heir in heirs if heir in members), None)
        return log.Peopled(members=tuple(members.values()), host=host)

    def seated(self, changed: Mapping[int, Seat]) -> log.Seated:
        """The entry that replaces some seats."""
        return log.Seated(seats=tuple(changed.get(*pair) for pair in enumerate(self.seats)))

    def _apply(self, entry: Entry) -> None:
        if isinstance(entry, log.Peopled | log.Seated):
            for stale in ("names", "people"):
                vars(self).pop(stale, None)
        match entry:
            case log.Ruled():
                self.rules = VARIANTS[entry.game].rules.build(entry.rules)
            case log.Peopled():
                self.members, self.host = {one.id: one for one in entry.members}, entry.host
            case log.Seated():
                self.seats = entry.seats
            case log.TeamsNamed():
                self.teams = entry.names
            case log.HintsAllowed():
                self.hints_allowed = entry.on
            case log.Tallied():
                self.tally = entry.wins
            case log.Said():
                self.talk = (*self.talk, (self.version, entry))[-TALK_KEPT:]
            case _:
                self.game_version = self.version
                self._apply_to_game(entry)

    def _apply_to_game(self, entry: GameEntry) -> None:
        match entry, self.game:
            case log.Started(dealer=dealer), _:
                rules = rules_for(self.rules, len(self.seats))
                self.game = start(rules, dealer=dealer, names=self.names)
                self.steps, self.began_at = (), self.version
            case log.Cleared(), _:
                self.game, self.steps, self.began_at, self.rewound_at = None, (), 0, 0
            case log.Dealt() as dealt, Game() as game:
                game.deal(dealt.deck, dealt.reshuffle, dealt.sitting_out)
            case log.Moved() as moved, Game() as game:
                moves = [Move.parse(text) for text in moved.moves]
                for move in moves:
                    game.play(move)
                final = game.turn is None or any(map(_deals_cards, moves))
                self.steps += (Step(moved.member, len(moves), final),)
            case log.TookBack(steps=count), Game() as game:
                for _ in range(sum(step.moves for step in self.steps[-count:])):
                    game.undo()
                self.steps, self.rewound_at = self.steps[:-count], self.version
            case log.Stopped(), Game() as game:
                game.end()


def rules_for(rules: HouseRules, seats: int) -> HouseRules:
    """A table's rules, for the number who came."""
    return rules if rules.players == seats else rules.changed({"players": seats})


def _deals_cards(move: Move) -> bool:
    return isinstance(move, BuyWidow | NameTrump) or (isinstance(move, Draw) and bool(move.cards))
