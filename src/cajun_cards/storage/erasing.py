"""Erasing a table's games from its log, and what was erased from a SQLite file's bytes."""

import sqlite3
from bisect import bisect
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import sqlalchemy as sa
from pydantic import ValidationError

from cajun_cards.storage import old_codes, schema
from cajun_cards.storage.database import Database, cause
from cajun_cards.storage.errors import LockedError, StoreError
from cajun_cards.storage.games import OF_A_GAME, Span, games_of
from cajun_cards.storage.logs import TABLES, batches
from cajun_cards.table.entries import BookSet, Erased

ERASED = {"kind": Erased().kind, "body": Erased().model_dump_json()}
"""An erased entry's columns. It keeps its version and its time, by which a copy of it is known."""
_GAMES_AT_ONCE = 20
"""Erased in one transaction, during which a server's writes wait."""
_SCRUBBED = 1
"""As a SQLite file's `user_version`: it has been rewritten since anything was last erased."""

_LAST_VERSION = 2**31 - 1
_log, _games = schema.entries.c, schema.games.c
_IS_ERASED = _log.kind == ERASED["kind"]


def book_of(code: str, connection: sa.Connection) -> BookSet | None:
    """A table's latest word on its book, or None if that cannot be read."""
    query = sa.select(_log.body).filter_by(code=code, kind=BookSet().kind)
    body = connection.scalar(query.order_by(_log.version.desc()).limit(1))
    try:
        return BookSet() if body is None else BookSet.model_validate_json(body)
    except ValidationError:
        return None


def games_put_away(code: str, connection: sa.Connection) -> list[Span]:
    """A table's earlier games, less those that have been erased."""
    its_own = (_log.code == code) & (_log.version >= _games.began) & (_log.version < _games.ended)
    return games_of(code, connection, sa.exists().where(its_own, OF_A_GAME, ~_IS_ERASED))


def erase_removed(database: Database, code: str, *, dry_run: bool) -> int:
    """Erase the games that were removed from a table's book, and say how many."""

    def still_removed(games: Sequence[Span], connection: sa.Connection) -> list[Span]:
        removed = set((book_of(code, connection) or BookSet()).removed)
        return [game for game in games if str(game.number) in removed]

    def erase_some(games: Sequence[Span], connection: sa.Connection) -> int:
        TABLES.lock(code, connection)
        _erase(code, games := still_removed(games, connection), connection)
        return len(games)

    games, erased = database.read(lambda one: still_removed(games_put_away(code, one), one)), 0
    if dry_run:
        return len(games)
    with suppress(LockedError):
        for some in batches(games, _GAMES_AT_ONCE):
            erased += database.write_part(partial(erase_some, some))
    return erased


def erase_in_copy(database: Database, copy: Database, code: str) -> None:
    """Erase from a table in a safety copy the games that have been erased from the database."""

    def marks(code: str, wanted: sa.ColumnElement[bool], connection: sa.Connection) -> set[Any]:
        query = sa.select(_log.version, _log.at).filter_by(code=code).where(wanted)
        return {*map(tuple, connection.execute(query))}

    def erase_same(connection: sa.Connection) -> None:
        same = marks(code, OF_A_GAME & ~_IS_ERASED, connection) & erased
        games = games_of(code, connection)
        # The copy may have lost a game's start, so each reaches back to the end of the one before.
        ends = [game.ended for game in games if game.ended]
        places = {bisect(ends, version) for version, _ in same}
        firsts, lasts = [0, *ends], [*ends, None]
        _erase(code, [Span(at + 1, firsts[at] + 1, lasts[at]) for at in places], connection)

    latest = database.read(partial(old_codes.latest, code)) or code
    if erased := database.read(partial(marks, latest, _IS_ERASED)):
        copy.write(erase_same)


def _erase(code: str, games: Iterable[Span], connection: sa.Connection) -> None:
    for number, began, ended in games:
        last = ended - 1 if ended else _LAST_VERSION
        own = schema.entries.update().filter_by(code=code)
        connection.execute(own.where(OF_A_GAME, _log.version.between(began, last)).values(ERASED))
        connection.execute(schema.book_games.delete().filter_by(code=code, pad="", number=number))
        for part in schema.HAND_PARTS:
            connection.execute(
                part.delete().filter_by(code=code).where(part.c.version.between(began, last))
            )
        note_erasure(connection)


def note_erasure(connection: sa.Connection) -> None:
    """Mark a SQLite file for scrubbing, which then happens even if this program is killed."""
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
