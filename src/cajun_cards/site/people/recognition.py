"""Finding out who a browser is, and carrying out what changes that."""

import logging
import time
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial

import sqlalchemy as sa

from cajun_cards.engine.errors import CardsError
from cajun_cards.site.host import Visitor, Way
from cajun_cards.site.table.registry import Registry
from cajun_cards.site.table.room import Room
from cajun_cards.storage import devices
from cajun_cards.storage.listing import families_of
from cajun_cards.storage.store import Store
from cajun_cards.table import returns
from cajun_cards.table.devices import OWNER, Device, Person

logger = logging.getLogger(__name__)


class Recognition:
    """A server's way to its people."""

    def __init__(self, store: Store, registry: Registry) -> None:
        self._store, self._registry = store, registry
        self._changes = 0

    async def person(self, visitor: Visitor, *, asked_at: str | None = None) -> Person:
        """Who a visitor is, as of the moment that this returns. See `devices.with_requests`."""

        def read(connection: sa.Connection) -> Person:
            person = devices.person_of(visitor.device, connection)
            has_link = any(row.person == OWNER for row in person.with_status("known"))
            # At home the owner is whoever sits at the computer, and never a tunnel's visitor.
            if visitor.is_owner or (has_link and visitor.way is Way.PUBLIC):
                person = replace(person, is_owner=True)
            return (
                person if asked_at is None else devices.with_requests(person, asked_at, connection)
            )

        while True:
            before, person = self._changes, await self._store.read(read)
            if doubted := person.doubts():
                await self.save(doubted)
            elif before == self._changes:
                return person

    async def came_back(self, device: str) -> None:
        """Put in doubt whatever a connected browser outranks."""
        await self.save((await self._store.read(partial(devices.person_of, device))).doubts())

    async def save(self, rows: Sequence[Device]) -> None:
        if rows:
            await self._store.write(partial(devices.save, rows))
            await self.changed(rows)

    async def changed(self, rows: Sequence[Device]) -> None:
        """Have some rows' browsers connect again, and tell those who can answer their requests."""
        self._changes += bool(rows)  # or anyone's idle posts could keep `person` reading
        asked = [row for row in rows if row.is_open(time.time())]
        browsers = {row.key for row in rows} - {row.key for row in asked}
        for room in self._rooms():
            for client in list(room.clients):
                if client.device in browsers:
                    client.dismiss()
                elif any(row.person == client.key or row.code == room.table.code for row in asked):
                    client.ask_around()
        shut_out = [r.person for r in rows if r.status != "known" and r.since is not None]
        if shut_out and self._store.shared:
            theirs = (one for one in self._rooms() if any(map(one.table.member_with, shut_out)))
            held = [room.fence_token for room in theirs]
            await self._store.write(partial(devices.release_tables, shut_out, held))

    def _rooms(self) -> list[Room]:
        return [room for room in self._registry.rooms.values() if not room.closed]

    def questions(self, by: Person, room: Room | None) -> dict[Device, Device]:
        now = time.time()
        if not any(row.is_open(now) for row in by.rows):
            return {}
        tables = [one.now for one in self._rooms()]
        return returns.questions(by, room.now if room else None, tables, now)

    async def answer(
        self, by: Person, room: Room | None, yes: Collection[str], no: Collection[str]
    ) -> list[Device]:
        """Grant and refuse requests, by their handles, and give the rows that were granted."""
        questions = self.questions(by, room)
        answers = {
            row: grant if row.handle in yes else None
            for row, grant in questions.items()
            if row.handle in yes or row.handle in no
        }

        def write(connection: sa.Connection) -> tuple[list[Device], dict[Device, Device]]:
            live = {row: to for row, to in answers.items() if devices.is_unchanged(row, connection)}
            granted = {row: to for row, to in live.items() if to}
            browsers = {devices.person_of(row.key, connection) for row in granted}
            over = {*live, *(row for one in browsers for row in one.with_status("asking"))}
            rows = {row[:3]: row.refused() for row in over} | {
                to[:3]: to for to in granted.values()
            }
            devices.save(rows.values(), connection)
            return [*rows.values()], granted

        if not answers:
            return []
        rows, granted = await self._store.write(write)
        await self.changed(rows)
        await self._tell({row: to for row, to in granted.items() if to.since == to.at}, by)
        return [*granted.values()]

    async def _tell(self, granted: dict[Device, Device], by: Person) -> None:
        """Announce somebody else's yes where it was asked, and at the families' tables."""
        at_tables: dict[str, list[Device]] = {}
        for request, row in granted.items():
            families = await self._store.read(partial(families_of, [(row.person, row.code)]))
            for code in {request.code, *(family.code for family in families)} - {""}:
                at_tables.setdefault(code, []).append(row)
        for code, rows in at_tables.items():
            try:
                if room := await self._registry.find(code):
                    await room.carry_out(partial(returns.welcome, rows=rows, by=by))
            except CardsError as error:  # one damaged table must not keep the rest from hearing
                logger.error("%s", error)
