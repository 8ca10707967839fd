"""Bringing a table's book up to date with the logs. It needs no room, so any server can do it."""

import asyncio
from collections.abc import Callable, Collection, Sized
from contextlib import suppress
from functools import partial
from typing import TypeVar
from weakref import WeakValueDictionary

import sqlalchemy as sa

from cajun_cards.book import tables
from cajun_cards.book.pads import games_on
from cajun_cards.book.state import Book
from cajun_cards.book.summary import Summary
from cajun_cards.site.common.errors import PageError, busy
from cajun_cards.site.host import BusyError, Host
from cajun_cards.storage import books
from cajun_cards.storage.books import Head, Reread, UnsoundRowError
from cajun_cards.storage.errors import DamagedError, StoreError
from cajun_cards.storage.logs import TABLES
from cajun_cards.storage.pads import Pads
from cajun_cards.storage.store import Store, Work

T = TypeVar("T")

_SHORT_LOG = 4000
"""Rows, or some 100 hands. More are replayed by the worker, where they slow no table."""


class Books:
    """A server's way to its books."""

    def __init__(self, store: Store, pads: Pads, host: Host) -> None:
        self._store, self._pads, self._host = store, pads, host
        self._reading = WeakValueDictionary[str, asyncio.Lock]()
        self._adding = WeakValueDictionary[str, asyncio.Lock]()
        self._updating = set[asyncio.Task[None]]()
        store.on_game_end.append(self._update_soon)

    def _update_soon(self, code: str) -> None:
        """Put a game in its book as it ends, so that no opening has many to read."""
        self._updating.add(task := asyncio.create_task(self._update(code)))
        task.add_done_callback(self._updating.discard)

    async def _update(self, code: str) -> None:
        # The next opening tries again, and tells its reader of any trouble.
        with suppress(StoreError, PageError):
            await self._caught_up(code)

    async def drained(self) -> None:
        """Wait until the games that have ended are in their books."""
        if self._updating:
            await asyncio.wait(self._updating)

    def close(self) -> None:
        for task in self._updating:
            task.cancel()

    def adding(self, file: str) -> asyncio.Lock:
        """Held while the file of this id is added, since two relatives may add it at once."""
        return self._adding.setdefault(file, asyncio.Lock())

    async def replay(self, rows: Sized, work: Callable[[], T]) -> T:
        """Run work whose cost goes by these rows. It must be picklable."""
        try:
            is_short = len(rows) <= _SHORT_LOG
            return await self._host.run("compute" if is_short else "review", work)
        except BusyError:
            raise busy() from None

    async def read(self, codes: Collection[str], work: Work[T]) -> T:
        """Read some books' summaries. If one is unsound, they will all be made again."""
        try:
            return await self._store.read(work)
        except UnsoundRowError:
            await self._store.write(partial(books.forget, codes))
            raise busy() from None

    async def current(self, code: str) -> Book | None:
        """A table's book, brought up to date for someone who is looking at it."""
        await self._store.note_look(TABLES, [code])
        return await self._caught_up(code)

    async def _caught_up(self, code: str) -> Book | None:
        async with self._reading.setdefault(code, asyncio.Lock()):
            while head := await self._store.read(partial(books.head_of, code)):
                if head.is_current:
                    return head.book
                book, is_whole = await self._read_on(code, head)
                if is_whole:
                    return book
        return None

    async def read_table(
        self, code: str, start: tables.Bookmark, *, with_records: bool = False
    ) -> tuple[tables.Reading, bool]:
        """The next games of a table's log, and whether they are the last."""
        rows, is_last = await self._store.read(partial(books.rows_after, code, start.version))
        try:
            return await self.replay(rows, partial(tables.read, start, rows, with_records)), is_last
        except tables.BadLogError as error:
            raise DamagedError("table", code, str(error)) from None

    async def _read_on(self, code: str, head: Head) -> tuple[Book, bool]:
        old = head.book
        reading, is_last = await self.read_table(code, old.settled)
        if is_last and reading.latest.version < head.version:
            raise DamagedError("table", code, f"entry {reading.latest.version + 1} is missing")
        codes = reading.latest.table().book.pads
        pads = await self._store.read(partial(books.pad_versions, codes))
        changed = [pad for pad in {**old.pads, **pads} if old.pads.get(pad) != pads.get(pad)]
        games = list(reading.games)
        for pad in pads.keys() & changed:
            on_pad, is_sound = await self._games_on(pad)
            games += on_pad
            if not is_sound:  # mending it may leave its version as it is
                pads[pad] = 0
        now, reread = {game.ref: game for game in games}, Reread(old.settled.games + 1, changed)
        book = Book(settled=reading.settled, latest=reading.latest, pads=pads)
        book = await self.read([code], partial(_added_up, code, head, book, reread, now))
        await self._store.write(partial(books.save, code, head, book, reread, now))
        return book, is_last

    async def _games_on(self, code: str) -> tuple[list[Summary], bool]:
        try:
            pad = await self._pads.load(code)
        except DamagedError:
            return [], False
        if pad is None:
            return [], True
        at = await self._store.read(partial(books.pad_date, code))
        return await self._host.run("compute", partial(games_on, pad, at)), not pad.damage


def _added_up(
    code: str,
    old: Head,
    book: Book,
    reread: Reread,
    now: dict[str, Summary],
    connection: sa.Connection,
) -> Book:
    if old.body is None:
        return book.but(totals=book.totals_of(now.values()))
    totals = book.totals_after(old.book, books.games_where(code, reread.rows, connection), now)
    if totals is None:
        totals = book.totals_of((books.games_where(code, ~reread.rows, connection) | now).values())
    return book.but(totals=totals)
