"""Putting back what a backup has and the database lacks, while a server is running.

Nothing is removed, and no sound game is wound back. So the wrong backup does no harm, and nobody
gets to play again a hand whose cards they have seen.
"""

import gc
import shutil
import sqlite3
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import sqlalchemy as sa

from cajun_cards.engine.errors import CardsError
from cajun_cards.storage import named_games, old_codes, removed_games, schema
from cajun_cards.storage.backups import make_safety_copy
from cajun_cards.storage.database import Database, cause
from cajun_cards.storage.erasing import ERASED
from cajun_cards.storage.errors import (
    DamagedError,
    MissingError,
    NewerError,
    StoreError,
    UnreadableError,
)
from cajun_cards.storage.files import file_errors
from cajun_cards.storage.inspection import KINDS, Kind, fault_in, is_whole_file
from cajun_cards.storage.loading import load
from cajun_cards.storage.removed_games import Log, is_same_entry
from cajun_cards.storage.salvage import Rows, sound_pad, sound_table
from cajun_cards.storage.scratch import scratch_folder
from cajun_cards.table.keys import is_code, new_code

_SQLITE_HEADER = b"SQLite format 3\0"
_NOT_ONE = 'That is not a Cajun Cards backup. Choose a file that "Save a backup" made.'
_DAMAGED = "That backup is damaged, or was cut short. Try another copy of it."

_ROWS_AT_ONCE = 2000
"""In one transaction, during which a server's writes wait."""


class BackupError(CardsError):
    """A file that cannot be restored from. The database has not been touched."""


@dataclass
class Restored:
    """What came of a backup's tables, score pads and named games, counted by those nouns."""

    put_back: Counter[str] = field(default_factory=Counter)
    already_here: Counter[str] = field(default_factory=Counter)
    damaged: Counter[str] = field(default_factory=Counter)
    """In the backup, and so left out."""
    removed: int = 0
    """Games that it has, but that were removed here on purpose, and so were left out."""
    replaced: list[str] = field(default_factory=list)
    """The codes that a server must load again."""
    safety_copy: Path | None = None
    """The database as it was, if something damaged in it has been written over."""


class _Twin(NamedTuple):
    """The database's own copy of something in the backup."""

    code: str
    version: object
    is_damaged: bool
    is_half_restored: bool
    log: Log


class _Step(NamedTuple):
    """Some of a restore's writes, and about how many rows they come to."""

    rows: int
    write: Callable[[sa.Connection], object]


def restore(address: str, file: Path, *, removed_too: bool = False) -> Restored:
    """`file` is migrated in place, so it should be a copy."""
    done = Restored()
    with _opened(file) as backup, closing(_ready(address)) as database:

        def keep_safety_copy() -> None:
            done.safety_copy = done.safety_copy or make_safety_copy(address, database.folder)

        for kind in KINDS:
            for code in backup.read(partial(_codes, kind)):
                if not is_code(code) or fault_in(backup, kind, code):
                    done.damaged[kind.noun] += 1
                    continue
                rows = backup.read(partial(_rows, kind, code))
                twin = _twin(database, kind, rows)
                changed = _restore_one(database, kind, rows, twin, keep_safety_copy)
                if changed:
                    done.put_back[kind.noun] += 1
                    done.replaced += [twin.code] if twin else []
                if twin and kind.heads is schema.tables:
                    now = _twin(database, kind, rows) if changed else twin
                    changed |= _restore_removed(database, rows, now, removed_too, done)
                if not changed:
                    done.already_here[kind.noun] += 1
        for outcome, count in named_games.restore(backup, database).items():
            getattr(done, outcome)["named game"] += count
    return done


@contextmanager
def working_copy(address: str, file: Path) -> Iterator[Path]:
    """A copy of a backup for `restore`. If there is no database yet, one is made."""
    with file_errors(f"read {file}"), file.open("rb") as original, ExitStack() as held:
        _require_header(file)
        with closing(_ready(address)) as database:
            folder = database.folder
        try:
            copy = held.enter_context(scratch_folder(folder)) / "backup.db"
            with copy.open("wb") as target:
                shutil.copyfileobj(original, target)
            if (wal := Path(f"{file}-wal")).exists():  # a database that was copied by hand
                shutil.copyfile(wal, f"{copy}-wal")
        except (OSError, sqlite3.Error) as error:
            raise StoreError(f"Cannot copy the backup to {folder}: {cause(error)}.") from None
        kept = held.pop_all()
    with kept:
        yield copy


