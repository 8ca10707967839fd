"""Putting back what a backup has and the database lacks, while a server is running.

Nothing is removed, and no sound game is wound back. So the wrong backup does no harm, and nobody
gets to play again a hand whose cards they have seen.
"""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

import sqlalchemy as sa

from cajun_cards.engine.errors import CardsError, RulesError
from cajun_cards.storage import old_codes, schema
from cajun_cards.storage.backups import back_up
from cajun_cards.storage.database import Database
from cajun_cards.storage.errors import NewerError, StoreError
from cajun_cards.storage.inspection import KINDS, Kind, fault_in, is_whole_file
from cajun_cards.table.keys import is_code
from cajun_cards.text.rules_link import read_query

_SQLITE_HEADER = b"SQLite format 3\0"
_NOT_ONE = 'That is not a Cajun Cards backup. Choose a file that "Save a backup" made.'
_DAMAGED = "That backup is damaged, or was cut short. Try another copy of it."

_Rows = dict[sa.Table, list[dict[str, Any]]]


class BackupError(CardsError):
    """A file that cannot be restored from. The database has not been touched."""


@dataclass
class Restored:
    """What came of a backup's tables, score pads and named games, counted by those nouns."""

    put_back: Counter[str] = field(default_factory=Counter)
    already_here: Counter[str] = field(default_factory=Counter)
    damaged: Counter[str] = field(default_factory=Counter)
    """In the backup, and so left out."""
    replaced: list[str] = field(default_factory=list)
    """The codes that a server must load again."""
    safety_copy: Path | None = None
    """The database as it was, if something damaged in it has been written over."""


class _Twin(NamedTuple):
    """The database's own copy of something in the backup."""

    code: str
    version: object
    is_damaged: bool


def restore(address: str, file: Path) -> Restored:
    """`file` is migrated in place, so it should be a copy."""
    done = Restored()
    with _opened(file) as backup, closing(Database(address, visiting=True)) as database:

        @cache
        def keep_safety_copy() -> None:
            if not database.shared:
                name = time.strftime("before-restore-%Y-%m-%d-%H%M%S.db")
                done.safety_copy = Path(database.name).absolute().with_name(name)
                back_up(address, done.safety_copy)

        for kind in KINDS:
            for code in backup.read(partial(_codes, kind)):
                if not is_code(code) or fault_in(backup, kind, code):
                    done.damaged[kind.noun] += 1
                    continue
                rows = backup.read(partial(_rows, kind, code))
                twin = _twin(database, kind, rows)
                if twin and twin.is_damaged:
                    keep_safety_copy()
                if not _mended(database, kind, rows, twin) and not database.write(
                    partial(_put_back, kind, rows, twin)
                ):
                    done.already_here[kind.noun] += 1
                    continue
                done.put_back[kind.noun] += 1
                done.replaced += [twin.code] if twin else []
        games = backup.read(lambda one: one.execute(schema.named_games.select()).mappings().all())
        database.write(partial(_add_named_games, games, done))
    return done


@contextmanager
def _opened(file: Path) -> Iterator[Database]:
    with file.open("rb") as start:
        header = start.read(len(_SQLITE_HEADER))
    if header.startswith(b"PK\3\4"):
        raise BackupError("That is a zip file. Unzip it, and choose the backup that is inside.")
    if header != _SQLITE_HEADER:
        raise BackupError(_NOT_ONE if header else "That file is empty.")
    with ExitStack() as held:
        try:
            with closing(Database(str(file), visiting=True)) as visited:
                if not is_whole_file(visited):
                    raise BackupError(_DAMAGED)
                if not visited.read(lambda one: sa.inspect(one).has_table(schema.entries.name)):
                    raise BackupError(_NOT_ONE)
                visited.require_known()
            backup = held.enter_context(closing(Database(str(file))))
            backup.read(_require_every_column)
        except NewerError:
            raise BackupError("That backup is from a newer Cajun Cards. Update first.") from None
        except StoreError:
            raise BackupError(_DAMAGED) from None
        yield backup


def _require_every_column(connection: sa.Connection) -> None:
    for table in schema.metadata.tables.values():
        connection.execute(table.select().limit(0))


def _codes(kind: Kind, connection: sa.Connection) -> list[str]:
    return [str(code) for code in connection.scalars(sa.select(kind.heads.c.code))]


