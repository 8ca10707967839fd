"""Games that a backup has, and that have been removed from their book since."""

import time
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

import sqlalchemy as sa

from cajun_cards.storage import books, log_copies, schema
from cajun_cards.storage.database import Database
from cajun_cards.storage.erasing import ERASED, book_of
from cajun_cards.storage.games import GAME_KIND_NAMES
from cajun_cards.storage.log_copies import Entries, LogCopy, Step, games_in
from cajun_cards.storage.logs import TABLES
from cajun_cards.table.entries import BookSet
from cajun_cards.table.keys import new_code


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
    """Whether an entry is erased in the backup, and has been brought back here since."""
    kept = ours is not None and ours.get("kind") in GAME_KIND_NAMES - {ERASED["kind"]}
    return kept and theirs.get("kind") == ERASED["kind"]


def _games(log: Entries) -> list[list[int]]:
    """The versions of each game's entries."""
    spans = (range(game.began, game.ended or len(log) + 1) for game in games_in(log))
    return [[n for n in span if log[n]["kind"] in GAME_KIND_NAMES] for span in spans]


def without_erased(copy: LogCopy, ours: Entries) -> LogCopy:
    """A backup's copy, less the games that were erased here. They return only if asked for."""
    theirs = copy.entries
    here = {n for n, row in ours.items() if row.get("kind") == ERASED["kind"] and n in theirs}
    if not (here := {version for version in here if is_same_entry(ours[version], theirs[version])}):
        return copy
    erased = {version for game in _games(theirs) if here.intersection(game) for version in game}
    rows = [row | ERASED if version in erased else row for version, row in theirs.items()]
    return copy.with_entries(rows, lambda version: version not in erased)


def removed_since(theirs: Entries, ours: Entries) -> list[Removed]:
    """The games that a backup can bring back. Of an erased one, it must have the whole."""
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


def _book_in(log: Entries) -> BookSet:
    kind = BookSet().kind
    bodies = (row["body"] for row in reversed(list(log.values())) if row["kind"] == kind)
    return BookSet.model_validate_json(next(bodies, "{}"))


def bring_back(database: Database, copy: LogCopy, code: str, games: Sequence[Removed]) -> None:
    """Put games in their book again, with their entries and their hands' links."""
    links = log_copies.by_version(copy.parts[schema.shared_hands])

    def unerase(versions: Sequence[int], connection: sa.Connection) -> None:
        for part, rows in ((schema.entries, copy.entries), (schema.shared_hands, links)):
            log_copies.overwrite(part, code, [rows[n] for n in versions if n in rows], connection)
        books.forget([code], connection)

    # A whole game in each step, since half of one would be damage.
    steps = [Step(len(game.erased), partial(unerase, game.erased)) for game in games]
    log_copies.write(database, TABLES, [*steps, Step(0, partial(_put_in_book, code, games))])


def _put_in_book(code: str, games: Sequence[Removed], connection: sa.Connection) -> None:
    """Do what Put it back does. A server that has the table in memory finds that it has lost it."""
    TABLES.lock(code, connection)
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
    books.forget([code], connection)
