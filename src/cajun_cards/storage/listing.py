"""What the home page says of a table or a pad, without loading its log."""

import time
from collections.abc import Sequence
from typing import NamedTuple, get_args

import sqlalchemy as sa
from pydantic import BaseModel

from cajun_cards.pad.state import Pad
from cajun_cards.storage import schema
from cajun_cards.storage.logs import LOGS, PADS, TABLES, Log
from cajun_cards.table.devices import Person
from cajun_cards.table.keys import is_code
from cajun_cards.table.state import Stage, Table

MOST_LISTED = 12
_FAR_FUTURE = 1e11
_DATES_AT_ONCE = 3
"""The most dates that it can be, around the world."""
# JSON escapes a quotation mark in a name, so only the fields themselves can match.
_IS_OWN = schema.tables.c.summary.contains('"own":')
IS_DAILY = schema.tables.c.summary.contains('"daily":')


class Summary(BaseModel):
    """What is stored beside a log, for the home page."""

    title: str
    names: list[str]
    hand: int
    own: str = ""
    """The game, if the table is its founder's own for playing that alone."""
    level: str = ""
    daily: str = ""
    """The game, if the table is its founder's own for today's deal of that."""
    tries: dict[str, int | None] = {}
    """The last few of `Table.tries`."""


class Listed(NamedTuple):
    """A table or a pad on the home page."""

    path: str
    stage: Stage
    used_at: float
    summary: Summary


class Family(NamedTuple):
    """A family's table."""

    code: str
    name: str


_UNKNOWN = Summary(title="A saved game", names=[], hand=0)


def summary_in(body: str) -> Summary:
    try:
        return Summary.model_validate_json(body)
    except ValueError:
        return _UNKNOWN


def head_of(state: Table | Pad, now: float) -> dict[str, object]:
    """The columns of a log's own row that follow from its entries."""
    head: dict[str, object] = {"version": state.version, "used_at": now}
    own = level = daily = ""
    tries = {}
    if isinstance(state, Table):
        title, names = state.title, [*filter(None, state.names)]
        if level := state.own_level:
            own = state.rules.game
        if state.date:
            daily, tries = state.rules.game, dict([*state.tries.items()][-_DATES_AT_ONCE:])
        hand, head["stage"] = 0 if state.game is None else state.game.hand_number, state.stage
        head["name"] = state.family_name
    else:
        game = state.now
        title, hand = f"{game.title} score pad", game.hands + 1
        names = [state.names[person] for person in game.seats] or list(game.teams)
        head |= {"key": state.key, "stage": "over" if game.ending else "playing"}
    summary = Summary(
        title=title, names=names, hand=hand, own=own, level=level, daily=daily, tries=tries
    )
    return head | {"summary": summary.model_dump_json(exclude_defaults=True)}


def head_differs(old: Table | Pad, new: Table | Pad) -> bool:
    """Whether more than the version may have changed. Most moves at a table change no more."""
    return isinstance(old, Pad) or isinstance(new, Pad) or _basis(old) != _basis(new)


def _basis(table: Table) -> tuple[object, ...]:
    hand = table.game and table.game.hand_number
    whose = table.family_name, table.own_level, table.date
    return table.named_game, table.names, whose, table.stage, hand


Places = Sequence[tuple[str, str]]
"""People, each with the one table at which to look for them, or "" for all."""


def _joined(places: Places) -> sa.ColumnElement[bool]:
    members = schema.members.c
    each = ((members.key == key) & (members.code == code if code else True) for key, code in places)
    return schema.tables.c.code.in_(sa.select(members.code).where(sa.or_(*each)))


def places_of(person: Person) -> Places:
    return [(row.person, row.code) for row in person.own]


def families_of(places: Places, connection: sa.Connection) -> list[Family]:
    """The families' tables that some people belong to, the last played at first."""
    heads = schema.tables.c
    query = sa.select(heads.code, heads.name).where(_joined(places), heads.name != "")
    rows = connection.execute(query.order_by(_changed_at(TABLES).desc()))
    return [Family(code, name) for code, name in rows if is_code(str(code))]


def tables_where(
    places: Places, wanted: sa.ColumnElement[bool], connection: sa.Connection
) -> list[Listed]:
    """Some of the tables that some people belong to."""
    return _listed(TABLES, _joined(places) & wanted, connection)


def tables_of(person: Person, connection: sa.Connection) -> list[Listed]:
    """The tables that someone belongs to, less their families' and those for today's deal."""
    is_plain = (schema.tables.c.name == "") & ~IS_DAILY
    return tables_where(places_of(person), is_plain, connection)


def own_tables_of(person: Person, connection: sa.Connection) -> dict[str, Listed]:
    """By game, the table at which someone plays it alone. Linked devices may bring several."""
    found = tables_where(places_of(person), _IS_OWN, connection)
    return {one.summary.own: one for one in reversed(found) if one.summary.own}


def pads_of(person: Person, connection: sa.Connection) -> list[Listed]:
    """The pads that someone keeps score on."""
    heads = schema.pads.c
    in_books = sa.tuple_(heads.code, heads.key).in_(person.pads) if person.pads else sa.false()
    return _listed(PADS, heads.key.in_(person.keys) | in_books, connection)


def used_between(start: float, end: float, connection: sa.Connection) -> bool:
    """Whether any table or pad was last changed then."""
    used = (
        sa.exists().where(log.heads.c.used_at >= start, _changed_at(log).between(start, end))
        for log in LOGS
    )
    return bool(connection.scalar(sa.select(sa.or_(*used))))


def _changed_at(log: Log) -> sa.ColumnElement[float]:
    """When a table or a pad was last used, other than by being looked at."""
    heads, entries = log.heads, log.entries.c
    last = (entries.code == heads.c.code) & (entries.version == heads.c.version)
    at = sa.select(entries.at).where(last).correlate(heads).scalar_subquery()
    return sa.case((at < heads.c.used_at, at), else_=heads.c.used_at)


def _listed(log: Log, own: sa.ColumnElement[bool], connection: sa.Connection) -> list[Listed]:
    """Some tables or pads: unfinished games first, then the latest."""
    heads = log.heads
    query = (
        sa.select(heads.c.code, heads.c.stage, _changed_at(log), heads.c.summary)
        .where(own)
        .order_by(heads.c.stage != "playing", _changed_at(log).desc())
        .limit(MOST_LISTED)
    )
    # The log may well be whole, so one with a bad summary keeps its link.
    return [
        Listed(log.route + code, stage, used_at, Summary.model_validate_json(summary))
        if is_sound(stage, used_at, summary)
        else Listed(log.route + code, "lobby", time.time(), _UNKNOWN)
        for code, stage, used_at, summary in connection.execute(query)
        if is_code(str(code))
    ]


def is_sound(stage: object, used_at: object, summary: str) -> bool:
    if summary_in(summary) is _UNKNOWN:
        return False
    return stage in get_args(Stage) and isinstance(used_at, float) and 0 <= used_at < _FAR_FUTURE
