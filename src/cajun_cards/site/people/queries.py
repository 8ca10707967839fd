"""The queries behind a person's record and its practice.

Each game's figures are worked out once, into `player_games`. Pages add those up in the database,
and read only the games that they show.
"""

import json
import time
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

import sqlalchemy as sa
from pydantic import TypeAdapter

from cajun_cards.book.hands import StoredHand
from cajun_cards.games.registry import VARIANTS
from cajun_cards.practice.levels import LATEST_HANDS, ComparedGame, ComparedHand
from cajun_cards.practice.schedule import next_of
from cajun_cards.site.people.statistics import Finished, HandId, OwnGame
from cajun_cards.storage.books import UnsoundRowError, summaries
from cajun_cards.storage.logs import TABLES
from cajun_cards.storage.schema import (
    RESTORING,
    book_games,
    books,
    graded_hands,
    members,
    mistakes,
    player_games,
    players,
    tables,
)
from cajun_cards.table.keys import is_code, new_code

Keys = Sequence[str]
"""The people that a browser is everywhere."""
GameId = tuple[str, int]
"""A table's code, and a game's number there."""

_read_hand = TypeAdapter(ComparedHand).validate_json
_read_game = TypeAdapter(ComparedGame).validate_json
_figures = player_games.c
_NEWEST = _figures.at.desc(), _figures.number.desc()


class Mistake(NamedTuple):
    """A position to practice on."""

    game: GameId
    hand: HandId
    token: str
    body: str
    missed_at: float | None
    solved: bool
    faces: Mapping[str, str]
    """Of its game's players, by name."""


class Counts(NamedTuple):
    """How many games a record has, and how many hands and mistakes in each state."""

    games: int
    graded: int
    ungraded: int
    unsolved: int
    solved: int


class RecordPage(NamedTuple):
    """What a page of a record shows."""

    counts: Counts
    compared: dict[str, list[ComparedGame]]
    """By card game."""
    finished: list[Finished]
    games: list[OwnGame]
    joined: set[str]
    """The tables whose codes it may still be told."""


def _codes(listing: sa.Table, keys: Keys) -> sa.Select[str]:
    return sa.select(listing.c.code).where(listing.c.key.in_(keys))


def tables_of(keys: Keys, connection: sa.Connection, *, unread: bool) -> list[str]:
    """The tables it has ever joined, the latest first. The `unread` have a book that is behind."""
    own = tables.c.code.in_(_codes(members, keys).union(_codes(players, keys)))
    query = sa.select(tables.c.code).outerjoin(books).where(own).order_by(tables.c.used_at.desc())
    behind = books.c.version.is_distinct_from(tables.c.version)
    return list(connection.scalars(query.where(behind) if unread else query))


def _in_record(keys: Keys, *columns: Any) -> sa.Select[Any]:
    """A query over the games in a record, which leaves out those removed from a book."""
    query = sa.select(*columns).select_from(player_games.join(book_games))
    return query.where(_figures.key.in_(keys), _figures.is_own, ~book_games.c.removed)


def counts_of(keys: Keys, connection: sa.Connection) -> Counts:
    sums = (sa.func.coalesce(sa.func.sum(_figures[name]), 0) for name in Counts._fields[1:])
    return Counts._make(connection.execute(_in_record(keys, sa.func.count(), *sums)).one())


def finished_of(keys: Keys, connection: sa.Connection) -> list[Finished]:
    """The earliest first."""
    query = _in_record(keys, *(_figures[name] for name in Finished._fields))
    query = query.where(_figures.rival.is_not(None)).order_by(_figures.at, _figures.number)
    return [*map(Finished._make, connection.execute(query).all())]


def compared_of(keys: Keys, game: str, connection: sa.Connection) -> list[ComparedGame]:
    """As many of a card game's latest games as a level goes by, the latest first."""
    query = _in_record(keys, _figures.compared).where(_figures.game == game, _figures.graded > 0)
    found, hands = [], 0.0
    with connection.execute(query.order_by(*_NEWEST).limit(LATEST_HANDS)) as rows:
        for (body,) in rows:
            try:
                found.append(_read_game(body))
            except ValueError:
                raise UnsoundRowError from None
            if (hands := hands + found[-1].hands) >= LATEST_HANDS:
                break
    return found


def newest(
    keys: Keys, connection: sa.Connection, *wanted: sa.ColumnElement[bool], skip: int = 0, most: int
) -> list[OwnGame]:
    query = _in_record(keys, _figures.code, book_games.c.body).where(*wanted)
    return _own_games(keys, query.order_by(*_NEWEST).offset(skip).limit(most), connection)


