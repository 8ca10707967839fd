"""Games that a backup has, and that have been removed from their book since."""

import time
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from cajun_cards.storage import schema
from cajun_cards.storage.erasing import ERASED, book_of
from cajun_cards.storage.loading import GAME_KIND_NAMES
from cajun_cards.storage.logs import lock_row
from cajun_cards.table.entries import BookSet
from cajun_cards.table.keys import new_code

Log = Mapping[int, dict[str, Any]]
"""Rows by their versions, in order."""


class Removed(NamedTuple):
    """A game that a backup can bring back."""

    ref: str
    erased: Sequence[int]
    """The versions of its entries, if it has been erased too."""


def is_same_entry(one: Mapping[str, Any], other: Mapping[str, Any]) -> bool:
    if ERASED["kind"] in (one.get("kind"), other.get("kind")):
        return bool(one["at"] == other["at"])
    return bool(one["body"] == other["body"])


def is_erased_only_there(theirs: Mapping[str, Any], ours: Mapping[str, Any] | None) -> bool:
    """As an entry is that has been brought back since the backup."""
    kept = ours is not None and ours.get("kind") in GAME_KIND_NAMES - {ERASED["kind"]}
    return kept and theirs.get("kind") == ERASED["kind"]


def _games(log: Log) -> list[list[int]]:
    """The versions of each game's entries. The last is the game on the table."""
    games: list[list[int]] = [[]]
    for version, row in log.items():
        if row.get("kind") == "cleared":
            games.append([])
        elif row.get("kind") in GAME_KIND_NAMES:
            games[-1].append(version)
    return games


def erased_as_here(theirs: Log, ours: Log) -> set[int]:
    """The versions, in a backup's log, of the games that have been erased here."""
    erased = {v for v, row in ours.items() if row.get("kind") == ERASED["kind"] and v in theirs}
    erased = {version for version in erased if is_same_entry(ours[version], theirs[version])}
    return {version for game in _games(theirs) if erased.intersection(game) for version in game}


def removed_since(theirs: Log, ours: Log) -> list[Removed]:
    """Of an erased game, the backup must have the whole: the rest cannot follow its start."""
    then, now = _book_in(theirs), _book_in(ours)
    since, found = set(now.removed) - set(then.removed), []
    for number, game in enumerate(_games(ours), 1):
        same = [v for v in game if v in theirs and is_same_entry(ours[v], theirs[v])]
        if not same or theirs[same[0]]["kind"] == ERASED["kind"]:
            continue
        if ours[game[0]]["kind"] == ERASED["kind"]:
            found += [Removed(str(number), game)] * (same == game)
        elif str(number) in since:
            found.append(Removed(str(number), ()))
    return found + [Removed(ref, ()) for ref in since if ref.rpartition("-")[0] in then.pads]


def _book_in(log: Log) -> BookSet:
    kind = BookSet().kind
    bodies = (row["body"] for row in reversed(list(log.values())) if row["kind"] == kind)
    return BookSet.model_validate_json(next(bodies, "{}"))


def put_in_book(code: str, games: Sequence[Removed], connection: sa.Connection) -> None:
    """As Put it back does. A server that has the table in memory finds that it has lost it."""
    lock_row("table", schema.tables, code, connection)
    head = schema.tables.c.code == code
    version = connection.scalar(sa.select(schema.tables.c.version).where(head))
    if version is None or (book := book_of(code, connection)) is None:
        return
    back, now = {game.ref for game in games}, time.time()
    book = book.but(removed=tuple(ref for ref in book.removed if ref not in back))
    entry = {"kind": book.kind, "body": book.model_dump_json(), "at": now}
    connection.execute(schema.entries.insert(), {"code": code, "version": version + 1, **entry})
    changes = {"version": version + 1, "used_at": now, "fence_token": new_code()}
    connection.execute(schema.tables.update().where(head).values(changes))
    connection.execute(schema.books.delete().filter_by(code=code))
