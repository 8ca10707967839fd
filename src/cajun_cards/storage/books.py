"""A book's rows. They follow from the logs, so any that cannot be read are made again."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

import sqlalchemy as sa
from pydantic import ValidationError

from cajun_cards.book.state import Book
from cajun_cards.book.summary import Summary
from cajun_cards.book.tables import Row
from cajun_cards.storage.loading import require_restored
from cajun_cards.storage.logs import PADS, TABLES
from cajun_cards.storage.players import add_players
from cajun_cards.storage.schema import book_games, books, entries, games, pad_entries, tables

_ROWS_AT_ONCE = 20_000
"""Or a few more, to end with a game."""

_log, _games = entries.c, book_games.c


class Head(NamedTuple):
    """A book as it is stored, and how far the logs have come."""

    book: Book
    body: str | None
    """None if there is none that can be read."""
    version: int
    pads: dict[str, int]

    @property
    def is_current(self) -> bool:
        return (self.book.latest.version, self.book.pads) == (self.version, self.pads)


def head_of(code: str, connection: sa.Connection) -> Head | None:
    table = connection.execute(
        sa.select(tables.c.version, tables.c.stage).filter_by(code=code)
    ).first()
    if table is None:
        return None
    require_restored(code, table.stage)
    body = connection.scalar(sa.select(books.c.body).filter_by(code=code))
    try:
        book = Book.model_validate_json(body or "")
    except ValidationError:
        book, body = Book(), None
    return Head(book, body, table.version, pad_versions(book.table.book.pads, connection))


def pad_versions(codes: Collection[str], connection: sa.Connection) -> dict[str, int]:
    return PADS.column("version", [*codes], connection)


def pad_date(code: str, connection: sa.Connection) -> float:
    at = connection.scalar(sa.select(pad_entries.c.at).filter_by(code=code, version=1))
    return at if isinstance(at, float) else 0.0


def rows_after(code: str, version: int, connection: sa.Connection) -> tuple[list[Row], bool]:
    """Some of a table's log, and whether that is the end of it."""
    ends = sa.select(sa.func.min(games.c.ended)).filter_by(code=code)
    last = connection.scalar(ends.where(games.c.ended > version + _ROWS_AT_ONCE))
    query = sa.select(_log.version, _log.kind, _log.body, _log.at).filter_by(code=code)
    query = query.where(_log.version > version, sa.true() if last is None else _log.version <= last)
    rows = connection.execute(query.order_by(_log.version))
    return [(number, kind, body, at) for number, kind, body, at in rows], last is None


class UnsoundRowError(ValueError):
    """A game's summary that cannot be read."""


def summaries(bodies: Iterable[str]) -> list[Summary]:
    try:
        return [Summary.model_validate_json(body) for body in bodies]
    except ValidationError:
        raise UnsoundRowError from None


def forget(codes: Collection[str], connection: sa.Connection) -> None:
    connection.execute(books.delete().where(books.c.code.in_(codes)))


class Reread(NamedTuple):
    """Which of a book's games are being read again: the table's from a number on, and some pads."""

    first: int
    pads: Collection[str]

    @property
    def rows(self) -> sa.ColumnElement[bool]:
        return ((_games.pad == "") & (_games.number >= self.first)) | _games.pad.in_(self.pads)


def games_where(
    code: str, wanted: sa.ColumnElement[bool], connection: sa.Connection
) -> dict[str, Summary]:
    bodies = connection.scalars(sa.select(_games.body).filter_by(code=code).where(wanted))
    return {game.ref: game for game in summaries(bodies)}


def game_of(code: str, number: int, connection: sa.Connection) -> Summary | None:
    """One of the table's own games, unless it has been removed."""
    wanted = (_games.pad == "") & (_games.number == number) & ~_games.removed
    return games_where(code, wanted, connection).get(str(number))


def newest(
    code: str, skip: int, most: int | None, connection: sa.Connection, *, removed: bool = False
) -> list[Summary]:
    query = sa.select(_games.body).filter_by(code=code, removed=removed)
    query = query.order_by(_games.at.desc(), _games.number.desc()).offset(skip).limit(most)
    return summaries(connection.scalars(query))


def save(
    code: str,
    old: Head,
    new: Book,
    reread: Reread,
    found: Mapping[str, Summary],
    connection: sa.Connection,
) -> None:
    """Save the book, unless another server has saved a newer one or the table has gone."""
    TABLES.lock(code, connection)
    now = head_of(code, connection)
    if now is None or now.body != old.body:
        return
    connection.execute(books.delete().filter_by(code=code))
    row = {"code": code, "version": new.latest.version, "body": new.model_dump_json()}
    connection.execute(books.insert(), row)
    stale = sa.true() if old.body is None else reread.rows
    connection.execute(book_games.delete().filter_by(code=code).where(stale))
    removed = set(new.table.book.removed)
    _mark_removed(code, set(old.book.table.book.removed) ^ removed, removed, connection)
    if rows := [_row(code, game, ref in removed) for ref, game in found.items()]:
        connection.execute(book_games.insert(), rows)
    _drop_erased(code, [game for ref, game in found.items() if ref in removed], connection)
    add_players(code, {member: one.key for member, one in new.latest.known.items()}, connection)


def _drop_erased(code: str, removed: Iterable[Summary], connection: sa.Connection) -> None:
    """Delete the summaries of games that pruning has erased since they were read."""
    numbers = {game.versions[0]: game.number for game in removed if not game.pad}
    erased = sa.select(_log.version).filter_by(code=code, kind="erased")
    for version in connection.scalars(erased.where(_log.version.in_(numbers))).all():
        connection.execute(
            book_games.delete().filter_by(code=code, pad="", number=numbers[version])
        )


def _row(code: str, game: Summary, removed: bool) -> dict[str, object]:
    where = {"code": code, "pad": game.pad, "number": game.number}
    return where | {"at": game.at, "removed": removed, "body": game.model_dump_json()}


def _mark_removed(
    code: str, changed: Iterable[str], removed: Collection[str], connection: sa.Connection
) -> None:
    rows = [
        {"its_pad": pad, "its_number": int(number), "removed": ref in removed}
        for ref in changed
        for pad, _, number in [ref.rpartition("-")]
    ]
    one = {"code": code, "pad": sa.bindparam("its_pad"), "number": sa.bindparam("its_number")}
    if rows:
        connection.execute(book_games.update().filter_by(**one), rows)
