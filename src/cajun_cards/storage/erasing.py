"""Erasing a table's games from its log, and what was erased from a SQLite file's bytes."""

import sqlite3
from collections.abc import Iterable
from typing import NamedTuple

import sqlalchemy as sa

from cajun_cards.storage import schema
from cajun_cards.storage.database import Database, cause
from cajun_cards.storage.errors import StoreError
from cajun_cards.storage.loading import OF_A_GAME
from cajun_cards.table.entries import BookSet, Erased

ERASED = {"kind": Erased().kind, "body": Erased().model_dump_json()}
"""An erased entry's columns. It keeps its version and its time, by which a copy of it is known."""
_SCRUBBED = 1
"""As a SQLite file's `user_version`: it has been rewritten since anything was last erased."""

_log = schema.entries.c


class Span(NamedTuple):
    """A game, and the versions that its entries lie between."""

    number: int
    first: int
    last: int


def book_of(code: str, connection: sa.Connection) -> BookSet | None:
    """A table's latest word on its book, or None if that cannot be read."""
    query = sa.select(_log.body).filter_by(code=code, kind=BookSet().kind)
    body = connection.scalar(query.order_by(_log.version.desc()).limit(1))
    try:
        return BookSet() if body is None else BookSet.model_validate_json(body)
    except ValueError:
        return None


def games_put_away(code: str, connection: sa.Connection) -> list[Span]:
    """Those that have not been erased."""
    marks = sa.select(_log.kind, _log.version).filter_by(code=code).order_by(_log.version)
    number, first, spans = 0, None, []
    for kind, version in connection.execute(marks.where(_log.kind.in_(["started", "cleared"]))):
        number += kind == "cleared"
        if kind == "cleared" and first is not None:
            spans.append(Span(number, first, version - 1))
        first = version if kind == "started" else None
    return spans


def erase(code: str, spans: Iterable[Span], connection: sa.Connection) -> None:
    for number, first, last in spans:
        own = schema.entries.update().filter_by(code=code)
        connection.execute(own.where(OF_A_GAME, _log.version.between(first, last)).values(ERASED))
        connection.execute(schema.book_games.delete().filter_by(code=code, pad="", number=number))
        for part in schema.HAND_PARTS:
            connection.execute(
                part.delete().filter_by(code=code).where(part.c.version.between(first, last))
            )
        note_erasure(connection)


def note_erasure(connection: sa.Connection) -> None:
    """So that the file is scrubbed later, even if this program is killed first."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("PRAGMA user_version = 0")


def scrub(database: Database) -> None:
    """Rewrite a SQLite file and empty its WAL, if either may hold something that was erased.

    `secure_delete` is not enough: it leaves the WAL, and rows' copies in pages that were split.
    """
    if database.shared:
        return
    failed = f"What was erased may still be in the bytes of {database.name}"
    try:
        with database.sqlite() as file:
            if file.execute("PRAGMA user_version").fetchone() == (_SCRUBBED,):
                return
            if file.execute("PRAGMA quick_check").fetchall() != [("ok",)]:
                raise StoreError(f"{failed}, which is damaged. Run: cajun check")
            with database.writing_alone(file):
                file.execute("VACUUM")
                if file.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
                    raise StoreError(f"{failed}, which something is reading. Prune again later.")
                file.execute(f"PRAGMA user_version = {_SCRUBBED}")
    except sqlite3.Error as error:
        raise StoreError(f"{failed}: {cause(error)}.") from None
