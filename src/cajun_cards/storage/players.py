"""Which browser each table's members, past and present, belong to."""

from collections.abc import Mapping

import sqlalchemy as sa

from cajun_cards.storage.schema import player_games, players
from cajun_cards.table.state import Table


def note_players(old: Table, new: Table, connection: sa.Connection) -> None:
    """Record the members who have come, gone or changed browsers."""
    before, after = ({one.id: one.key for one in table.members.values()} for table in (old, new))
    changed = {member: key for member, key in after.items() if before.get(member, key) != key}
    for member, key in changed.items():
        connection.execute(players.update().filter_by(code=new.code, member=member).values(key=key))
    if changed:
        connection.execute(player_games.delete().filter_by(code=new.code))
    if changed or before.keys() != after.keys():
        add_players(new.code, before | after, connection)


def add_players(code: str, keys: Mapping[int, str], connection: sa.Connection) -> None:
    """List any who are not yet listed, as nobody is at a table that 0.1.0 stored."""
    listed = set(connection.scalars(sa.select(players.c.member).filter_by(code=code)))
    if new := [{"code": code, "member": one, "key": keys[one]} for one in keys.keys() - listed]:
        connection.execute(players.insert(), new)
