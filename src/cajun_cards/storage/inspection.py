"""`cajun check`: what is damaged. It only reads, so it is safe while a server is running."""

from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from typing import NamedTuple

import sqlalchemy as sa

from cajun_cards.storage import schema
from cajun_cards.storage.database import Database
from cajun_cards.storage.errors import UNREADABLE, DamagedError, UnreadableError
from cajun_cards.storage.listing import is_sound
from cajun_cards.storage.loading import gap_in, rows_of
from cajun_cards.storage.pads import read_pad
from cajun_cards.storage.replay import Fault, replayed
from cajun_cards.table.keys import is_code


class Kind(NamedTuple):
    """Tables, or score pads: where they are stored, and how one is examined."""

    noun: str
    route: str
    heads: sa.Table
    log: sa.Table
    parts: tuple[sa.Table, ...]
    """All that hangs from a row of `heads`, the log included."""
    examine: Callable[[Database, str], str | None]


def damage_in(address: str) -> Iterator[str]:
    """A sentence for each damaged table and pad, with its whole path."""
    with closing(Database(address, visiting=True)) as database:
        database.require_known()
        if not database.shared and not is_whole_file(database):
            yield f"The file {database.name} is itself damaged."
        names = database.read(lambda connection: sa.inspect(connection).get_table_names())
        for kind in KINDS:
            label, heads, log = f"{kind.noun.capitalize()} {kind.route}", kind.heads, kind.log
            codes = database.read(partial(_codes, heads, log)) if heads.name in names else []
            for code in codes:
                if not (isinstance(code, str) and is_code(code)):
                    yield f"{label}?: its code is bad."
                elif fault := fault_in(database, kind, code):
                    yield f"{label}{code}: {fault}."


def is_whole_file(database: Database) -> bool:
    try:
        found = database.read(lambda one: one.exec_driver_sql("PRAGMA integrity_check").scalar())
    except UnreadableError:
        return False
    return bool(found == "ok")


def _codes(heads: sa.Table, log: sa.Table, connection: sa.Connection) -> list[object]:
    return sorted(connection.scalars(sa.select(heads.c.code).union(sa.select(log.c.code))), key=str)


def fault_in(database: Database, kind: Kind, code: str, *, grave_only: bool = False) -> str | None:
    heads, log = kind.heads, kind.log

    def in_head(connection: sa.Connection) -> tuple[str | None, str | None]:
        """What stops it from loading, and what only the home page would notice."""
        columns = sa.select(heads.c.version, heads.c.stage, heads.c.used_at, heads.c.summary)
        head = connection.execute(columns.filter_by(code=code)).first()
        if head is None:  # unless it has just been pruned, or given a new link
            left = connection.scalar(sa.select(log.c.version).filter_by(code=code).limit(1))
            return left and "its log is there, but its own row is missing", None
        if head.stage == schema.RESTORING:
            return "it is being restored, or that was cut short and must be done again", None
        gap = gap_in(log, code, head.version, connection)
        return gap and gap.words, None if is_sound(*head[1:]) else "its summary is bad"

    try:
        grave, slight = database.read(in_head)
        return grave or kind.examine(database, code) or (None if grave_only else slight)
    except UnreadableError:
        return UNREADABLE


def _table_fault(database: Database, code: str) -> str | None:
    """Earlier games are replayed too, which loading passes over."""
    table = replayed(code, database.read(partial(rows_of, code, sa.true())))
    return table.words if isinstance(table, Fault) else None


def _pad_fault(database: Database, code: str) -> str | None:
    try:
        pad = database.read(partial(read_pad, code))
    except DamagedError as error:
        return error.fault
    return (pad and pad.damage) or None


KINDS = (
    Kind("table", "/t/", schema.tables, schema.entries, schema.TABLE_PARTS, _table_fault),
    Kind("score pad", "/score/", schema.pads, schema.pad_entries, schema.PAD_PARTS, _pad_fault),
)
