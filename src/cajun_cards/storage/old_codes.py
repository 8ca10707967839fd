"""Moving a table to a new code, and who may follow it there from an old one."""

from contextlib import suppress

import sqlalchemy as sa

from cajun_cards.storage.schema import TABLE_PARTS, entries, members, old_codes, tables
from cajun_cards.table.entries import Peopled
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
    peopled = sa.select(entries.c.body).filter_by(code=code, kind="peopled")
    body = connection.scalar(peopled.order_by(entries.c.version.desc()).limit(1))
    with suppress(ValueError):
        if key_of(secret) in {one.link for one in Peopled.model_validate_json(body or "").members}:
            return code
    return None
