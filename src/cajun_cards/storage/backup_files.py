"""Opening a backup to restore from, and refusing a file that is not one."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import sqlalchemy as sa

from cajun_cards.storage import schema
from cajun_cards.storage.database import Database, cause
from cajun_cards.storage.errors import BackupError, MissingError, NewerError, StoreError
from cajun_cards.storage.files import file_errors
from cajun_cards.storage.inspection import is_whole_file
from cajun_cards.storage.scratch import scratch_folder

_SQLITE_HEADER = b"SQLite format 3\0"
_NOT_ONE = 'That is not a Cajun Cards backup. Choose a file that "Save a backup" made.'
_DAMAGED = "That backup is damaged, or was cut short. Try another copy of it."


@contextmanager
def working_copy(address: str, file: Path) -> Iterator[Path]:
    """A copy of a backup for `restore`. If there is no database yet, one is made."""
    with file_errors(f"read {file}"), file.open("rb") as original, ExitStack() as held:
        _require_header(file)
        with closing(visited_or_made(address)) as database:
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


def visited_or_made(address: str) -> Database:
    """The database, as a visitor. On a new computer, it is made first."""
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
def opened(file: Path) -> Iterator[Database]:
    """A backup, checked and migrated in place."""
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