def _ready(address: str) -> Database:
    """The database, as a visitor. On a new computer it has to be made first."""
    with suppress(MissingError), closing(Database(address, visiting=True)) as database:
        if not database.is_blank():
            database.require_current()
            return Database(address, visiting=True)
    Database(address).close()
    return Database(address, visiting=True)


def _require_header(file: Path) -> None:
    with file.open("rb") as start:
        header = start.read(len(_SQLITE_HEADER))
    if header.startswith(b"PK\3\4"):
        raise BackupError("That is a zip file. Unzip it, and choose the backup that is inside.")
    if header != _SQLITE_HEADER:
        raise BackupError(_NOT_ONE if header else "That file is empty.")


@contextmanager
def _opened(file: Path) -> Iterator[Database]:
    _require_header(file)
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


def _rows(kind: Kind, code: str, connection: sa.Connection) -> Rows:
    return {part: _rows_in(part, code, connection) for part in (kind.heads, *kind.parts)}


def _rows_in(part: sa.Table, code: str, connection: sa.Connection) -> list[dict[str, Any]]:
    query = part.select().filter_by(code=code).order_by(*part.primary_key)
    return [*map(dict, connection.execute(query).mappings())]


def _by_version(rows: Sequence[dict[str, Any]]) -> Log:
    return {row["version"]: row for row in rows if isinstance(row["version"], int)}


def _twin(database: Database, kind: Kind, rows: Rows) -> _Twin | None:
    def find(connection: sa.Connection) -> tuple[str, object, bool] | None:
        """A table may have been given a new link on either side."""
        codes = [rows[kind.heads][0]["code"], *(r["old"] for r in rows.get(schema.old_codes, ()))]
        codes += filter(None, [old_codes.latest(code, connection) for code in codes])
        heads, log = kind.heads.c, kind.log.c
        own = sa.select(heads.code).where(heads.code.in_(codes))
        code = connection.scalar(own.union(sa.select(log.code).where(log.code.in_(codes))))
        if code is None:
            return None
        query = sa.select(heads.version, heads.stage == schema.RESTORING).filter_by(code=code)
        version, is_half_restored = connection.execute(query).first() or (None, False)
        return code, version, bool(is_half_restored)

    if (found := database.read(find)) is None:
        return None
    code, version, is_half_restored = found
    log: Log = {}
    with suppress(UnreadableError):
        log = _by_version(database.read(partial(_rows_in, kind.log, code)))
    return _Twin(code, version, _is_damaged(database, kind, code), is_half_restored, log)


def _is_damaged(database: Database, kind: Kind, code: str) -> bool:
    return bool(fault_in(database, kind, code, grave_only=True))


def _restore_one(
    database: Database,
    kind: Kind,
    rows: Rows,
    twin: _Twin | None,
    keep_safety_copy: Callable[[], None],
) -> bool:
    """Add, catch up or mend a table or a pad, and say whether that changed it."""
    if twin is None:
        return _write(database, kind, _replacement(kind, rows, None))
    rows = _without_erased(kind, rows, twin.log)
    theirs = _by_version(rows[kind.log])
    has_all_ours = all(n in theirs and is_same_entry(row, theirs[n]) for n, row in twin.log.items())
    is_longer_here = isinstance(twin.version, int) and twin.version > len(theirs)
    if not twin.is_damaged:
        if not has_all_ours or len(theirs) == len(twin.log):
            return False
    elif twin.is_half_restored and is_longer_here:  # it was catching up with a later backup
        return False
    elif not (twin.is_half_restored and has_all_ours):
        return _mend(database, kind, rows, twin, keep_safety_copy)
    return _write(database, kind, _replacement(kind, rows, twin))


