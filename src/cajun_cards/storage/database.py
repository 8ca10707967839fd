"""Opening the database, SQLite or PostgreSQL, and running transactions on it."""

import logging
import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import TypeVar

import sqlalchemy as sa

from cajun_cards.engine.errors import quoted
from cajun_cards.storage import migrations
from cajun_cards.storage.errors import (
    LockedError,
    MissingError,
    NewerError,
    StoreError,
    UnknownCommitError,
    UnreadableError,
)
from cajun_cards.storage.file_lock import acquire, open_lock, try_lock
from cajun_cards.storage.folders import data_folder

T = TypeVar("T")

_SQLITE = ("sqlite", "sqlite+pysqlite")
_POSTGRES = ("postgres", "postgresql", "postgresql+psycopg")
_NEVER_WRITTEN = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE)
_ERRORS: dict[object, type[StoreError]] = {
    sqlite3.SQLITE_CORRUPT: UnreadableError,
    "22021": UnreadableError,  # PostgreSQL's character_not_in_repertoire
    "XX001": UnreadableError,  # data_corrupted
    "55P03": LockedError,  # lock_not_available
}
_NO_CONNECTION = ("OperationalError", "ConnectionTimeout")
LOCK_PATIENCE = 1
"""Seconds for which a write to a locked row is tried again, while others go ahead."""
_WRITE_PATIENCE = 15
"""Seconds for which a write to SQLite waits for another program's."""
_ANOTHER_WRITER = "The server's database failed: another program is writing to it."
_WRITE_POLL = 0.002
_MIGRATION_LOCK = 0xCA10CA5D
_POSTGRES_TIMEOUTS = {"connect_timeout": "5", "tcp_user_timeout": "15000", "keepalives_idle": "10"}


