"""Who is connected to a table, who is hosting, and whom the game is waiting for."""

import time
from collections import Counter

from cajun_cards.table.limits import Timeouts
from cajun_cards.table.state import Table


class Presence:
    """What a table knows that is not in its log. A restart forgets it, and nothing is lost."""

    def __init__(self, table: Table, patience: Timeouts, idle_for: float) -> None:
        self.table = table
        self.patience = patience
        self.online: set[int] = set()
        self.ready: set[int] = set()
        self.nudges = Counter[int]()
        self._nudged_at: dict[int, float] = {}
        self._left_at: dict[int, float] = {}
        self._last_used = time.monotonic() - idle_for
        self._moved_at = time.monotonic()

    def update(self, table: Table, keys: set[str]) -> None:
        """Take in the latest table, and the keys of the browsers connected to it."""
        now = time.monotonic()
        online = {member.id for member in table.members.values() if member.key in keys}
        self._left_at |= dict.fromkeys(self.online - online, now)
        if table.game_version != self.table.game_version:
            self.ready, self._moved_at = set(), now
        self.table, self.online = table, online

    @property
    def host(self) -> int | None:
        """The host or, while the host is away, the first seated person who is here."""
        host = self.table.host
        if host is None or self._away_for(host) < self.patience.for_host:
            return host
        return next((member for member in self.table.people if member in self.online), host)

    @property
    def attended(self) -> bool:
        """Whether a seated person is here. Bots do not play to an empty room."""
        return not self.online.isdisjoint(self.table.people)

    @property
    def awaited(self) -> list[int]:
        """The seats of the people whose move, or whose word to deal, the game is waiting for."""
        game = self.table.game
        if game is None or game.over:
            return []
        people = {at: s.member for at, s in enumerate(self.table.seats) if s.bot is None}
        if game.turn is not None:
            return [game.turn] if game.turn in people else []
        return [
            place
            for place, member in people.items()
            if member is not None
            and member not in self.ready
            and self._away_for(member) < self.patience.for_reload
        ]

    @property
    def all_ready(self) -> bool:
        """Whether the next hand is due. A stand-in does not ask for one."""
        return bool(self.ready & self.online) and not self.awaited

    @property
    def holding_up(self) -> list[int]:
        """The seats in which others may put a bot, in place of the person there."""
        if self.table.stage != "playing":
            return []
        slow = self.awaited if time.monotonic() - self._moved_at >= self.patience.for_move else []
        return [
            place
            for place, seat in enumerate(self.table.seats)
            if seat.member is not None and seat.bot is None
            if seat.member not in self.online or place in slow
        ]

    def just_nudged(self, member: int) -> bool:
        last = self._nudged_at.get(member)
        return last is not None and time.monotonic() - last < self.patience.between_nudges

    def nudge(self, member: int) -> None:
        self._nudged_at[member] = time.monotonic()
        self.nudges[member] += 1

    def next_change(self) -> float | None:
        """Seconds until time alone changes any of this."""
        now, patience, host = time.monotonic(), self.patience, self.table.host
        waits = [patience.for_reload - self._away_for(m) for m in self._absent(self.table.people)]
        waits += [patience.for_host - self._away_for(m) for m in self._absent([host])]
        waits.append(self._moved_at + patience.for_move - now)
        return min((wait for wait in waits if wait > 0), default=None)

    def _absent(self, members: list[int] | list[int | None]) -> list[int]:
        return [member for member in members if member is not None and member not in self.online]

    def _away_for(self, member: int) -> float:
        if member in self.online:
            return 0
        return time.monotonic() - self._left_at.get(member, self._last_used)
