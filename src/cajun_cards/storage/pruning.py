"""`cajun prune`: deleting what is old, or was removed. It is safe while a server is running."""

import time
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from typing import NamedTuple

import sqlalchemy as sa

from cajun_cards.storage import schema
from cajun_cards.storage.database import Database
from cajun_cards.storage.errors import LockedError, StoreError
from cajun_cards.storage.loading import OF_A_GAME
from cajun_cards.storage.logs import lock_row
from cajun_cards.table.entries import BookSet, Erased
from cajun_cards.table.keys import is_code
from cajun_cards.table.limits import A_DAY

_A_TABLE = (*schema.TABLE_PARTS, schema.tables)
_A_PAD = (*schema.PAD_PARTS, schema.pads)
_AT_A_TIME = 20
"""Tables or games deleted in one transaction, during which a server's writes wait."""

_log = schema.entries.c


class Pruned(NamedTuple):
    """How many of each."""

    tables: int
    pads: int
    games: int
    """Removed from a book earlier, and now erased."""
    kept: int
    """Tables that would have gone, but whose books are kept for good."""


def prune(address: str, days: float, *, unfinished: bool = False, dry_run: bool = False) -> Pruned:
    """Delete finished tables and pads that are unused for so many days, and removed games."""

    def unused(heads: sa.Table) -> sa.Select[str]:
        old = heads.c.used_at < cutoff
        # Removing the last game leaves its table in the lobby.
        emptied = heads.c.code.in_([code for code, book in books.items() if book.removed])
        over = (heads.c.stage == "over") | ((heads.c.stage == "lobby") & emptied)
        return sa.select(heads.c.code).where(old if unfinished else old & over)

    def delete(parts: Sequence[sa.Table], codes: Sequence[str]) -> int:
        return len(codes) if dry_run else _delete_all(database, parts, unused(parts[-1]), codes)

    cutoff = time.time() - days * A_DAY
    with closing(Database(address, visiting=True)) as database:
        if not database.is_current():
            raise StoreError(
                f"The database {database.name} is from another release. Prune it with the one "
                "that serves it, or start this one's server first to upgrade it."
            )
        books = database.read(partial(_books, sa.true()))
        old = database.read(partial(_codes, unused(schema.tables)))
        going = [code for code in old if not books.get(code, BookSet()).kept]
        staying = {code: books[code] for code in books.keys() - going}
        in_a_book = {pad for book in staying.values() for pad in book.pads}
        pads = database.read(partial(_codes, unused(schema.pads)))
        return Pruned(
            delete(_A_TABLE, going),
            delete(_A_PAD, [code for code in pads if code not in in_a_book]),
            sum(_erase_all(database, code, dry_run) for code in staying if staying[code].removed),
            len(old) - len(going),
        )


def _codes(query: sa.Select[str], connection: sa.Connection) -> Sequence[str]:
    return [code for code in connection.scalars(query) if is_code(str(code))]


def _books(wanted: sa.ColumnElement[bool], connection: sa.Connection) -> dict[str, BookSet]:
    """Each table's latest word on its book. One that cannot be read may have been to keep it."""
    query = sa.select(_log.code, _log.body).where(wanted, _log.kind == BookSet().kind)
    bodies = {row.code: row.body for row in connection.execute(query.order_by(_log.version))}
    books = {}
    for code, body in bodies.items():
        try:
            books[code] = BookSet.model_validate_json(body)
        except ValueError:
            books[code] = BookSet(kept=True)
    return books


def _delete_all(
    database: Database, parts: Sequence[sa.Table], doomed: sa.Select[str], codes: Sequence[str]
) -> int:
    deleted = 0
    for at in range(0, len(codes), _AT_A_TIME):
        # Checked again under the lock, since a table may have been woken meanwhile.
        still = doomed.where(parts[-1].c.code.in_(codes[at : at + _AT_A_TIME]))
        deleted += database.write(partial(_delete, parts, still.with_for_update(skip_locked=True)))
        _let_others_write()
    return deleted


def _let_others_write() -> None:
    time.sleep(0.02)  # SQLite's waiting writers poll, and would never get a turn


def _delete(parts: Sequence[sa.Table], doomed: sa.Select[str], connection: sa.Connection) -> int:
    codes = _codes(doomed, connection)
    for table in parts:
        connection.execute(table.delete().where(table.c.code.in_(codes)))
    return len(codes)


class _Span(NamedTuple):
    """A game that has been put away, and the versions that its entries lie between."""

    number: int
    first: int
    last: int


def _erase_all(database: Database, code: str, dry_run: bool) -> int:
    version, spans = database.read(partial(_removed_games, code))
    erased = 0
    for at in range(0, 0 if dry_run else len(spans), _AT_A_TIME):
        try:
            erased += database.write(partial(_erase, code, version, spans[at : at + _AT_A_TIME]))
        except LockedError:
            break
        _let_others_write()
    return len(spans) if dry_run else erased


def _removed_games(code: str, connection: sa.Connection) -> tuple[int, list[_Span]]:
    """The table's version, and the games that were removed and are not yet erased."""
    removed = set(_books(_log.code == code, connection).get(code, BookSet()).removed)
    marks = sa.select(_log.kind, _log.version).filter_by(code=code).order_by(_log.version)
    number, first, spans = 0, None, []
    for kind, version in connection.execute(marks.where(_log.kind.in_(["started", "cleared"]))):
        number += kind == "cleared"
        if kind == "cleared" and first is not None and str(number) in removed:
            spans.append(_Span(number, first, version - 1))
        first = version if kind == "started" else None
    return connection.scalar(sa.select(schema.tables.c.version).filter_by(code=code)) or 0, spans


def _erase(code: str, version: int, spans: Sequence[_Span], connection: sa.Connection) -> int:
    lock_row("table", schema.tables, code, connection)
    since = _books((_log.code == code) & (_log.version > version), connection)
    spans = [one for one in spans if code not in since or str(one.number) in since[code].removed]
    for number, first, last in spans:
        own = schema.entries.update().filter_by(code=code)
        own = own.where(OF_A_GAME, _log.version.between(first, last))
        connection.execute(own.values(kind=Erased().kind, body=Erased().model_dump_json()))
        connection.execute(schema.book_games.delete().filter_by(code=code, pad="", number=number))
        for part in schema.HAND_PARTS:
            connection.execute(
                part.delete().filter_by(code=code).where(part.c.version.between(first, last))
            )
    return len(spans)