class Database:
    """A database at a URL, or SQLite at a bare path.

    A server migrates it, and keeps a SQLite file to itself. A visitor, such as a backup, does not.
    """

    def __init__(self, address: str, *, visiting: bool = False, wal: bool = True) -> None:
        """Without a `wal`, a SQLite file is whole by itself after each commit."""
        self.address, url = address, _url(address)
        self.shared = url.drivername not in _SQLITE
        """Whether other servers may be using it too."""
        self.name = url.database or "on that server"
        self.folder = data_folder() if self.shared else Path(self.name).absolute().parent
        """Where its safety copies and scratch folders go."""
        self._idle_locks: list[sqlite3.Connection] = []
        """Handles on the write lock, which cost more to open than to take."""
        with ExitStack() as held:
            held.callback(self._close_locks)
            try:
                self.engine = _postgres(url) if self.shared else _sqlite(url, held, visiting, wal)
                held.callback(self.engine.dispose)
                if not visiting:
                    self._migrate()
            except (OSError, sqlite3.Error, sa.exc.SQLAlchemyError) as error:
                raise StoreError(f"Cannot open the database {self.name}: {cause(error)}.") from None
            self._held = held.pop_all()
        # All of a read sees one moment, or a move made in the middle of it would look like a gap.
        steady = {"isolation_level": "REPEATABLE READ"} if self.shared else {}
        self._reader = self.engine.execution_options(**steady)

    def close(self) -> None:
        self._held.close()

    def _close_locks(self) -> None:
        while self._idle_locks:
            self._idle_locks.pop().close()

    def read(self, work: Callable[[sa.Connection], T]) -> T:
        with _in_words(), self._reader.begin() as connection:
            return work(connection)

    def write(self, work: Callable[[sa.Connection], T]) -> T:
        """Do it all or none of it. A `UnknownCommitError` says that there is no knowing which."""
        with _in_words(), self.engine.connect() as connection, self._alone_on(connection):
            # SQLite cannot turn a read into a write if someone else wrote in between.
            connection.execution_options(begin="BEGIN IMMEDIATE").begin()
            result = work(connection)
            with _in_words(committing=True):
                connection.commit()
            return result

    def write_part(self, work: Callable[[sa.Connection], T]) -> T:
        """Write one part of a long job, waiting a while for a row that a server has locked."""
        deadline = time.monotonic() + LOCK_PATIENCE
        while True:
            try:
                return self.write(work)
            except LockedError:
                if time.monotonic() >= deadline:
                    raise
            finally:
                self.let_others_write()

    @contextmanager
    def sqlite(self) -> Iterator[sqlite3.Connection]:
        """The driver's own connection, for what cannot be done in a transaction."""
        with _in_words():
            connection = self.engine.raw_connection()
        with closing(connection):
            assert isinstance(connection.driver_connection, sqlite3.Connection)
            yield connection.driver_connection

    def _alone_on(self, connection: sa.Connection) -> AbstractContextManager[None]:
        driver = connection.connection.driver_connection
        return (
            self.writing_alone(driver) if isinstance(driver, sqlite3.Connection) else nullcontext()
        )

    @contextmanager
    def writing_alone(self, connection: sqlite3.Connection) -> Iterator[None]:
        """Keep other connections from writing until a commit's checkpoint is over too.

        SQLite gives up its own lock before the checkpoint. Through 3.51.2, a write that resets the
        WAL just then can corrupt the file: its "WAL-reset bug".
        """
        if connection.execute("PRAGMA journal_mode").fetchone() != ("wal",):
            yield
            return
        try:
            lock = self._idle_locks.pop()
        except IndexError:
            lock = open_lock(Path(f"{os.path.realpath(self.name)}-write-lock"))
        deadline = time.monotonic() + _WRITE_PATIENCE
        try:
            while not acquire(lock):
                if time.monotonic() >= deadline:
                    raise StoreError(_ANOTHER_WRITER)
                time.sleep(_WRITE_POLL)
            yield
        finally:
            lock.rollback()
            self._idle_locks.append(lock)

    def let_others_write(self) -> None:
        """Pause between the transactions of a long job, so that waiting writers find a gap."""
        time.sleep(5 * _WRITE_POLL)

    def is_blank(self) -> bool:
        return self._revision() is None

    def require_current(self) -> None:
        if self._revision() != migrations.REVISIONS[-1]:
            raise StoreError(
                f"The database {self.name} is from another release. Use the one that serves it, "
                "or start this one's server first to upgrade it."
            )

    def require_known(self) -> None:
        """Raise unless it is from this release or an earlier one."""
        if (revision := self._revision()) is None:
            raise StoreError(f"The database {self.name} is not one that Cajun Cards has used.")
        if revision not in migrations.REVISIONS:
            raise self._too_new()

    def _revision(self) -> str | None:
        return self.read(migrations.revision_of)

    def _too_new(self) -> StoreError:
        return NewerError(
            f"The database {self.name} is from a newer Cajun Cards. Update to open it."
        )

    def migrate(self) -> None:
        """Bring it up to the latest revision, as opening it does for a server."""
        with _in_words():
            self._migrate()

    def _migrate(self) -> None:
        with self.engine.connect() as connection, self._alone_on(connection), connection.begin():
            if self.shared:  # a server that starts second waits here, and finds the work done
                for limit in ("statement", "lock", "idle_in_transaction_session"):
                    connection.exec_driver_sql(f"SET LOCAL {limit}_timeout = 0")
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            revision = migrations.revision_of(connection)
            if revision not in (None, *migrations.REVISIONS):
                raise self._too_new()
            if revision != migrations.REVISIONS[-1]:
                migrations.upgrade(connection)


def cause(error: Exception) -> str:
    """Why the database failed, in its own words only where those cannot quote what is stored."""
    error = getattr(error, "orig", None) or error
    code = _code_of(error)
    if isinstance(code, str):  # PostgreSQL quotes the value in a data or an internal error
        safe = not code.startswith(("22", "XX"))
    elif isinstance(error, sqlite3.Error):  # one with no code is the driver's, which quotes rows
        safe = code is not None
    else:
        safe = isinstance(error, OSError) or type(error).__name__ in _NO_CONNECTION
    words = str(getattr(error, "strerror", None) or error) if safe else type(error).__name__
    return words.partition("\n")[0].rstrip(".")  # later lines may quote the statement or a row


def _code_of(error: object) -> int | str | None:
    return getattr(error, "sqlite_errorcode", None) or getattr(error, "sqlstate", None)