def _mend(
    database: Database, kind: Kind, rows: Rows, twin: _Twin, keep_safety_copy: Callable[[], None]
) -> bool:
    """Give up as little as can be of what was played since the backup."""
    theirs = _by_version(rows[kind.log])
    differing = [
        row
        for row in _differing(theirs, twin.log)
        if not removed_games.is_erased_only_there(row, twin.log.get(row["version"]))
    ]
    if _can_be_played(database, kind, twin.code) and (not differing or _parted(theirs, twin.log)):
        return False
    keep_safety_copy()
    if isinstance(twin.version, int) and twin.version > len(theirs):
        steps = _log_steps(kind, twin.code, differing)
        if schema.books in kind.parts:  # it may have a game down as damaged
            steps.append(_Step(1, partial(_clear, [schema.books], twin.code)))
        _write(database, kind, steps)
        if _can_be_played(database, kind, twin.code):
            return True
        with suppress(DamagedError, UnreadableError):
            sound = _sound_start(database, kind, twin.code)
            rows = sound if sound and len(sound[kind.log]) > len(theirs) else rows
    return _write(database, kind, _replacement(kind, rows, twin))


def _can_be_played(database: Database, kind: Kind, code: str) -> bool:
    """A table can, if its damage is all in games that were put away."""
    if kind.heads is not schema.tables:
        return not _is_damaged(database, kind, code)
    stage = sa.select(schema.tables.c.stage).filter_by(code=code)
    with suppress(DamagedError, UnreadableError):
        is_closed = database.read(lambda one: one.scalar(stage)) == schema.RESTORING
        return not is_closed and load(database, code) is not None
    return False


def _parted(theirs: Log, ours: Log) -> bool:
    """Whether the two were played on separately, as on two computers."""
    last = max(theirs.keys() & ours.keys(), default=None)
    return last is not None and all(
        theirs[last][column] != ours[last][column] for column in ("body", "at")
    )


def _sound_start(database: Database, kind: Kind, code: str) -> Rows | None:
    ours = database.read(partial(_rows, kind, code))
    log = _by_version(ours[kind.log])
    if kind.heads is schema.tables:
        return sound_table(code, log, ours, time.time())
    return database.read(partial(sound_pad, code, log, time.time()))


def _without_erased(kind: Kind, rows: Rows, ours: Log) -> Rows:
    """What was erased here stays so, until the question is answered."""
    if not (erased := removed_games.erased_as_here(_by_version(rows[kind.log]), ours)):
        return rows
    log = [row | ERASED if row["version"] in erased else row for row in rows[kind.log]]
    hands = {p: [row for row in rows[p] if row["version"] not in erased] for p in schema.HAND_PARTS}
    return rows | hands | {kind.log: log, schema.books: [], schema.book_games: []}


def _differing(theirs: Log, ours: Log) -> Iterator[dict[str, Any]]:
    for version, row in theirs.items():
        here = ours.get(version)
        if here is None or here | {"code": row["code"]} != row:
            yield row


def _batches(rows: Sequence[Any]) -> list[Sequence[Any]]:
    return [rows[at : at + _ROWS_AT_ONCE] for at in range(0, len(rows), _ROWS_AT_ONCE)]


def _log_steps(kind: Kind, code: str, rows: Sequence[dict[str, Any]]) -> list[_Step]:
    return [_Step(len(some), partial(_overwrite, kind.log, code, some)) for some in _batches(rows)]


def _overwrite(
    part: sa.Table, code: str, rows: Sequence[dict[str, Any]], connection: sa.Connection
) -> None:
    _drop(part, code, [row["version"] for row in rows], connection)
    _insert(part, code, rows, connection)


def _drop(part: sa.Table, code: str, versions: Sequence[int], connection: sa.Connection) -> None:
    for some in _batches(versions):
        connection.execute(part.delete().filter_by(code=code).where(part.c.version.in_(some)))


def _insert(
    part: sa.Table, code: str, rows: Sequence[dict[str, Any]], connection: sa.Connection
) -> None:
    if rows:
        connection.execute(part.insert(), [row | {"code": code} for row in rows])


def _clear(parts: Sequence[sa.Table], code: str, connection: sa.Connection) -> None:
    for part in parts:
        connection.execute(part.delete().filter_by(code=code))


class _ChangedError(Exception):
    """The twin has been played at since it was read."""


