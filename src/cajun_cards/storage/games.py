"""A row for each game of a table, which says where in the log its entries are."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import sqlalchemy as sa

from cajun_cards.storage.schema import entries, games
from cajun_cards.table.state import GAME_KINDS

GAME_KIND_NAMES = frozenset(entry.model_fields["kind"].default for entry in GAME_KINDS)
OF_A_GAME = entries.c.kind.in_(sorted(GAME_KIND_NAMES))


class Span(NamedTuple):
    """A game's number, and the versions of the entries that started it and put it away."""

    number: int
    began: int
    ended: int | None
    """None for the game on the table."""


def spans_of(kinds: Iterable[tuple[int, str]], number: int = 1, began: int = 0) -> list[Span]:
    """The rows that some entries make, given their versions and kinds and the game they are in."""
    spans = []
    for version, kind in kinds:
        if kind in GAME_KIND_NAMES:
            began = began or version
        if kind == "cleared":
            spans.append(Span(number, began, version))
            number, began = number + 1, 0
    return [*spans, Span(number, began, None)] if began else spans


def save(code: str, spans: Sequence[Span], connection: sa.Connection) -> None:
    """Replace a table's rows, from the first of these on."""
    first = spans[0].number if spans else 1
    connection.execute(games.delete().filter_by(code=code).where(games.c.number >= first))
    if spans:
        connection.execute(games.insert(), [{"code": code, **span._asdict()} for span in spans])


def games_of(code: str, connection: sa.Connection, *wanted: sa.ColumnElement[bool]) -> list[Span]:
    """A table's games, in order."""
    query = sa.select(games.c.number, games.c.began, games.c.ended).filter_by(code=code)
    return [Span(*row) for row in connection.execute(query.where(*wanted).order_by(games.c.number))]


def last_put_away(code: str, connection: sa.Connection) -> int:
    """The version at which a table's last game was put away, or 0."""
    # The log must agree, or a damaged row here could hide the game on the table.
    its_end = (entries.c.code == games.c.code) & (entries.c.version == games.c.ended)
    query = sa.select(games.c.ended).filter_by(code=code).join(entries, its_end)
    query = query.where(entries.c.kind == "cleared").order_by(games.c.number.desc())
    return connection.scalar(query.limit(1)) or 0
