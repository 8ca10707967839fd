"""Finished hands that have a link of their own."""

from typing import NamedTuple

import sqlalchemy as sa

from cajun_cards.book.hands import StoredHand
from cajun_cards.storage.logs import TABLES
from cajun_cards.storage.schema import shared_hands
from cajun_cards.table.keys import new_code


class Shared(NamedTuple):
    """A hand, and where it was played."""

    code: str
    game: int
    version: int
    body: str


def token_of(code: str, version: int, connection: sa.Connection) -> str | None:
    query = sa.select(shared_hands.c.token).filter_by(code=code, version=version)
    token: str | None = connection.scalar(query)
    return token


def share(code: str, game: int, version: int, hand: StoredHand, connection: sa.Connection) -> str:
    """A hand has one link, however often it is shared."""
    TABLES.lock(code, connection)
    if (token := token_of(code, version, connection)) is None:
        token = new_code()
        row = {"code": code, "version": version, "token": token, "game": game}
        connection.execute(shared_hands.insert(), row | {"body": hand.model_dump_json()})
    return token


def shared_as(token: str, connection: sa.Connection) -> Shared | None:
    query = sa.select(*(shared_hands.c[name] for name in Shared._fields)).filter_by(token=token)
    row = connection.execute(query).first()
    return None if row is None else Shared(*row)
