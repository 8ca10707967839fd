"""A table as its log leaves it: who is there, who sits where, and the game."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, Self, get_args

from cajun_cards.bots import check_level
from cajun_cards.engine.game import Game
from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.engine.variant import Variant
from cajun_cards.games.presets import start
from cajun_cards.games.registry import PRESETS, VARIANTS, variant_of
from cajun_cards.table import entries as log
from cajun_cards.table.daily_deal import final_score
from cajun_cards.table.entries import Entry, GameEntry, Member, Seat
from cajun_cards.table.limits import TALK_KEPT
from cajun_cards.table.steps import Steps
from cajun_cards.text.named_games import NamedGame

Stage = Literal["lobby", "playing", "over"]

GAME_KINDS = frozenset(get_args(GameEntry))
_CHANGING_THE_GAME = GAME_KINDS - {log.Hinted}


@dataclass
class Table:
    """What a table's log comes to. It is never changed once shared: `after` makes the next one."""

    code: str
    version: int = 0
    """The number of entries in the log."""
    game_version: int = 0
    """The version at which the game last changed. Talk and hints do not make a move stale."""
    began_at: int = 0
    dealt_at: int = 0
    rewound_at: int = 0
    """The version of the last take-back."""
    hinted_at: int = 0
    rules: HouseRules = next(iter(PRESETS.values())).rules
    rules_name: str = ""
    name: str = ""
    members: Mapping[int, Member] = field(default_factory=dict)
    host: int | None = None
    """The founder."""
    seats: tuple[Seat, ...] = ()
    teams: tuple[str, str] = ("", "")
    level: str = ""
    date: str = ""
    """At a table for today's deal, the date of its latest game."""
    earlier_tries: Mapping[str, int | None] = field(default_factory=dict)
    hints_allowed: bool = False
    """The host's word, which counts when several people are seated."""
    guard: log.Guarded = field(default_factory=log.Guarded)
    call: str | None = None
    """The link to the family's call."""
    book: log.BookSet = field(default_factory=log.BookSet)
    talk: tuple[tuple[int, log.Said | log.Announced], ...] = ()
    """The latest lines, each with its version."""
    game: Game | None = None
    steps: Steps = field(default=Steps(), compare=False)
    game_entries: int = 0
    visitors: frozenset[int] = frozenset()
    """Everyone who has been a member during this game, and so may have seen its record."""
    past_games: tuple[int, ...] = ()
    """The version at which each earlier game was put away."""

    @classmethod
    def replayed(cls, code: str, entries: Iterable[tuple[int, Entry]]) -> Self:
        """The table that numbered entries make."""
        table = cls(code)
        for version, entry in entries:
            table.replay(version, entry)
        return table

    def replay(self, version: int, entry: Entry) -> None:
        """Take one more entry in place, on a table that nobody else has."""
        self.version = version
        self._apply(entry)

    def after(self, entries: Iterable[Entry]) -> Self:
        """The table with more entries. An illegal one raises the engine's error."""
        table = object.__new__(type(self))  # `copy` takes five times as long
        vars(table).update(vars(self))
        for entry in entries:
            if table.game is self.game and self.game and type(entry) in _CHANGING_THE_GAME:
                table.game = self.game.__copy__()
            table.version += 1
            table._apply(entry)
        return table

    @property
    def variant(self) -> Variant:
        return variant_of(self.rules)

    @property
    def named_game(self) -> NamedGame:
        return NamedGame(self.rules, self.rules_name)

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
    def mid_hand(self) -> bool:
        return self.game is not None and self.game.turn is not None

    @property
    def decided(self) -> bool:
        """Whether the hand only waits to be played out."""
        return self.game is not None and self.game.decided

    @property
    def hints(self) -> bool:
        return not self.date and (self.hints_allowed or len(self.people) < 2)

    @property
    def tries(self) -> dict[str, int | None]:
        """Each date whose deal has been begun here, in turn, with its score if it was finished."""
        return {**self.earlier_tries, self.date: final_score(self.game)} if self.date else {}

    @property
    def family_name(self) -> str:
        """What it is called, if it is a family's: one that has a name, or several members."""
        if self.name or self.host is None or len(self.members) < 2:
            return self.name
        return f"{self.members[self.host].name}'s table"

    @property
    def own_level(self) -> str:
        """The computer players' level, for as long as the table is one person's own."""
        return self.level if len(self.members) == 1 and not self.name else ""

    @property
    def title(self) -> str:
        return self.named_game.title

    def member_with(self, key: str | None) -> Member | None:
        return self._members_by_key.get(key)

    @cached_property
    def _members_by_key(self) -> dict[str | None, Member]:
        return {member.key: member for member in reversed([*self.members.values()])}

    def is_playing(self, key: str) -> bool:
        """Whether a person has a seat in a game that is being played."""
        member = self.member_with(key)
        return self.stage == "playing" and member is not None and member.id in self.people

    def seat_of(self, member: int | None) -> int | None:
        return self._seats_by_member.get(member)

    @cached_property
    def _seats_by_member(self) -> dict[int | None, int]:
        return {one.member: seat for seat, one in enumerate(self.seats) if one.member is not None}

    def peopled(self, *changed: Member, without: Iterable[int] = ()) -> log.MembersSet:
        """The entry that adds or replaces some members, and removes others."""
        members = {**self.members, **{member.id: member for member in changed}}
        for member in without:
            del members[member]
        host = self.host if self.host in members else next(iter(members), None)
        return log.MembersSet(members=tuple(members.values()), host=host)

    def seated(self, changed: Mapping[int, Seat]) -> log.Seated:
        """The entry that replaces some seats."""
        return log.Seated(seats=tuple(changed.get(*pair) for pair in enumerate(self.seats)))

    def _apply(self, entry: Entry) -> None:  # noqa: C901 - a case for each kind of entry
        # Pydantic's `isinstance` is slow when it fails, so the commonest kind comes first.
        match entry:
            case log.Moved():
                self._apply_to_game(entry)
            case log.Hinted():
                self.hinted_at = self.version
            case log.Ruled():
                self.rules = VARIANTS[entry.game].rules.build(entry.rules)
                self.rules_name = entry.name
            case log.MembersSet() | log.Seated():
                self._apply_to_people(entry)
            case log.TeamsNamed():
                self.teams = entry.names
            case log.Leveled():
                self.level = check_level(entry.level)
            case log.Dated():
                self._apply_date(entry)
            case log.HintsAllowed():
                self.hints_allowed = entry.on
            case log.Guarded():
                self.guard = entry
            case log.CallPinned():
                self.call = entry.url
            case log.BookSet():
                self.book = entry
            case log.Tallied():
                pass
            case log.TableNamed():
                self.name = entry.name
            case log.Said() | log.Announced():
                self.talk = (*self.talk, (self.version, entry))[-TALK_KEPT:]
            case _:
                self._apply_to_game(entry)

    def _apply_date(self, entry: log.Dated) -> None:
        if self.date:
            self.earlier_tries = {**self.earlier_tries, self.date: entry.score_before}
        self.date = entry.date

    def _apply_to_people(self, entry: log.MembersSet | log.Seated) -> None:
        if isinstance(entry, log.Seated):
            for level in filter(None, (seat.bot for seat in entry.seats)):
                check_level(level)
            self.seats = entry.seats
        else:
            self.members, self.host = {one.id: one for one in entry.members}, entry.host
            if self.game is not None:
                self.visitors = self.visitors.union(self.members)
        for cached in ("names", "people", "_members_by_key", "_seats_by_member"):
            vars(self).pop(cached, None)

    def _apply_to_game(self, entry: GameEntry) -> None:
        self.game_version = self.version
        self.game_entries += 1
        match entry, self.game:
            case log.Moved() as moved, Game() as game:
                received = game.cards_received
                for move in moved.moves:
                    game.play(move)
                final = game.turn is None or game.cards_received != received
                self.steps = self.steps.plus(moved.member, len(moved.moves), final=final)
            case log.Dealt() as dealt, Game() as game:
                game.deal(dealt.deck, dealt.reshuffle, dealt.sitting_out)
                self.dealt_at = self.version
            case log.Started(dealer=dealer), _:
                rules = rules_for(self.rules, len(self.seats))
                self.game = start(rules, dealer=dealer, names=self.names)
                self.steps, self.began_at = Steps(), self.version
                self.game_entries, self.visitors = 0, frozenset(self.members)
            case log.Cleared(), _:
                self.game, self.steps, self.began_at, self.rewound_at = None, Steps(), 0, 0
                self.game_entries, self.visitors = 0, frozenset()
                self.past_games += (self.version,)
            case log.TookBack(steps=count), Game() as game:
                self.steps, moves = self.steps.minus(count)
                self.rewound_at = self.version
                for _ in range(moves):
                    game.undo()
            case log.Stopped(), Game() as game:
                game.end()
            case log.Erased(), None:
                pass
            case _:
                raise LookupError("No game has been started.")


def rules_for(rules: HouseRules, seats: int) -> HouseRules:
    """A table's rules, for the number who came."""
    return rules if rules.players == seats else rules.changed({"players": seats})
