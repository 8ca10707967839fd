"""A table at one moment: its log, and what it knows besides. A restart loses only the latter."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from cajun_cards.table.entries import Announced, Entry
from cajun_cards.table.errors import TableError
from cajun_cards.table.limits import Timeouts
from cajun_cards.table.state import Table


class Presence(NamedTuple):
    """Who is connected, and when the others left."""

    loaded_at: float
    """When those who have not been seen since the table was loaded are taken to have left."""
    keys: Set[str] = frozenset()
    online: Set[int] = frozenset()
    left_at: Mapping[int, float] = {}

    def updated(self, table: Table, keys: Set[str], now: float) -> "Presence":
        online = frozenset(one.id for one in table.members.values() if one.key in keys)
        left_at = {**self.left_at, **dict.fromkeys(self.online - online, now)}
        left_at = {member: at for member, at in left_at.items() if member in table.members}
        return Presence(self.loaded_at, keys, online, left_at)


class Proposal(ABC):
    """Something that needs other players' consent."""

    unanimous: ClassVar[bool] = False
    """Whether it needs every voter, or any one."""

    @property
    @abstractmethod
    def wish(self) -> str:
        """What is asked, to follow a name: "take back a move"."""

    @abstractmethod
    def voters(self, snapshot: "Snapshot") -> set[int]: ...

    @abstractmethod
    def grant(self, snapshot: "Snapshot") -> list[Entry]:
        """The entries that grant it as things now stand. It raises if it can no longer be."""

    @abstractmethod
    def refused_by(self, name: str) -> Announced: ...


class Vote(NamedTuple):
    """A proposal that is waiting for answers."""

    id: int
    asker: int
    proposal: Proposal
    agreed: frozenset[int] = frozenset()

    def waiting_for(self, snapshot: "Snapshot") -> set[int]:
        if self.agreed and not self.proposal.unanimous:
            return set()
        return self.proposal.voters(snapshot) - self.agreed


class Nudges(NamedTuple):
    """How often a member has been nudged, and when last."""

    times: int
    at: float


class Pending(NamedTuple):
    """What requests have changed that is not worth storing."""

    ready: frozenset[int] = frozenset()
    """The members who have asked for the next hand."""
    nudges: Mapping[int, Nudges] = {}
    vote: Vote | None = None
    votes_asked: int = 0


class Change(NamedTuple):
    """What comes of a request. None of it holds until the entries are stored."""

    entries: Sequence[Entry] = ()
    pending: Pending | None = None
    secret: str | None = None
    """For the asker alone."""


@dataclass(slots=True)
class Snapshot:
    """All that a request is decided on. It is never changed: `at` and `after` make the next."""

    table: Table
    timeouts: Timeouts
    now: float
    """In seconds, by any steady clock."""
    moved_at: float
    presence: Presence
    pending: Pending

    @classmethod
    def loaded(
        cls, table: Table, timeouts: Timeouts, now: float, idle_for: float = 0
    ) -> "Snapshot":
        return cls(table, timeouts, now, now, Presence(now - idle_for), Pending())

    def at(self, now: float, keys: Set[str] | None = None) -> "Snapshot":
        """Later, and perhaps with other browsers connected."""
        presence = self.presence if keys is None else self.presence.updated(self.table, keys, now)
        later = Snapshot(self.table, self.timeouts, now, self.moved_at, presence, self.pending)
        return later._without_lapsed_vote()

    def after(self, change: Change, table: Table, now: float) -> "Snapshot":
        """With a change made. `table` is this one's, after the change's entries."""
        presence, pending, moved_at = self.presence, change.pending or self.pending, self.moved_at
        if table.members is not self.table.members:
            presence = presence.updated(table, presence.keys, now)
        if table.game_version != self.table.game_version:
            moved_at = now
            if pending.ready:
                pending = pending._replace(ready=frozenset())
        later = Snapshot(table, self.timeouts, now, moved_at, presence, pending)
        return later._without_lapsed_vote()

    def _without_lapsed_vote(self) -> "Snapshot":
        if (vote := self.pending.vote) is not None:
            try:
                vote.proposal.grant(self)
            except TableError:
                self.pending = self.pending._replace(vote=None)
        return self

    @property
    def online(self) -> Set[int]:
        return self.presence.online

    def away_for(self, member: int) -> float:
        presence = self.presence
        if member in presence.online:
            return 0
        return self.now - presence.left_at.get(member, presence.loaded_at)

    @property
    def host(self) -> int | None:
        """The host or, while the host is away, the first seated person who is here."""
        host = self.table.host
        if host is None or host in self.online or self.away_for(host) < self.timeouts.for_host:
            return host
        return next((member for member in self.table.people if member in self.online), host)

    @property
    def attended(self) -> bool:
        """Whether a seated person is here. Bots do not play to an empty room."""
        return not self.presence.online.isdisjoint(self.table.people)

    @property
    def awaited(self) -> list[int]:
        """The seats of the people whose move, or whose word to deal, the game is waiting for."""
        game, seats = self.table.game, self.table.seats
        if game is None or game.over:
            return []
        if (turn := game.turn) is not None:
            return [turn] if seats[turn].bot is None else []
        return [
            seat
            for seat, one in enumerate(seats)
            if one.member is not None and one.bot is None
            if one.member not in self.pending.ready
            and self.away_for(one.member) < self.timeouts.for_reload
        ]

    @property
    def all_ready(self) -> bool:
        """Whether the next hand is wanted. A stand-in does not ask for one."""
        return not self.pending.ready.isdisjoint(self.online) and not self.awaited

    @property
    def holding_up(self) -> list[int]:
        """The seats in which others may put a bot, in place of the person there."""
        if self.table.stage != "playing":
            return []
        slow = self.awaited if self.now - self.moved_at >= self.timeouts.for_move else []
        online = self.presence.online
        return [
            seat
            for seat, one in enumerate(self.table.seats)
            if one.member is not None and one.bot is None
            if one.member not in online or seat in slow
        ]

    @property
    def next_change(self) -> float | None:
        """The next time at which waiting alone changes any of this."""
        timeouts, table, online = self.timeouts, self.table, self.presence.online
        waits = [self.moved_at + timeouts.for_move - self.now]
        waits += [timeouts.for_reload - self.away_for(m) for m in table.people if m not in online]
        if table.host is not None and table.host not in online:
            waits.append(timeouts.for_host - self.away_for(table.host))
        return min([self.now + wait for wait in waits if wait > 0], default=None)
