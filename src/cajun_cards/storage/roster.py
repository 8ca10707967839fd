"""Who has played here, for a browser that says it is one of them."""

from typing import NamedTuple

import sqlalchemy as sa

from cajun_cards.storage.listing import summary_in
from cajun_cards.storage.loading import last_members
from cajun_cards.storage.schema import players, tables
from cajun_cards.table.returns import roster

_MOST_SEARCHED = 300


class Someone(NamedTuple):
    """A member of a table."""

    key: str
    name: str
    code: str
    member: int
    place: str
    played_at: float


def roster_of(code: str, connection: sa.Connection) -> list[Someone]:
    head = connection.execute(tables.select().filter_by(code=code)).first()
    if head is None:
        return []
    dates = sa.select(players.c.member, players.c.played_at).filter_by(code=code)
    played = dict(connection.execute(dates).all())
    place = head.name or f"a table of {summary_in(head.summary).title}"
    return [
        Someone(one.key, one.name, code, one.id, place, played.get(one.id) or head.used_at)
        for one in roster(last_members(code, connection))
    ]


def everyone(connection: sa.Connection) -> list[Someone]:
    """Each person at the latest tables, once: at a family's if they have one."""
    latest = sa.select(tables.c.code).order_by(tables.c.name == "", tables.c.used_at.desc())
    found: dict[str, Someone] = {}
    for code in connection.scalars(latest.limit(_MOST_SEARCHED)).all():
        for one in roster_of(code, connection):
            found.setdefault(one.key, one)
    return list(found.values())