def record_page(skip: int, most: int, keys: Keys, connection: sa.Connection) -> RecordPage:
    counts = counts_of(keys, connection)
    games = newest(keys, connection, skip=skip, most=most) if skip < counts.games else []
    compared = {game: compared_of(keys, game, connection) for game in VARIANTS}
    joined = set(connection.scalars(_codes(members, keys)))
    return RecordPage(counts, compared, finished_of(keys, connection), games, joined)


def practice_page(keys: Keys, connection: sa.Connection) -> tuple[Counts, list[str]]:
    """The counts, and the rules by which each card game was last played, as links' queries."""
    chosen = ~book_games.c.body.contains('"daily":true')  # today's deal has rules of its own
    found = (newest(keys, connection, _figures.game == game, chosen, most=1) for game in VARIANTS)
    return counts_of(keys, connection), [one.summary.rules for latest in found for one in latest]


def _own_games(keys: Keys, query: sa.Select[Any], connection: sa.Connection) -> list[OwnGame]:
    """Read the games that a query selects, as codes and summaries."""
    if not (rows := connection.execute(query).all()):
        return []
    codes, been = {row.code for row in rows}, defaultdict[str, dict[int, int]](dict)
    own = players.select().where(players.c.key.in_(keys), players.c.code.in_(codes))
    for row in connection.execute(own):
        been[row.code][row.member] = row.since
    joined = set(connection.scalars(_codes(members, keys).where(members.c.code.in_(codes))))
    return [
        OwnGame(row.code, row.code in joined, been[row.code], summary)
        for row, summary in zip(rows, summaries(row.body for row in rows), strict=True)
    ]


@cache
def _between(part: sa.Table) -> sa.Select[Any]:
    """A query for a part's rows in one game. Building it costs more than running it."""
    seated = sa.select(players.c.member).filter_by(code=sa.bindparam("code"))
    query = part.select().filter_by(code=sa.bindparam("code")).where(part.c.member.in_(seated))
    in_game = part.c.version.between(sa.bindparam("a"), sa.bindparam("b"))
    return query.where(in_game).order_by(*part.primary_key)


def _rows_for(game: OwnGame, part: sa.Table, connection: sa.Connection) -> dict[HandId, list[Any]]:
    """A part's rows for each own hand of a game, newest first. One taken back is not among them."""
    found = {hand: list[Any]() for hand, _, _ in reversed([*game.hands()])}
    first, last = game.summary.versions
    for row in connection.execute(_between(part), {"code": game.code, "a": first, "b": last}):
        found.get(HandId(row.code, row.member, row.version), []).append(row)
    return found


def _graded_in(game: OwnGame, connection: sa.Connection) -> dict[HandId, ComparedHand]:
    """A hand whose row cannot be read, or is 0.2.0's, is left out, and so gone over again."""
    found: dict[HandId, ComparedHand] = {}
    for hand, rows in _rows_for(game, graded_hands, connection).items():
        for row in rows:
            with suppress(ValueError):
                found[hand] = _read_hand(row.body)
    return found


def _mistakes_in(games: Iterable[OwnGame], connection: sa.Connection) -> list[Mistake]:
    return [
        Mistake(
            (game.code, game.summary.number), hand, r.token, r.body, r.missed_at, r.solved, faces
        )
        for game in games
        for faces in [game.summary.faces]
        for hand, rows in _rows_for(game, mistakes, connection).items()
        for r in rows
    ]


def games_without_figures(keys: Keys, connection: sa.Connection) -> list[GameId]:
    """The games that are new or changed, since a book's row takes its figures with it."""
    its = (_figures[name] == book_games.c[name] for name in ("code", "pad", "number"))
    query = sa.select(book_games.c.code, book_games.c.number).filter_by(pad="")
    # A table that is being restored may not have its grades yet.
    query = query.join_from(book_games, tables).where(tables.c.stage != RESTORING)
    query = query.join_from(tables, players).where(players.c.key.in_(keys))
    missing = ~sa.exists().where(*its, _figures.key == players.c.key)
    return [(code, number) for code, number in connection.execute(query.where(missing).distinct())]


def save_figures(keys: Keys, games: Sequence[GameId], connection: sa.Connection) -> None:
    """Work out some games' figures afresh."""
    codes, numbers = zip(*games, strict=True)

    def among(part: sa.Table) -> sa.ColumnElement[bool]:
        by_index = part.c.code.in_(codes) & (part.c.pad == "") & part.c.number.in_(numbers)
        return by_index & sa.tuple_(part.c.code, part.c.number).in_(games)

    query = sa.select(book_games.c.code, book_games.c.body).where(among(book_games))
    for one in keys:
        its_own = query.where(book_games.c.code.in_(_codes(players, [one])))
        if found := _own_games([one], its_own.with_for_update(), connection):
            connection.execute(player_games.delete().filter_by(key=one).where(among(player_games)))
            rows = [{"key": one} | _figures_of(game, connection) for game in found]
            connection.execute(player_games.insert(), rows)


