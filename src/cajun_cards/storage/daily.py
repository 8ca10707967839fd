"""Who has tried a date's deal, read from the summaries of their tables for it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import sqlalchemy as sa

from cajun_cards.storage.listing import IS_DAILY, Listed, Places, tables_where
from cajun_cards.storage.loading import last_members
from cajun_cards.storage.schema import devices
from cajun_cards.table.entries import Member
from cajun_cards.table.returns import roster

_row = devices.c


class Tried(NamedTuple):
    """One of a family, and by game their score at a date's deal, or None if it is unfinished."""

    member: Member
    scores: dict[str, int | None]


def daily_tables(keys: Iterable[str], date: str, connection: sa.Connection) -> dict[str, Listed]:
    """By game, someone's table for today's deal.

    Linked devices may bring several. Then it is the first to have had this date, or the latest.
    """

    def rank(one: Listed) -> tuple[bool, float]:
        has_date = date in one.summary.tries
        return has_date, -one.used_at if has_date else one.used_at

    places: Places = [(key, "") for key in keys]
    found = sorted(tables_where(places, IS_DAILY, connection), key=rank)
    return {one.summary.daily: one for one in found if one.summary.daily}


def family_tries(codes: Sequence[str], date: str, connection: sa.Connection) -> list[Tried]:
    """Everyone on the roster of some tables, once each."""
    found: dict[str, Tried] = {}
    for code in codes:
        for member in roster(last_members(code, connection)):
            tables = daily_tables(_keys_of(member.key, code, connection), date, connection)
            tries = {game: one.summary.tries for game, one in tables.items()}
            scores = {game: dates[date] for game, dates in tries.items() if date in dates}
            found.setdefault(member.key, Tried(member, scores))
    return list(found.values())


def _keys_of(member: str, code: str, connection: sa.Connection) -> set[str]:
    """All that a member's devices go by. One known only at this table plays under its own key."""
    known = _row.status == "known"
    theirs = sa.select(_row.key).where(known, _row.person == member, _row.code.in_(["", code]))
    browsers = {member, *connection.scalars(theirs)}
    people = sa.select(_row.person).where(known, _row.key.in_(browsers), _row.code == "")
    return browsers.union(connection.scalars(people))
