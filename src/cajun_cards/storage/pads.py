"""Each pad's append-only log. A pad is never held in memory, so any server can answer for it."""

import time
from collections.abc import Sequence
from functools import partial

import sqlalchemy as sa

from cajun_cards.pad.commands import MOST_ENTRIES, PadError
from cajun_cards.pad.entries import Entry, SetUp, read_entry
from cajun_cards.pad.state import Pad
from cajun_cards.storage.errors import UNREADABLE, DamagedError, UnreadableError
from cajun_cards.storage.listing import Listed, Summary, listed_from
from cajun_cards.storage.loading import gap_in
from cajun_cards.storage.logs import Store, lock_row
from cajun_cards.storage.schema import pad_entries, pads
from cajun_cards.table.errors import StaleError
from cajun_cards.table.keys import is_code
from cajun_cards.text.rulebook import title_of


async def version_of(store: Store, code: str) -> int | None:
    query = sa.select(pads.c.version).filter_by(code=code)
    return await store.read(lambda connection: connection.scalar(query)) if is_code(code) else None


async def load(store: Store, code: str) -> Pad | None:
    try:
        return await store.read(partial(read_pad, code)) if is_code(code) else None
    except UnreadableError:
        raise DamagedError("score pad", code, UNREADABLE) from None


def read_pad(code: str, connection: sa.Connection) -> Pad | None:
    length = connection.scalar(sa.select(pads.c.version).filter_by(code=code))
    if length is None:
        return None
    if gap := gap_in(pad_entries, code, length, connection):
        raise DamagedError("score pad", code, gap.words)
    query = sa.select(pad_entries.c.body).filter_by(code=code).order_by(pad_entries.c.version)
    pad = Pad(code)
    for version, body in enumerate(connection.scalars(query).all(), 1):
        try:
            pad = pad.after([read_entry(body)])
            sound = version > 1 or isinstance(pad.last, SetUp)
        except Exception:  # noqa: BLE001 - a bad row may raise anything, and quote itself
            sound = False
        if not sound:
            raise DamagedError("score pad", code, f"entry {version} is bad")
    return pad


async def append(store: Store, pad: Pad, entries: Sequence[Entry]) -> None:
    """Store entries durably, all or none, if the log is still at the pad's version."""
    if pad.version >= MOST_ENTRIES:
        raise PadError(f"A pad takes {MOST_ENTRIES:,} changes. Start a new one.")
    await store.write(partial(_append, pad, entries))


def _append(old: Pad, entries: Sequence[Entry], connection: sa.Connection) -> None:
    lock_row("score pad", pads, old.code, connection)
    new, now = old.after(entries), time.time()
    title, names = f"{title_of(new.rules)} score pad", list(new.players or new.teams)
    row = {
        "version": new.version,
        "key": new.key,
        "used_at": now,
        "stage": "over" if new.ledger.over else "playing",
        "summary": Summary(title=title, names=names, hand=len(new.results) + 1).model_dump_json(),
    }
    unchanged = pads.update().filter_by(code=old.code, version=old.version)
    if not old.version:
        connection.execute(pads.insert(), {"code": new.code, **row})
    elif connection.execute(unchanged.values(row)).rowcount != 1:
        raise StaleError
    rows = [
        {"code": new.code, "version": n, "body": one.model_dump_json(), "at": now}
        for n, one in enumerate(entries, old.version + 1)
    ]
    connection.execute(pad_entries.insert(), rows)


def pads_of(key: str, connection: sa.Connection) -> list[Listed]:
    return listed_from(pads, pads.c.key == key, "/score", connection)