def _replacement(kind: Kind, rows: Rows, twin: _Twin | None) -> list[_Step]:
    """From the first step to the last, its stage keeps everyone out of it."""
    heads, log, head = kind.heads, kind.log, rows[kind.heads][0]
    theirs, ours = _by_version(rows[log]), twin.log if twin else {}
    # A link that was given up stays given up.
    code = twin.code if twin and twin.is_damaged else head["code"]
    others = [part for part in kind.parts if part not in (log, schema.old_codes)]
    has_codes, own = schema.old_codes in kind.parts, heads.update().filter_by(code=code)
    if has_codes:  # a server that has it in memory finds that it has lost it
        head = head | {"fence_token": new_code()}

    def begin(connection: sa.Connection) -> None:
        query = sa.select(heads.c.version).filter_by(code=twin.code if twin else code)
        version = connection.scalar(query.with_for_update())
        if version != (twin and twin.version):
            raise _ChangedError
        if twin and twin.code != code:
            old_codes.move(twin.code, code, connection)
        reached = min(version, len(theirs)) if isinstance(version, int) else 0
        marked = head | {"code": code, "version": reached, "stage": schema.RESTORING}
        connection.execute((heads.insert() if version is None else own).values(marked))
        _clear(others, code, connection)
        if has_codes:
            here = connection.scalars(sa.select(schema.old_codes.c.old).filter_by(code=code))
            new = {head["code"], *(row["old"] for row in rows[schema.old_codes])} - {code, *here}
            _insert(schema.old_codes, code, [{"old": old} for old in new], connection)

    def end(connection: sa.Connection) -> None:
        strays = log.delete().filter_by(code=code)
        connection.execute(strays.where(log.c.version < 1))
        connection.execute(strays.where(log.c.version > len(theirs)))
        connection.execute(own.values(head | {"code": code}))

    surplus = _batches([version for version in ours if version not in theirs])
    return [
        _Step(0, begin),
        *(_Step(len(some), partial(_drop, log, code, some)) for some in surplus),
        *_log_steps(kind, code, [*_differing(theirs, ours)]),
        *(
            _Step(len(some), partial(_insert, part, code, some))
            for part in others
            for some in _batches(rows[part])
        ),
        _Step(0, end),
    ]


def _write(database: Database, kind: Kind, steps: Sequence[_Step]) -> bool:
    """A table's log has no limit, so a long one takes many transactions. A pad's takes one."""
    groups, room = [list[_Step]()], _ROWS_AT_ONCE
    for step in steps:
        if room <= 0 and step.rows and kind.heads is schema.tables:
            groups.append([])
            room = _ROWS_AT_ONCE
        groups[-1].append(step)
        room -= step.rows
    try:
        for group in groups:
            database.write(partial(_take, group))
            database.let_others_write()
    except _ChangedError:
        return False
    return True


def _take(steps: Sequence[_Step], connection: sa.Connection) -> None:
    gc.disable()  # a collection goes over a whole log's rows, and every table would wait for it
    try:
        for step in steps:
            step.write(connection)
    finally:
        gc.enable()


def _restore_removed(
    database: Database, rows: Rows, twin: _Twin | None, agreed: bool, done: Restored
) -> bool:
    """Count the games that were removed here, or bring them back with their hands' links."""
    if twin is None or twin.is_damaged:
        return False
    theirs = _by_version(rows[schema.entries])
    games = removed_games.removed_since(theirs, twin.log)
    if not (games and agreed):
        done.removed += len(games)
        return False
    links = _by_version(rows[schema.shared_hands])

    def unerase(versions: Sequence[int], connection: sa.Connection) -> None:
        """A whole game, since half of one would be damage."""
        for part, some in ((schema.entries, theirs), (schema.shared_hands, links)):
            _overwrite(part, twin.code, [some[one] for one in versions if one in some], connection)
        _clear([schema.books], twin.code, connection)

    steps = [_Step(len(game.erased), partial(unerase, game.erased)) for game in games]
    steps.append(_Step(0, partial(removed_games.put_in_book, twin.code, games)))
    _write(database, KINDS[0], steps)
    done.put_back["removed game"] += len(games)
    done.replaced.append(twin.code)
    return True