def _rows(kind: Kind, code: str, connection: sa.Connection) -> _Rows:
    queries = {part: part.select().filter_by(code=code) for part in (kind.heads, *kind.parts)}
    return {part: [*map(dict, connection.execute(q).mappings())] for part, q in queries.items()}


def _twin(database: Database, kind: Kind, rows: _Rows) -> _Twin | None:
    def find(connection: sa.Connection) -> tuple[str, object] | None:
        """A table may have been given a new link on either side."""
        codes = [rows[kind.heads][0]["code"], *(r["old"] for r in rows.get(schema.old_codes, ()))]
        codes += filter(None, [old_codes.latest(code, connection) for code in codes])
        log = kind.log.c
        own = sa.select(kind.heads.c.code).where(kind.heads.c.code.in_(codes))
        code = connection.scalar(own.union(sa.select(log.code).where(log.code.in_(codes))))
        return None if code is None else (code, _version(kind, code, connection))

    found = database.read(find)
    return found and _Twin(*found, is_damaged=_is_damaged(database, kind, found[0]))


def _is_damaged(database: Database, kind: Kind, code: str) -> bool:
    return bool(fault_in(database, kind, code, grave_only=True))


def _mended(database: Database, kind: Kind, rows: _Rows, twin: _Twin | None) -> bool:
    """Try the backup's entries as the start of a damaged log, which keeps all play since."""
    start = rows[kind.log]
    if not (
        twin and twin.is_damaged and isinstance(twin.version, int) and twin.version > len(start)
    ):
        return False

    def mend(connection: sa.Connection) -> None:
        log = kind.log
        connection.execute(log.delete().where(log.c.code == twin.code, log.c.version <= len(start)))
        connection.execute(log.insert(), [row | {"code": twin.code} for row in start])
        if schema.books in kind.parts:  # it may have a game down as damaged
            connection.execute(schema.books.delete().filter_by(code=twin.code))

    database.write(mend)
    return not _is_damaged(database, kind, twin.code)


def _version(kind: Kind, code: str, connection: sa.Connection) -> object:
    query = sa.select(kind.heads.c.version).filter_by(code=code)
    return connection.scalar(query.with_for_update())


def _put_back(kind: Kind, rows: _Rows, twin: _Twin | None, connection: sa.Connection) -> bool:
    code = rows[kind.heads][0]["code"]
    if twin is not None:
        unchanged = _version(kind, twin.code, connection) == twin.version
        if not (unchanged and (twin.is_damaged or _carries_on(kind, rows, twin, connection))):
            return False
        if twin.code != code and twin.is_damaged:  # a link that was given up stays given up
            code, rows = twin.code, _with_old_codes_of(twin.code, rows, connection)
        for part in (*kind.parts, kind.heads):
            connection.execute(part.delete().filter_by(code=twin.code))
    for part, some in rows.items():
        if some:
            connection.execute(part.insert(), [row | {"code": code} for row in some])
    return True


def _carries_on(kind: Kind, rows: _Rows, twin: _Twin, connection: sa.Connection) -> bool:
    """Whether the backup has all of the database's log, and more."""
    theirs = [row["body"] for row in sorted(rows[kind.log], key=lambda row: row["version"])]
    log = sa.select(kind.log.c.body).filter_by(code=twin.code).order_by(kind.log.c.version)
    ours = list(connection.scalars(log))
    return len(theirs) > len(ours) and theirs[: len(ours)] == ours


def _with_old_codes_of(code: str, rows: _Rows, connection: sa.Connection) -> _Rows:
    here = connection.scalars(sa.select(schema.old_codes.c.old).filter_by(code=code))
    there = [rows[schema.tables][0]["code"], *(row["old"] for row in rows[schema.old_codes])]
    return rows | {schema.old_codes: [{"old": old} for old in {*here, *there} - {code}]}


def _add_named_games(
    rows: Sequence[sa.RowMapping], done: Restored, connection: sa.Connection
) -> None:
    games = schema.named_games
    here = {tuple(row) for row in connection.execute(sa.select(games.c.key, games.c.name))}
    for row in rows:
        try:
            read_query(str(row["body"]))
        except RulesError:
            done.damaged["named game"] += 1
            continue
        if (row["key"], row["name"]) in here:
            done.already_here["named game"] += 1
        else:
            connection.execute(games.insert(), dict(row))
            done.put_back["named game"] += 1
