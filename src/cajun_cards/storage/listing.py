"""What the home page says of a table, without loading its log."""

import time
from typing import NamedTuple, get_args

import sqlalchemy as sa
from pydantic import BaseModel

from cajun_cards.storage import schema
from cajun_cards.table.keys import is_code
from cajun_cards.table.state import Stage, Table

MOST_LISTED = 12
_FAR_FUTURE = 1e11


class Summary(BaseModel):
    """What is stored beside a log, for the home page."""

    title: str
    names: list[str]
    hand: int


class Listed(NamedTuple):
    """A table or a pad on the home page."""

    path: str
    stage: Stage
    used_at: float
    summary: Summary


def summary_of(table: Table) -> Summary:
    hand = 0 if table.game is None else table.game.hand_number
    return Summary(title=table.named_game.title, names=[*filter(None, table.names)], hand=hand)


def summary_differs(old: Table, new: Table) -> bool:
    """Whether the stage or the summary may have changed, which most moves leave alone."""
    return _basis(old) != _basis(new)


def _basis(table: Table) -> tuple[object, ...]:
    return table.named_game, table.names, table.stage, table.game and table.game.hand_number


def tables_of(key: str, connection: sa.Connection) -> list[Listed]:
    """The tables that a browser belongs to."""
    codes = sa.select(schema.members.c.code).filter_by(key=key)
    return listed_from(schema.tables, schema.tables.c.code.in_(codes), "/t", connection)


def used_between(start: float, end: float, connection: sa.Connection) -> bool:
    """Whether any table or pad was last changed then."""
    used = (
        sa.exists().where(one.c.used_at >= start, _changed_at(one).between(start, end))
        for one in (schema.tables, schema.pads)
    )
    return bool(connection.scalar(sa.select(sa.or_(*used))))


def _changed_at(heads: sa.Table) -> sa.ColumnElement[float]:
    """When it was last used, other than by being looked at."""
    log = schema.entries if heads is schema.tables else schema.pad_entries
    last = sa.select(log.c.at).where(log.c.code == heads.c.code, log.c.version == heads.c.version)
    at = last.correlate(heads).scalar_subquery()
    return sa.case((at < heads.c.used_at, at), else_=heads.c.used_at)


def listed_from(
    heads: sa.Table, own: sa.ColumnElement[bool], route: str, connection: sa.Connection
) -> list[Listed]:
    """Some tables or pads: unfinished games first, then the latest."""
    query = (
        sa.select(heads.c.code, heads.c.stage, _changed_at(heads), heads.c.summary)
        .where(own)
        .order_by(heads.c.stage != "playing", _changed_at(heads).desc())
        .limit(MOST_LISTED)
    )
    # The log may well be whole, so one with a bad summary keeps its link.
    unknown = Summary(title="A saved game", names=[], hand=0)
    return [
        Listed(f"{route}/{code}", stage, used_at, Summary.model_validate_json(summary))
        if is_sound(stage, used_at, summary)
        else Listed(f"{route}/{code}", "lobby", time.time(), unknown)
        for code, stage, used_at, summary in connection.execute(query)
        if is_code(str(code))
    ]


def is_sound(stage: object, used_at: object, summary: str) -> bool:
    try:
        Summary.model_validate_json(summary)
    except ValueError:
        return False
    return stage in get_args(Stage) and isinstance(used_at, float) and 0 <= used_at < _FAR_FUTURE
