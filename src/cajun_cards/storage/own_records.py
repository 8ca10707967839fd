"""All that is stored for one browser's record and its practice."""

import json
import time
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import NamedTuple

import sqlalchemy as sa
from pydantic import TypeAdapter

from cajun_cards.book.hands import StoredHand
from cajun_cards.book.own_record import HandId, Losses, OwnGame
from cajun_cards.storage.books import summaries
from cajun_cards.storage.logs import TABLES
from cajun_cards.storage.schema import (
    book_games,
    books,
    graded_hands,
    members,
    mistakes,
    players,
    record_links,
    tables,
)
from cajun_cards.table.keys import new_code

_read_losses = TypeAdapter(dict[str, float]).validate_json


def _codes(listing: sa.Table, key: str) -> sa.Select[str]:
    return sa.select(listing.c.code).filter_by(key=key)


def tables_of(key: str, connection: sa.Connection, *, unread: bool) -> list[str]:
    """Those that it has ever joined, the latest first. The `unread` have a book that is behind."""
    own = tables.c.code.in_(_codes(members, key).union(_codes(players, key)))
    query = sa.select(tables.c.code).outerjoin(books).where(own).order_by(tables.c.used_at.desc())
    behind = books.c.version.is_distinct_from(tables.c.version)
    return list(connection.scalars(query.where(behind) if unread else query))


def games_of(key: str, connection: sa.Connection) -> list[OwnGame]:
    """The newest first."""
    been = defaultdict[str, dict[int, int]](dict)
    for row in connection.execute(players.select().filter_by(key=key)):
        been[row.code][row.member] = row.since
    joined = set(connection.scalars(_codes(members, key)))
    query = sa.select(book_games.c.code, book_games.c.body).filter_by(pad="", removed=False)
    query = query.where(book_games.c.code.in_(_codes(players, key)))
    rows = connection.execute(query.order_by(book_games.c.at.desc())).all()
    games = (
        OwnGame(row.code, row.code in joined, been[row.code], summary)
        for row, summary in zip(rows, summaries(row.body for row in rows), strict=True)
    )
    return [game for game in games if game.is_own]


def _is_own(part: sa.Table, key: str) -> sa.ColumnElement[bool]:
    own = sa.select(players.c.code, players.c.member).filter_by(key=key)
    return sa.tuple_(part.c.code, part.c.member).in_(own)


def graded_of(key: str, connection: sa.Connection) -> dict[HandId, Losses]:
    """One that cannot be read is gone over again."""
    found: dict[HandId, Losses] = {}
    for row in connection.execute(graded_hands.select().where(_is_own(graded_hands, key))):
        with suppress(ValueError):
            found[HandId(row.code, row.member, row.version)] = _read_losses(row.body)
    return found


def save_graded(
    hand: HandId, losses: Losses, positions: Iterable[StoredHand], connection: sa.Connection
) -> None:
    TABLES.lock(hand.code, connection)
    where = hand._asdict()
    wanted = players.select().filter_by(code=hand.code, member=hand.member)
    if not connection.execute(wanted.where(players.c.since < hand.version)).first():
        return  # the record has been removed meanwhile
    for part in (graded_hands, mistakes):
        connection.execute(part.delete().filter_by(**where))
    connection.execute(graded_hands.insert(), where | {"body": json.dumps(losses)})
    for position in positions:
        row = {"token": new_code(), "body": position.model_dump_json(), "solved": False}
        connection.execute(mistakes.insert(), where | row)


class Mistake(NamedTuple):
    """A position to practice on."""

    hand: HandId
    token: str
    body: str
    missed_at: float | None
    solved: bool


def mistakes_of(key: str, connection: sa.Connection) -> list[Mistake]:
    query = mistakes.select().where(_is_own(mistakes, key)).order_by(mistakes.c.token)
    return [
        Mistake(HandId(r.code, r.member, r.version), r.token, r.body, r.missed_at, r.solved)
        for r in connection.execute(query)
    ]


def answer(mistake: Mistake, right: bool, connection: sa.Connection) -> None:
    values: Mapping[str, object] = {"solved": right} | ({} if right else {"missed_at": time.time()})
    own = mistakes.update().filter_by(**mistake.hand._asdict(), token=mistake.token)
    connection.execute(own.values(values))


def remove(key: str, connection: sa.Connection) -> None:
    """The games stay in their tables' books."""
    for part in (graded_hands, mistakes):
        connection.execute(part.delete().where(_is_own(part, key)))
    version = sa.select(tables.c.version).where(tables.c.code == players.c.code).scalar_subquery()
    connection.execute(players.update().filter_by(key=key).values(since=version))
    connection.execute(record_links.delete().filter_by(key=key))


def set_link(key: str, link: str, connection: sa.Connection) -> None:
    connection.execute(record_links.delete().filter_by(key=key))
    connection.execute(record_links.insert(), {"key": key, "link": link})


def spend_link(link: str, connection: sa.Connection) -> str | None:
    """The key of the browser that made it, once."""
    spent = record_links.delete().filter_by(link=link).returning(record_links.c.key)
    return connection.scalars(spent).first()


def move_left_tables(old_key: str, new_key: str, connection: sa.Connection) -> None:
    """The games at tables that the old browser has left. Any others move with their seats."""
    left = players.update().filter_by(key=old_key)
    left = left.where(players.c.code.not_in(_codes(members, old_key)))
    connection.execute(left.values(key=new_key))
    connection.execute(record_links.delete().filter_by(key=old_key))