def _figures_of(game: OwnGame, connection: sa.Connection) -> dict[str, object]:
    graded, result = _graded_in(game, connection), game.result
    made, (peak, peak_hand) = _mistakes_in([game], connection), game.peak
    missed = [one.missed_at for one in made if not one.solved]
    return {
        "code": game.code,
        "pad": "",
        "number": game.summary.number,
        "at": game.summary.at,
        "game": game.summary.game,
        "first_version": game.summary.versions[0],
        "last_version": game.summary.versions[1],
        "is_own": game.is_own,
        "rival": result.rival if result else None,
        "won": result.won if result else 0,
        "peak": peak,
        "peak_hand": peak_hand,
        "graded": len(graded),
        "ungraded": len([*game.hands()]) - len(graded),
        "unsolved": len(missed),
        "solved": len(made) - len(missed),
        "has_new_mistake": None in missed,
        "missed_at": min((at for at in missed if at is not None), default=None),
        "compared": json.dumps(game.compared(graded)),
    }


def grading_batch(
    keys: Keys, connection: sa.Connection, most: int
) -> tuple[OwnGame, dict[HandId, int]] | None:
    """The newest game with hands still to grade, and the last few of those with their numbers."""
    for game in newest(keys, connection, _figures.ungraded > 0, most=1):
        graded = _graded_in(game, connection)
        hands = [(hand, number) for hand, number, _ in game.hands() if hand not in graded]
        if hands:  # or another page has just done them
            return game, dict(hands[::-1][:most])
    return None


def save_graded(
    keys: Keys,
    number: int,
    hand: HandId,
    compared: ComparedHand,
    positions: Iterable[StoredHand],
    connection: sa.Connection,
) -> None:
    """Keep what the coach found in a hand of the game with this number."""
    TABLES.lock(hand.code, connection)
    where = hand._asdict()
    wanted = players.select().filter_by(code=hand.code, member=hand.member)
    if not connection.execute(
        wanted.where(players.c.key.in_(keys), players.c.since < hand.version)
    ).first():
        return  # the record has been removed meanwhile
    connection.execute(graded_hands.delete().filter_by(**where))
    connection.execute(graded_hands.insert(), where | {"body": json.dumps(compared)})
    # A hand that is gone over again keeps its positions, with the answers that they have had.
    is_kept = connection.execute(mistakes.select().filter_by(**where)).first()
    for position in () if is_kept else positions:
        row = {"token": new_code(), "body": position.model_dump_json(), "solved": False}
        connection.execute(mistakes.insert(), where | row)
    save_figures(keys, [(hand.code, number)], connection)


def next_mistake(keys: Keys, connection: sa.Connection) -> Mistake | None:
    """The one to ask next, which is in the newest game with a new one, or was missed first."""
    missed = _in_record(keys, _figures.code, book_games.c.body).where(_figures.missed_at > 0)
    games = newest(keys, connection, _figures.has_new_mistake, most=1)
    games += _own_games(keys, missed.order_by(_figures.missed_at).limit(1), connection)
    return next_of((one for one in _mistakes_in(games, connection) if not one.solved), time.time())


def find_mistake(token: str, keys: Keys, connection: sa.Connection) -> Mistake | None:
    if not is_code(token):  # PostgreSQL would refuse some text
        return None
    query = sa.select(mistakes.c.code, mistakes.c.version).where(_is_own(mistakes, keys))
    if (row := connection.execute(query.where(mistakes.c.token == token)).first()) is None:
        return None
    holds = sa.literal(row.version).between(_figures.first_version, _figures.last_version)
    games = newest(keys, connection, _figures.code == row.code, holds, most=1)
    return next((one for one in _mistakes_in(games, connection) if one.token == token), None)


def answer(keys: Keys, mistake: Mistake, right: bool, connection: sa.Connection) -> None:
    values = {"solved": True} if right else {"solved": False, "missed_at": time.time()}
    own = mistakes.update().filter_by(**mistake.hand._asdict(), token=mistake.token)
    connection.execute(own.values(values))
    save_figures(keys, [mistake.game], connection)


def _is_own(part: sa.Table, keys: Keys) -> sa.ColumnElement[bool]:
    own = sa.select(players.c.code, players.c.member).where(players.c.key.in_(keys))
    return sa.tuple_(part.c.code, part.c.member).in_(own)


def remove(keys: Keys, connection: sa.Connection) -> None:
    """Start a record afresh. The games stay in their tables' books."""
    for part in (graded_hands, mistakes):
        connection.execute(part.delete().where(_is_own(part, keys)))
    version = sa.select(tables.c.version).where(tables.c.code == players.c.code).scalar_subquery()
    connection.execute(players.update().where(players.c.key.in_(keys)).values(since=version))
    connection.execute(player_games.delete().where(_figures.key.in_(keys)))
