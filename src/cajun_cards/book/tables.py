"""A table's games, read from its log. Reading can stop after any game, and go on from there."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from pydantic import Field

from cajun_cards.book.people import Known, in_seat, with_members
from cajun_cards.book.summary import HandMark, Peak, Player, Side, Summary, counts_in, peak_in
from cajun_cards.engine.errors import RulesError
from cajun_cards.engine.game import Game
from cajun_cards.records import dumps
from cajun_cards.table import entries as log
from cajun_cards.table.entries import Entry, Stored, TableEntry
from cajun_cards.table.errors import BadEntryError
from cajun_cards.table.replay import apply_stored, seats_match
from cajun_cards.table.retry import PLAYER
from cajun_cards.table.state import GAME_KINDS, Table
from cajun_cards.text.named_games import NamedGame
from cajun_cards.text.per_game import narrator_for
from cajun_cards.text.rules_link import query_of

Row = tuple[int, str, str, float]
"""An entry's version, kind, body and time."""

_OF_A_GAME = {kind.model_fields["kind"].default for kind in GAME_KINDS}
_SETTINGS = {
    log.Ruled,
    log.TableNamed,
    log.MembersSet,
    log.Seated,
    log.Leveled,
    log.Dated,
    log.TeamsNamed,
    log.Guarded,
    log.BookSet,
}


class BadLogError(ValueError):
    """A fault outside any one game, past which it is not known who may see the book."""


class Bookmark(Stored):
    """How a table stood at one version, without its game."""

    version: int = 0
    games: int = 0
    """How many had been put away."""
    settings: tuple[TableEntry, ...] = ()
    known: dict[int, Known] = Field(default_factory=dict)

    def table(self) -> Table:
        return Table.replayed("", ((self.version, entry) for entry in self.settings))


class Reading(NamedTuple):
    """What some rows held."""

    settled: Bookmark
    """Where to go on from. The game after it can still change, by a take-back."""
    latest: Bookmark
    games: list[Summary]
    records: dict[int, str]
    """By number, if they were asked for."""


def read(start: Bookmark, rows: Iterable[Row], with_records: bool = False) -> Reading:
    reader, games, records = _Reader(start), [], {}
    for summary, game in reader.games(rows):
        games.append(summary)
        if with_records and game is not None:
            records[summary.number] = dumps(game, finished_only=True)
    return Reading(reader.settled, reader.bookmark(), games, records)


class _Moment(NamedTuple):
    """When something happened, and who was in each seat."""

    version: int
    at: float
    players: tuple[Player, ...]


class _Reader:
    def __init__(self, start: Bookmark) -> None:
        self.settled, self._table = start, start.table()
        self._settings = {type(entry): entry for entry in start.settings}
        self._version, self._games, self._known = start.version, start.games, start.known
        self._begin()

    def _begin(self) -> None:
        self._first, self._damaged = 0, False
        self._last = _Moment(0, 0.0, ())
        self._ends: dict[int, _Moment] = {}
        self._players: tuple[Player, ...] | None = None

    def bookmark(self) -> Bookmark:
        settings = tuple(self._settings.values())
        return Bookmark(
            version=self._version, games=self._games, settings=settings, known=self._known
        )

    def games(self, rows: Iterable[Row]) -> Iterator[tuple[Summary, Game | None]]:
        for version, kind, body, at in rows:
            self._version += 1
            if version != self._version:
                raise BadLogError(f"entry {self._version} is missing")
            if kind == "cleared":
                for summary, game in self._game():
                    yield summary.but(put_away=summary.is_going_on), game
                self._table.replay(version, log.Cleared())
                self._games += 1
                self._begin()
                self.settled = self.bookmark()
            elif kind != "erased" and not (self._damaged and kind in _OF_A_GAME):
                self._take(kind, body, at)
        yield from self._game()

    def _take(self, kind: str, body: str, at: float) -> None:
        try:
            entry = apply_stored(self._table, self._version, kind, body)
            self._note(entry, at)
        except BadEntryError as bad:
            if kind not in _OF_A_GAME:
                raise BadLogError(str(bad)) from None
            self._first, self._damaged = self._first or self._version, True

    def _note(self, entry: Entry, at: float) -> None:
        table = self._table
        if type(entry) in GAME_KINDS and table.game is not None:
            if not isinstance(at, float) or (self._players is None and not seats_match(table)):
                raise BadEntryError(self._version)
            if self._players is None:
                seats = zip(table.seats, table.names, strict=True)
                self._players = tuple(in_seat(seat, name, self._known) for seat, name in seats)
            self._first = self._first or self._version
            self._last = _Moment(self._version, at, self._players)
            if entry.kind == "moved" and table.game.turn is None:
                self._ends[table.game.hand_number] = self._last
        elif isinstance(entry, TableEntry) and type(entry) in _SETTINGS:
            self._settings[type(entry)], self._players = entry, None
            if isinstance(entry, log.MembersSet):
                self._known = with_members(self._known, entry.members)

    def _game(self) -> Iterator[tuple[Summary, Game | None]]:
        if not self._first:
            return
        table, game = self._table, None
        if table.game is not None and not self._damaged:
            with suppress(RulesError):  # a seat with no name, or two with one, is damage
                game = table.game.renamed(player.name for player in self._last.players)
        named = NamedGame(game.rules if game else table.rules, table.rules_name)
        summary = Summary(
            number=self._games + 1,
            at=self._last.at,
            game=named.rules.game,
            title=named.title,
            rules=query_of(named),
            damaged=game is None,
            retried=not self._games and PLAYER in self._known,
            daily=bool(table.date),
            versions=(self._first, max(self._first, self._last.version)),
        )
        yield summary if game is None else self._filled(summary, game), game

    def _filled(self, summary: Summary, game: Game) -> Summary:
        sheet, players = game.sheet, self._last.players
        narrator = narrator_for(game.rules, game.names, None, self._table.teams)
        scores = game.balances if game.over or not sheet else sheet[-1].balances
        winners = () if len(game.winners) == len(players) else game.winners
        sides = (
            Side(
                name=narrator.sides[side],
                players=tuple(players[seat] for seat in seats),
                score=scores[side],
                won=seats[0] in winners,
            )
            for side, seats in enumerate(game.variant.sides(len(players)))
        )
        lines = [(line, self._ends[line.number].players) for line in sheet]
        marks = (
            HandMark(
                version=end.version,
                at=end.at,
                members=tuple(sorted(_members(movers))),
                peak=_claim(peak_in(summary.game, [lines[number - 1]])),
            )
            for number, movers in enumerate(movers_by_hand(self._table)[: len(sheet)], 1)
            for end in [self._ends[number]]
        )
        return summary.but(
            over=game.over,
            hands=len(sheet),
            sides=tuple(sides),
            verdict=narrator.verdict(game.winners) if game.over else "",
            counts=counts_in(summary.game, lines),
            peak=peak_in(summary.game, lines),
            marks=tuple(marks),
        )


def _claim(peak: Peak | None) -> tuple[int, int] | None:
    return None if peak is None or peak.player.member is None else (peak.player.member, peak.size)


def _members(movers: Iterable[int | None]) -> set[int]:
    return {member for member in movers if member is not None}


def movers_by_hand(table: Table) -> list[list[int | None]]:
    """The member who made each move of each hand: None for a bot's, or the table's own."""
    movers = iter(table.steps.movers())
    hands = table.game.history() if table.game else ()
    return [[next(movers) for _ in hand.moves] for hand in hands]
