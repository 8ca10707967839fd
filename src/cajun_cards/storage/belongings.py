"""What the database keeps under a browser's key, for when its person moves to another browser."""

from collections.abc import Mapping
from typing import NamedTuple

import sqlalchemy as sa

from cajun_cards.storage.loading import last_members
from cajun_cards.storage.schema import members, pads, tables
from cajun_cards.table.returns import named

_MOST_SEARCHED = 300


class Belongings(NamedTuple):
    """When each of a browser's tables and pads was last used, by its code."""

    tables: Mapping[str, float]
    pads: Mapping[str, float]


def belongings_of(key: str, connection: sa.Connection) -> Belongings:
    def used(heads: sa.Table, own: sa.ColumnElement[bool]) -> dict[str, float]:
        rows = connection.execute(sa.select(heads.c.code, heads.c.used_at).where(own))
        return {row.code: row.used_at for row in rows}

    joined = tables.c.code.in_(sa.select(members.c.code).filter_by(key=key))
    return Belongings(used(tables, joined), used(pads, pads.c.key == key))


def keep_dates(moved: Belongings, connection: sa.Connection) -> None:
    """Put back the dates of what has moved, so that the home page's order stays as it was."""
    for heads, dates in ((tables, moved.tables), (pads, moved.pads)):
        for code, used_at in dates.items():
            connection.execute(heads.update().filter_by(code=code).values(used_at=used_at))


def last_table_of(name: str, besides: str, connection: sa.Connection) -> str | None:
    """The latest table that someone of a name has joined, in any browser but one."""
    latest = sa.select(tables.c.code).order_by(tables.c.used_at.desc()).limit(_MOST_SEARCHED)
    for code in connection.scalars(latest).all():
        if named(last_members(code, connection), name, besides):
            return str(code)
    return None
