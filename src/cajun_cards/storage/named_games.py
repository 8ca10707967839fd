"""Each browser's named games, in the database: a browser may clear its own storage unasked."""

import time
from collections.abc import Sequence
from contextlib import suppress

import sqlalchemy as sa

from cajun_cards.engine.errors import RulesError
from cajun_cards.storage.schema import named_games
from cajun_cards.text.named_games import NamedGame, check_room, folded
from cajun_cards.text.rules_link import query_of, read_query


def games_of(key: str, connection: sa.Connection) -> list[NamedGame]:
    """The latest first. One that cannot be read is passed over, and left as it is."""
    query = sa.select(named_games.c.body).filter_by(key=key).order_by(named_games.c.saved_at.desc())
    games = []
    for body in connection.scalars(query):
        with suppress(RulesError):
            games.append(read_query(str(body)))
    return games


def save(key: str, game: NamedGame, replacing: Sequence[str], connection: sa.Connection) -> None:
    check_room(game, games_of(key, connection), replacing)
    delete(key, [game.name, *replacing], connection)
    row = {"key": key, "name": folded(game.name), "body": query_of(game), "saved_at": time.time()}
    connection.execute(named_games.insert(), row)


def delete(key: str, names: Sequence[str], connection: sa.Connection) -> None:
    named = named_games.c.name.in_([folded(name) for name in names])
    connection.execute(named_games.delete().filter_by(key=key).where(named))
