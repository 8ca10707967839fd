"""Opening the database, SQLite or PostgreSQL, and running transactions on it."""

import logging
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import TypeVar

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from alembic.util import CommandError

from cajun_cards.engine.errors import quoted
from cajun_cards.storage.errors import StoreError, UnknownCommitError

T = TypeVar("T")

_SQLITE = ("sqlite", "sqlite+pysqlite")
_POSTGRES = ("postgres", "postgresql", "postgresql+psycopg")
_NEVER_WRITTEN = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE)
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
                raise StoreError(
                    f"The database {self.name} is from a newer Cajun Cards. Update to open it."
                ) from None
            except (OSError, sqlite3.Error, sa.exc.SQLAlchemyError) as error:
                raise StoreError(f"Cannot open the database {self.name}: {cause(error)}.") from None
            self._held = held.pop_all()

    def close(self) -> None:
        self._held.close()

    def read(self, work: Callable[[sa.Connection], T]) -> T:
        with _in_words(), self.engine.begin() as connection:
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
        head = ScriptDirectory.from_config(_alembic()).get_current_head()
        return head == self.read(lambda one: MigrationContext.configure(one).get_current_revision())

    def _migrate(self) -> None:
        config = _alembic()
        with self.engine.begin() as connection:
            if self.shared:  # a server that starts second waits here, and finds the work done
                for limit in ("statement_timeout", "idle_in_transaction_session_timeout"):
                    connection.exec_driver_sql(f"SET LOCAL {limit} = 0")
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            config.attributes["connection"] = connection
            command.upgrade(config, "head")


def cause(error: Exception) -> str:
    """Why the database failed. Later lines may quote the statement or a row, cards and all."""
    words = str(getattr(error, "orig", None) or getattr(error, "strerror", None) or error)
    return words.partition("\n")[0].rstrip(".")


@contextmanager
def _in_words(*, committing: bool = False) -> Iterator[None]:
    try:
        yield
    except sa.exc.SQLAlchemyError as error:
        code = getattr(getattr(error, "orig", None), "sqlite_errorcode", None)
        kind = UnknownCommitError if committing and code not in _NEVER_WRITTEN else StoreError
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
    """Hold SQLite's own lock on an empty file beside the database. It dies with the process."""
    lock_file = f"{os.path.realpath(path)}-lock"
    with closing(sqlite3.connect(lock_file, timeout=0, check_same_thread=False)) as lock:
        try:
            lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise StoreError(
                f"Another server is using {path}. Stop it, or give this one its own --database. "
                "Several servers can share only PostgreSQL."
            ) from None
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
    sa.event.listen(engine, "connect", _tune_sqlite)
    sa.event.listen(engine, "begin", _begin_sqlite)
    return engine


def _tune_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # the driver's own BEGIN leaves reads and DDL outside
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA synchronous=FULL")  # a commit outlasts a power cut
    connection.execute("PRAGMA foreign_keys=ON")


def _begin_sqlite(connection: sa.Connection) -> None:
    connection.exec_driver_sql(connection.get_execution_options().get("begin", "BEGIN"))


def _postgres(url: sa.URL) -> sa.Engine:
    try:
        engine = sa.create_engine(
            url, hide_parameters=True, pool_pre_ping=True, isolation_level="READ COMMITTED"
        )
    except ImportError:
        raise StoreError(
            'PostgreSQL needs its extra. In the clone, run: pip install ".[postgres]"'
        ) from None
    logging.getLogger("psycopg").setLevel(logging.ERROR)  # its warnings may quote a row
    sa.event.listen(engine, "connect", _tune_postgres)
    return engine


def _tune_postgres(connection: sa.engine.interfaces.DBAPIConnection, _: object) -> None:
    # A server that freezes in the middle of a write must not keep its tables locked.
    connection.cursor().execute(
        "SET synchronous_commit = on; SET statement_timeout = '15s'; "
        "SET idle_in_transaction_session_timeout = '5s'"
    )
    connection.commit()


def _alembic() -> Config:
    config = Config()
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    return config
