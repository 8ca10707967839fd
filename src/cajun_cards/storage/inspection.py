"""`cajun check`: what is damaged. It only reads, so it is safe while a server is running."""

from collections.abc import Iterator
from contextlib import closing
from functools import partial

import sqlalchemy as sa

from cajun_cards.storage import schema
from cajun_cards.storage.database import Database
from cajun_cards.storage.errors import UNREADABLE, BugError, UnreadableError
from cajun_cards.storage.listing import is_sound
from cajun_cards.storage.logs import LOGS, Log
from cajun_cards.storage.replay import Fault
from cajun_cards.table.keys import is_code


def damage_in(address: str) -> Iterator[str]:
    """A sentence for each damaged table and pad, with its whole path."""
    with closing(Database(address, visiting=True)) as database:
        database.require_known()
        if not database.shared and not is_whole_file(database):
            yield f"The file {database.name} is itself damaged."
        names = database.read(lambda connection: sa.inspect(connection).get_table_names())
        for log in LOGS:
            label = f"{log.noun.capitalize()} {log.route}"
            for code in database.read(partial(_codes, log)) if log.heads.name in names else []:
                try:
                    if not (isinstance(code, str) and is_code(code)):
                        yield f"{label}?: its code is bad."
                    elif fault := fault_in(database, log, code):
                        yield f"{label}{code}: {fault}."
                except BugError as bug:
                    yield f"{label}{code} could not be checked. {bug}"


def is_whole_file(database: Database) -> bool:
    try:
        found = database.read(lambda one: one.exec_driver_sql("PRAGMA integrity_check").scalar())
    except UnreadableError:
        return False
    return bool(found == "ok")


def _codes(log: Log, connection: sa.Connection) -> list[object]:
    codes = sa.select(log.heads.c.code).union(sa.select(log.entries.c.code))
    return sorted(connection.scalars(codes), key=str)


def fault_in(database: Database, log: Log, code: str, *, grave_only: bool = False) -> str | None:
    """What is wrong with a table or a pad, even in the earlier games that loading passes over."""

    def in_head(connection: sa.Connection) -> tuple[str | None, str | None]:
        """What stops it from loading, and what only the home page would notice."""
        columns = log.heads.c["version", "stage", "used_at", "summary"]
        head = connection.execute(sa.select(*columns).filter_by(code=code)).first()
        if head and head.stage == schema.RESTORING:
            return "it is being restored, or that was cut short and must be done again", None
        gap = log.gap(code, head and head.version, connection)
        return gap and gap.words, "its summary is bad" if head and not is_sound(*head[1:]) else None

    try:
        grave, slight = database.read(in_head)
        rows = [] if grave else database.read(partial(log.rows, code))
    except UnreadableError:
        return UNREADABLE
    if rows and isinstance(fault := log.replay(code, rows), Fault):
        return fault.words
    return grave or (None if grave_only else slight)
