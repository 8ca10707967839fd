"""Opening the database, and bringing its schema up to date."""

import os
import sqlite3
from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError

from cajun_cards.errors import quoted
from cajun_cards.tables.errors import StoreError


def open_database(address: str) -> sa.Engine:
    """The database at a URL such as `sqlite:///tables.db`, or at a bare path."""
    url = _url(address)
    try:
        Path(url.database or "").parent.mkdir(parents=True, exist_ok=True)
        # Parameters hold live cards, so errors must not repeat them.
        engine = sa.create_engine(url, hide_parameters=True)
        sa.event.listen(engine, "connect", _tune_sqlite)
        sa.event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
        try:
            _migrate(engine)
        except BaseException:
            engine.dispose()
            raise
    except CommandError:
        raise StoreError(
            f"The database {url.database} is from a newer Cajun Cards. Update to open it."
        ) from None
    except (OSError, sa.exc.SQLAlchemyError) as error:
        raise StoreError(f"Cannot open the database {url.database}: {cause(error)}.") from None
    return engine


def cause(error: Exception) -> str:
    """Why the database failed, without the statement."""
    return str(getattr(error, "orig", None) or getattr(error, "strerror", None) or error)


def _url(address: str) -> sa.URL:
    try:
        url = (
            sa.make_url(address) if "://" in address else sa.URL.create("sqlite", database=address)
        )
    except (sa.exc.ArgumentError, ValueError):
        raise StoreError("The database's address is not a URL such as sqlite:///a.db.") from None
    if url.drivername not in ("sqlite", "sqlite+pysqlite"):
        raise StoreError(f"The database must be plain SQLite, not {quoted(url.drivername)}.")
    if not url.database or ":memory:" in url.database or url.query.get("mode") == "memory":
        raise StoreError("The database must be a file, so that games outlast the server.")
    return url.set(database=os.path.expanduser(url.database))  # noqa: PTH111 - Path's may raise


def _tune_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # the driver's own BEGIN leaves reads and DDL outside
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA synchronous=FULL")  # a commit outlasts a power cut
    connection.execute("PRAGMA foreign_keys=ON")


def _migrate(engine: sa.Engine) -> None:
    config = Config()
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
