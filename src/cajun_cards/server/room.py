"""A table in memory: its connections, and the one door through which it changes."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Protocol

from cajun_cards.server.bot_pool import BotPool
from cajun_cards.storage.logs import Store
from cajun_cards.table import playing
from cajun_cards.table.context import Asker
from cajun_cards.table.entries import Entry
from cajun_cards.table.errors import ConflictError, StoreError, TableError
from cajun_cards.table.limits import Timeouts
from cajun_cards.table.presence import Presence
from cajun_cards.table.state import Table
from cajun_cards.table.votes import Vote

logger = logging.getLogger(__name__)


class Guest(Protocol):
    """One connection to a room. Neither method may wait."""

    key: str

    def refresh(self, room: "Room") -> None:
        """Be told that the room may have changed."""

    def dismiss(self) -> None:
        """Be told to connect again."""


class Room:
    def __init__(
        self, table: Table, store: Store, thinkers: BotPool, patience: Timeouts, idle_for: float
    ) -> None:
        self.table = table
        self.presence = Presence(table, patience, idle_for)
        self.guests: list[Guest] = []
        self.vote: Vote | None = None
        self.vote_ids = count(1)
        self.closed = False
        self.publications = 0
        self._store, self._thinkers = store, thinkers
        self._lock = asyncio.Lock()
        self._asking: set[asyncio.Task[None]] = set()
        self._once_stored: list[Callable[[], None]] = []
        self._runner: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None

    def admit(self, guest: Guest) -> None:
        self.guests.append(guest)
        if self.closed:
            guest.dismiss()
        self.publish()

    def part(self, guest: Guest) -> None:
        with suppress(ValueError):
            self.guests.remove(guest)
            self.publish()

    def close(self) -> None:
        """Write no more, and send everyone to find the table again."""
        self.closed = True
        for pending in (self._runner, self._timer):
            if pending is not None:
                pending.cancel()
        for guest in list(self.guests):
            guest.dismiss()

    def asker(self, key: str) -> Asker:
        return Asker(self.table, key, self.presence.host, self.presence.online)

    async def ask(self, key: str, decide: Callable[[Asker], list[Entry]]) -> None:
        """Decide a request on the table as it stands, store the outcome, then tell everyone."""
        # A write cannot be called back, so a caller that goes away must not abandon one.
        task = asyncio.create_task(self._ask(key, decide))
        self._asking.add(task)
        task.add_done_callback(self._asked)
        await asyncio.wait([task])
        task.result()

    def _asked(self, task: asyncio.Task[None]) -> None:
        self._asking.remove(task)
        if not task.cancelled():
            task.exception()  # or asyncio logs a refusal that nobody waited for, cards and all

    def once_stored(self, effect: Callable[[], None]) -> None:
        """While deciding, put off a change outside the log until the entries are safe."""
        self._once_stored.append(effect)

    def drop_vote(self) -> None:
        self.vote = None

    async def _ask(self, key: str, decide: Callable[[Asker], list[Entry]]) -> None:
        async with self._lock:
            if self.closed:
                raise ConflictError("The table is being loaded again.")
            self._once_stored.clear()
            entries = decide(self.asker(key))
            if entries:
                table = self.table.after(entries)
                try:
                    await self._store.append(self.table, entries, table)
                except ConflictError as error:
                    logger.warning("%s", error)
                    self.close()
                    raise
                self.table = table
            for effect in self._once_stored:
                effect()
            self.publish()

    def publish(self) -> None:
        if self.closed:
            return
        self.presence.update(self.table, {guest.key for guest in self.guests})
        self._drop_lapsed_vote()
        self.publications += 1
        for guest in list(self.guests):
            guest.refresh(self)
        if self._timer is not None:
            self._timer.cancel()
        if self.guests and (wait := self.presence.next_change()) is not None:
            self._timer = asyncio.get_running_loop().call_later(wait + 0.01, self.publish)
        if self._runner is None and self._has_own_step():
            self._runner = asyncio.create_task(self._run())

    def _drop_lapsed_vote(self) -> None:
        if self.vote is not None:
            try:
                self.vote.grant(self.presence)
            except TableError:
                self.drop_vote()

    def _has_own_step(self) -> bool:
        return self._vote_carried() or self._deal_due() or self._bot_to_move() is not None

    def _vote_carried(self) -> bool:
        return self.vote is not None and not self.vote.waiting_for(self.table)

    def _deal_due(self) -> bool:
        game = self.table.game
        between_hands = game is not None and game.turn is None and not game.over
        return between_hands and self.presence.all_ready and playing.can_deal(self.table)

    def _bot_to_move(self) -> str | None:
        game = self.table.game
        if game is None or game.turn is None or not self.presence.attended:
            return None
        return self.table.seats[game.turn].bot

    async def _run(self) -> None:
        try:
            while not self.closed and self._has_own_step():
                try:
                    await self._take_own_step()
                except Exception as error:  # noqa: BLE001 - one table's fault must not end its bots
                    # An engine's message may name a live card, so only the store's is logged.
                    cause = error if isinstance(error, StoreError) else type(error).__name__
                    logger.error("A table's own step failed, and will be tried again: %s", cause)
                    await asyncio.sleep(self.presence.patience.after_fault)
        finally:
            self._runner = None

    async def _take_own_step(self) -> None:
        game, level = self.table.game, self._bot_to_move()
        step = None
        if game is not None and level is not None and not self._vote_carried():
            step = await self._thinkers.step(game, level)

        def decide(asker: Asker) -> list[Entry]:
            self._drop_lapsed_vote()
            if self.vote is not None and self._vote_carried():
                self.once_stored(self.drop_vote)
                return self.vote.grant(self.presence)
            if self._deal_due():
                return playing.deal(asker.table)
            # The game may have gone back, or the seat's owner returned, while the bot thought.
            return [step] if step and asker.table.game is game and self._bot_to_move() else []

        await self.ask("", decide)
