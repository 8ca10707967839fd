"""Moving a table to a new code, and who may follow it there from an old one."""

import sqlalchemy as sa

from cajun_cards.storage.loading import last_members
from cajun_cards.storage.schema import TABLE_PARTS, members, old_codes, tables
from cajun_cards.table.keys import key_of


def move(old: str, new: str, connection: sa.Connection) -> None:
    """Earlier codes move too, so each leads straight to the latest."""
    kept = [column for column in tables.c if column is not tables.c.code]
    head = sa.select(sa.literal(new), *kept).where(tables.c.code == old)
    connection.execute(tables.insert().from_select([tables.c.code, *kept], head))
    for part in TABLE_PARTS:
        connection.execute(part.update().filter_by(code=old).values(code=new))
    connection.execute(tables.delete().filter_by(code=old))
    connection.execute(old_codes.insert(), {"old": old, "code": new})


def latest(old: str, connection: sa.Connection) -> str | None:
    """The code that a table has now, which is not for a stranger to know."""
    code: str | None = connection.scalar(sa.select(old_codes.c.code).filter_by(old=old))
    return code


def for_member(old: str, key: str, connection: sa.Connection) -> str | None:
    code = latest(old, connection)
    return code and connection.scalar(sa.select(members.c.code).filter_by(code=code, key=key))


def for_link(old: str, secret: str, connection: sa.Connection) -> str | None:
    """For someone who holds a member's private link. It does not take the table from its server."""
    code = latest(old, connection)
    links = {one.link for one in last_members(code, connection)} if code else set()
    return code if key_of(secret) in links else None