@contextmanager
def _in_words(*, committing: bool = False) -> Iterator[None]:
    try:
        yield
    except (sa.exc.SQLAlchemyError, sqlite3.Error, UnicodeError) as error:
        code = _code_of(getattr(error, "orig", error))
        kind = UnreadableError if isinstance(error, UnicodeError) else _ERRORS.get(code, StoreError)
        if committing and code not in _NEVER_WRITTEN:
            kind = UnknownCommitError
        raise kind(f"The server's database failed: {cause(error)}.") from None


def _url(address: str) -> sa.URL:
    try:
        url = (
            sa.make_url(address) if "://" in address else sa.URL.create("sqlite", database=address)
        )
    except (sa.exc.ArgumentError, ValueError):
        raise StoreError("The database's address is not a URL such as sqlite:///a.db.") from None
    if "@" in (url.host or ""):  # an error would quote the host, with the password's end in it
        raise StoreError("In the database's address, write an @ in the password as %40.")
    if url.drivername in _POSTGRES:
        return url.set(drivername="postgresql+psycopg", query={**_POSTGRES_TIMEOUTS, **url.query})
    if url.drivername not in _SQLITE:
        raise StoreError(
            f"The database must be sqlite or postgresql, not {quoted(url.drivername)}."
        )
    if not url.database or ":memory:" in url.database or url.query.get("mode") == "memory":
        raise StoreError("The database must be a file, so that games outlast the server.")
    return url.set(database=os.path.expanduser(url.database))  # noqa: PTH111 - Path's may raise


@contextmanager
def _alone_with(path: Path) -> Iterator[None]:
    with try_lock(Path(f"{os.path.realpath(path)}-lock")) as taken:
        if not taken:
            raise StoreError(
                f"Another server is using {path}. Stop it, or give this one its own --database. "
                "Several servers can share only PostgreSQL."
            )
        yield


def _sqlite(url: sa.URL, held: ExitStack, visiting: bool, wal: bool) -> sa.Engine:
    path = Path(url.database or "")
    if visiting and not path.is_file():
        raise MissingError(f"There is no database at {path}. Name yours with --database.")
    if not visiting and not path.is_dir():
        path.parent.mkdir(parents=True, exist_ok=True)
        held.enter_context(_alone_with(path))
    # Parameters hold live cards, so errors must not repeat them.
    engine = sa.create_engine(url, hide_parameters=True, paramstyle="named")
    sa.event.listen(engine, "connect", partial(_tune_sqlite, wal and not visiting))
    sa.event.listen(engine, "begin", _begin_sqlite)
    return engine


def _tune_sqlite(wal: bool, connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # the driver's own BEGIN leaves reads and DDL outside
    # A bad byte then spoils only its own value, where the driver would fail and quote the row.
    connection.text_factory = partial(str, encoding="utf-8", errors="surrogateescape")
    if wal:  # it is kept in the file
        connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA synchronous=FULL")  # a commit outlasts a power cut
    connection.execute("PRAGMA fullfsync=ON")  # on macOS too, whose plain fsync does not see to it
    connection.execute("PRAGMA secure_delete=ON")  # SQLite's own default leaves deleted rows' bytes
    connection.execute("PRAGMA foreign_keys=ON")


def _begin_sqlite(connection: sa.Connection) -> None:
    connection.connection.execute(connection.get_execution_options().get("begin", "BEGIN"))


def _postgres(url: sa.URL) -> sa.Engine:
    """It keeps nothing in a session, since PgBouncer may give each transaction another."""
    try:
        engine = sa.create_engine(
            url,
            hide_parameters=True,
            pool_pre_ping=True,
            isolation_level="READ COMMITTED",
            connect_args={"prepare_threshold": None},
        )
    except ImportError:
        raise StoreError(
            'PostgreSQL needs its extra. In the clone, run: pip install ".[postgres]"'
        ) from None
    logging.getLogger("psycopg").setLevel(logging.ERROR)  # its warnings may quote a row
    sa.event.listen(engine, "begin", _begin_postgres)
    return engine


def _begin_postgres(connection: sa.Connection) -> None:
    # A server that freezes in the middle of a write must not keep its tables locked. Nor may one
    # lock hold up for long a thread that every table needs.
    connection.exec_driver_sql(
        "SET LOCAL synchronous_commit = on; SET LOCAL statement_timeout = '15s'; "
        "SET LOCAL idle_in_transaction_session_timeout = '5s'; SET LOCAL lock_timeout = '250ms'"
    )
