"""Opening the database, SQLite or PostgreSQL, and running transactions on it."""

import logging
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import TypeVar

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from alembic.util import CommandError

from cajun_cards.engine.errors import quoted
from cajun_cards.storage.errors import (
    LockedError,
    NewerError,
    StoreError,
    UnknownCommitError,
    UnreadableError,
)
from cajun_cards.storage.file_lock import try_lock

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
_MIGRATION_LOCK = 0xCA10CA5D
_POSTGRES_TIMEOUTS = {"connect_timeout": "5", "tcp_user_timeout": "15000", "keepalives_idle": "10"}


class Database:
    """A database at a URL, or SQLite at a bare path.

    A server migrates it, and keeps a SQLite file to itself. A visitor, such as a backup, does not.
    """

    def __init__(self, address: str, *, visiting: bool = False) -> None:
        url = _url(address)
        self.shared = url.drivername not in _SQLITE
        """Whether other servers may be using it too."""
        self.name = url.database or "on that server"
        with ExitStack() as held:
            try:
                self.engine = _postgres(url) if self.shared else _sqlite(url, held, visiting)
                held.callback(self.engine.dispose)
                if not visiting:
                    self._migrate()
            except CommandError:
                raise self._too_new() from None
            except (OSError, sqlite3.Error, sa.exc.SQLAlchemyError) as error:
                raise StoreError(f"Cannot open the database {self.name}: {cause(error)}.") from None
            self._held = held.pop_all()
        # All of a read sees one moment, or a move made in the middle of it would look like a gap.
        steady = {"isolation_level": "REPEATABLE READ"} if self.shared else {}
        self._reader = self.engine.execution_options(**steady)

    def close(self) -> None:
        self._held.close()

    def read(self, work: Callable[[sa.Connection], T]) -> T:
        with _in_words(), self._reader.begin() as connection:
            return work(connection)

    def write(self, work: Callable[[sa.Connection], T]) -> T:
        """Do it all or none of it. A `UnknownCommitError` says that there is no knowing which."""
        with _in_words(), self.engine.connect() as connection:
            # SQLite cannot turn a read into a write if someone else wrote in between.
            connection.execution_options(begin="BEGIN IMMEDIATE").begin()
            result = work(connection)
            with _in_words(committing=True):
                connection.commit()
            return result

    def is_current(self) -> bool:
        return self._revision() == ScriptDirectory.from_config(_alembic()).get_current_head()

    def require_known(self) -> None:
        """Raise unless it is from this release or an earlier one."""
        known = [one.revision for one in ScriptDirectory.from_config(_alembic()).walk_revisions()]
        if (revision := self._revision()) is None:
            raise StoreError(f"The database {self.name} is not one that Cajun Cards has used.")
        if revision not in known:
            raise self._too_new()

    def _revision(self) -> str | None:
        return self.read(lambda one: MigrationContext.configure(one).get_current_revision())

    def _too_new(self) -> StoreError:
        return NewerError(
            f"The database {self.name} is from a newer Cajun Cards. Update to open it."
        )

    def _migrate(self) -> None:
        config = _alembic()
        with self.engine.begin() as connection:
            if self.shared:  # a server that starts second waits here, and finds the work done
                for limit in ("statement", "lock", "idle_in_transaction_session"):
                    connection.exec_driver_sql(f"SET LOCAL {limit}_timeout = 0")
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            config.attributes["connection"] = connection
            command.upgrade(config, "head")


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
    except (sa.exc.SQLAlchemyError, UnicodeError) as error:
        code = _code_of(getattr(error, "orig", None))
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


def _sqlite(url: sa.URL, held: ExitStack, visiting: bool) -> sa.Engine:
    path = Path(url.database or "")
    if visiting and not path.is_file():
        raise StoreError(f"There is no database at {path}. Name yours with --database.")
    if not visiting and not path.is_dir():
        path.parent.mkdir(parents=True, exist_ok=True)
        held.enter_context(_alone_with(path))
    # Parameters hold live cards, so errors must not repeat them.
    engine = sa.create_engine(url, hide_parameters=True, paramstyle="named")
    sa.event.listen(engine, "connect", partial(_tune_sqlite, visiting))
    sa.event.listen(engine, "begin", _begin_sqlite)
    return engine


def _tune_sqlite(visiting: bool, connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # the driver's own BEGIN leaves reads and DDL outside
    # A bad byte then spoils only its own value, where the driver would fail and quote the row.
    connection.text_factory = partial(str, encoding="utf-8", errors="surrogateescape")
    if not visiting:  # it is kept in the file
        connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA synchronous=FULL")  # a commit outlasts a power cut
    connection.execute("PRAGMA fullfsync=ON")  # on macOS too, whose plain fsync does not see to it
    connection.execute("PRAGMA foreign_keys=ON")


def _begin_sqlite(connection: sa.Connection) -> None:
    connection.exec_driver_sql(connection.get_execution_options().get("begin", "BEGIN"))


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


def _alembic() -> Config:
    config = Config()
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    return config
