"""What all of a table's browsers are told alike, worked out once for each change."""

from collections.abc import Mapping
from typing import TypeVar, cast

from cajun_cards.engine.events import Event
from cajun_cards.table.frames import lobby
from cajun_cards.table.frames.hand import hand
from cajun_cards.table.frames.result import happening
from cajun_cards.table.frames.types import Game, Hand, Happening, Line, Room
from cajun_cards.table.snapshot import Snapshot
from cajun_cards.table.state import Table
from cajun_cards.text.narration import Narrator

Part = TypeVar("Part", bound=Mapping[str, object])


def changes(old: Part, new: Part) -> Part:
    """The fields of `new` that differ from `old`'s."""
    return cast("Part", {name: now for name, now in new.items() if old.get(name, ...) != now})


class Broadcast:
    """The shared parts of a frame: whole for a new browser, and as changes for the rest."""

    def __init__(self, snapshot: Snapshot, *, warming: bool = False) -> None:
        self.snapshot = snapshot
        self.serial = 0
        """Counts the updates. A feed that has missed one starts again."""
        self.room: Room = {}
        self.standing: Game = {"stage": "lobby", "wins": []}
        self.hand: Hand = {}
        self._basis: tuple[object, ...] = ()
        self._narrators: dict[int | None, Narrator] = {}
        self._update(Table(snapshot.table.code), warming)

    def update(self, snapshot: Snapshot, *, warming: bool = False) -> None:
        old, self.snapshot = self.snapshot.table, snapshot
        self.serial += 1
        self._update(old, warming)

    def _update(self, old: Table, warming: bool) -> None:
        snapshot, table = self.snapshot, self.snapshot.table
        self.before = old
        room = lobby.waiting(snapshot)
        room["warming"] = warming
        self.renamed = False
        if self._basis != (basis := lobby.people_basis(snapshot)):
            self._basis = basis
            room |= lobby.people(snapshot)
            self.renamed = (old.names, old.teams) != (table.names, table.teams)
        self.room_changes = changes(self.room, room)
        self.room |= self.room_changes
        fresh = table.talk is not old.talk
        self.talk_changes = self.talk(after=old.version) if fresh else []
        self.game_changed = self._game_differs(old, table)
        if self.game_changed:
            self._update_game(old, table)

    def _game_differs(self, old: Table, table: Table) -> bool:
        if old.game is not table.game or old.tally is not table.tally:
            return True
        return table.game is not None and (self.renamed or old.seats != table.seats)

    def _update_game(self, old: Table, table: Table) -> None:
        game = table.game
        self._told: dict[int, tuple[Event, Happening]] = {}
        if self.renamed or old.began_at != table.began_at:
            self._narrators = {}
        self.standing_changes: Game = {}
        if self.renamed or old.tally is not table.tally or self.standing["stage"] != table.stage:
            standing: Game = {"stage": table.stage, "wins": table.wins.most_common()}
            self.standing_changes, self.standing = changes(self.standing, standing), standing
        shown = {} if game is None else hand(game.view(None))
        self.hand_changes, self.hand = changes(self.hand, shown), shown

    def talk(self, after: int = 0) -> list[Line]:
        return [lobby.line(entry) for at, entry in self.snapshot.table.talk if at > after]

    def told(self, event: Event, seat: int | None) -> Happening:
        """An event in words for a seat. One about a single other seat reads the same to all."""
        if getattr(event, "seat", seat) == seat:
            return happening(event, self.narrator(seat))
        if id(event) not in self._told:  # the event is kept too, or its id could be used again
            self._told[id(event)] = event, happening(event, self.narrator(None))
        return self._told[id(event)][1]

    def narrator(self, you: int | None) -> Narrator:
        if you not in self._narrators:
            table = self.snapshot.table
            assert table.game is not None
            self._narrators[you] = Narrator(table.game.rules, table.names, you, table.teams)
        return self._narrators[you]
