"""The rows that say who each browser is, and the links that add them."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import get_args

import sqlalchemy as sa

from cajun_cards.storage.database import Database
from cajun_cards.storage.erasing import book_of
from cajun_cards.storage.schema import (
    devices,
    links,
    members,
    named_games,
    old_codes,
    pads,
    players,
    tables,
)
from cajun_cards.table.devices import OWNER, Device, Person, Status, after_signing_out
from cajun_cards.table.keys import is_token, key_of, new_code, new_token
from cajun_cards.table.limits import A_DAY, A_REQUEST_LASTS, MOST_RETURNS

_row = devices.c
_ROWS = sa.select(*_row[Device._fields]).where(_row.status.in_(get_args(Status)))
_BROWSER = sa.bindparam("device", type_=sa.String)
_ITS_PEOPLE = sa.select(_row.person).where(_row.key == _BROWSER, _row.status == "known")
_OF_ITS_PEOPLE = _ROWS.where(
    (_row.key == _BROWSER) | _row.person.in_(_ITS_PEOPLE.union(sa.select(_BROWSER)))
)


def person_of(device: str, connection: sa.Connection) -> Person:
    rows = connection.execute(_OF_ITS_PEOPLE, {"device": device})
    person = Person.of(device, map(Device._make, rows))
    if person.is_signed_out:
        return person_of(after_signing_out(device), connection)
    books = ((row, book_of(row.code, connection)) for row in person.own if row.code)
    pads = frozenset((pad, row.person) for row, book in books if book for pad in book.pads)
    return replace(person, pads=pads) if pads else person


def with_requests(person: Person, code: str, connection: sa.Connection) -> Person:
    """Someone, with the rows of those who are asking at a table or, for the owner, anywhere."""
    askers = sa.select(_row.key).where(_row.asked > time.time() - A_REQUEST_LASTS)
    askers = askers if person.is_owner else askers.where(_row.code == code, _row.code != "")
    rows = connection.execute(_ROWS.where(_row.key.in_(askers), _row.key != person.device))
    return replace(person, rows=tuple({*person.rows, *map(Device._make, rows)}))


def _same(row: Device) -> sa.ColumnElement[bool]:
    return sa.tuple_(_row.key, _row.person, _row.code) == row[:3]


def save(rows: Iterable[Device], connection: sa.Connection) -> None:
    """Store rows. One that is out is kept, so that no backup can let its browser in again."""
    for row in rows:
        if not connection.execute(devices.update().where(_same(row)), row._asdict()).rowcount:
            connection.execute(devices.insert(), row._asdict())
        if row.status == "out" and row.since is not None:
            connection.execute(links.delete().filter_by(key=row.key))


def is_unchanged(row: Device, connection: sa.Connection) -> bool:
    found = connection.execute(_ROWS.where(_same(row)).with_for_update()).first()
    return found is not None and Device._make(found) == row


def forget_requests(code: str, connection: sa.Connection) -> None:
    """Delete requests that were never granted: those a day old, and a table's earliest."""
    never = _row.since.is_(None)
    latest = sa.select(_row.at).where(never, _row.code == code).order_by(_row.at.desc())
    crowded = (_row.code == code) & (
        _row.at <= latest.offset(MOST_RETURNS).limit(1).scalar_subquery()
    )
    connection.execute(devices.delete().where(never, crowded | (_row.at < time.time() - A_DAY)))


def release_tables(people: Sequence[str], held: Sequence[str], connection: sa.Connection) -> None:
    """Have other servers load some people's tables again. This one has the fence tokens `held`."""
    theirs = tables.c.code.in_(sa.select(members.c.code).where(members.c.key.in_(people)))
    elsewhere = tables.update().where(theirs, tables.c.fence_token.not_in(held))
    connection.execute(elsewhere.values(fence_token=new_code()))


def make_link(device: str, connection: sa.Connection) -> str:
    """Replace a browser's link, and give the new one's secret."""
    secret = new_token()
    connection.execute(links.delete().filter_by(key=device, code=""))
    connection.execute(links.insert(), {"link": _dated(secret), "key": device, "code": ""})
    return secret


def _dated(secret: str, days_ago: int = 0) -> str:
    """What is stored of a link. The day is hashed in, so an old one is never found."""
    return key_of(f"{secret} {int(time.time() // A_DAY) - days_ago}")


def follow_link(
    secret: str, person: Person, label: str, connection: sa.Connection
) -> tuple[str, list[Device]] | None:
    """Spend a link. Give the one table that it is for, if any, and the rows that it adds."""
    stored = _dated(secret), _dated(secret, 1), key_of(secret)  # earlier releases' have no day
    own = links.select().where(links.c.link.in_(stored)).with_for_update()
    if not is_token(secret) or (link := connection.execute(own).first()) is None:
        return None
    if link.key == person.device:  # opened where it was made
        return link.code, []
    connection.execute(links.delete().filter_by(link=link.link))
    if link.key == OWNER:
        connection.execute(devices.delete().filter_by(person=OWNER))
        rows = [Device(person.device, OWNER, at=time.time(), label=label)]
    else:
        maker = person_of(link.key, connection)
        rows = maker.linking(person, label, time.time(), link.code)
        # Or whoever had the maker's browser after it was signed out would share their cards.
        if maker.key != maker.device and not (link.code or has_games(maker.device, connection)):
            rows = [row for row in rows if row.person != maker.device]
    save(rows, connection)
    return link.code, rows


def has_games(key: str, connection: sa.Connection, besides: str = "") -> bool:
    """Whether someone has any table, pad or named game, besides one table and its book's pads."""
    book = book_of(besides, connection)
    elsewhere = (
        *((part.c.key == key) & (part.c.code != besides) for part in (members, players)),
        (pads.c.key == key) & pads.c.code.not_in(book.pads if book else ()),
        named_games.c.key == key,
    )
    return bool(
        connection.scalar(sa.select(sa.or_(*(sa.exists().where(one) for one in elsewhere))))
    )


def restore(backup: Database, database: Database) -> None:
    """Add a backup's devices, and shut out those that it has. Nobody becomes the owner."""
    theirs = _ROWS.where(_row.since.is_not(None), _row.person != OWNER)
    rows = backup.read(lambda one: [*map(Device._make, one.execute(theirs))])

    def put_back(connection: sa.Connection) -> None:
        moved = dict(connection.execute(sa.select(old_codes.c.old, old_codes.c.code)).all())
        ours = {one[:3]: one for one in map(Device._make, connection.execute(_ROWS))}
        here = (row._replace(code=moved.get(row.code, row.code)) for row in rows)
        save([row for row in here if _is_news(row, ours.get(row[:3]))], connection)

    database.write(put_back)


def _is_news(theirs: Device, ours: Device | None) -> bool:
    """Whether a backup's row should be stored. An earlier backup may have been restored first."""
    if ours is None:
        return True
    return ours.status == "known" and theirs.status != "known" and theirs.at >= ours.at
