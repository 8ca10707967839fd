"""One game in brief: all that a book or a player's record needs, without its cards."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from cajun_cards.book.per_game import FIGURES
from cajun_cards.engine.events import HandEnded
from cajun_cards.table.entries import Stored
from cajun_cards.text.faces import bot_face, face_of


class Player(Stored):
    """Whoever had a seat."""

    person: str
    """Who they are from game to game: see `people`."""
    name: str
    member: int | None = None
    level: str | None = None
    """For a computer player."""
    portrait: str = ""
    """The one that they had chosen at the time."""

    @property
    def face(self) -> str:
        return bot_face(self.name) if self.level else face_of(self.name, self.portrait)


class Side(Stored):
    """A team or a lone player. A pad that is kept by team names no players."""

    name: str
    players: tuple[Player, ...]
    score: int
    won: bool


class HandMark(Stored):
    """A finished hand at a table."""

    version: int
    """Of the entry that finished it. A hand that is taken back and played again has another."""
    at: float
    members: tuple[int, ...]
    """Those who made a move in it themselves."""
    peak: tuple[int, int] | None = None
    """The member with a claim to the game's `Peak` in it, and its size."""


class Peak(Stored):
    """The most of something in one hand, such as the biggest pot."""

    size: int
    player: Player
    hand: int = 0


class Summary(Stored):
    """A game at the table, or on one of its book's pads."""

    pad: str = ""
    number: int
    at: float
    """When it was last played."""
    game: str
    title: str
    rules: str
    """As the query of a link."""
    over: bool = False
    put_away: bool = False
    """Whether a new game took its place before it was over."""
    damaged: bool = False
    retried: bool = False
    """Whether it began in the middle, with cards that had been seen."""
    daily: bool = False
    """Whether it was a try at today's deal, whose cards are not an evening's."""
    hands: int = 0
    sides: tuple[Side, ...] = ()
    verdict: str = ""
    counts: tuple[tuple[Player, dict[str, int]], ...] = ()
    """Each of the game's `Figures`, for whoever sat there at the time."""
    peak: Peak | None = None
    marks: tuple[HandMark, ...] = ()
    versions: tuple[int, int] = (0, 0)
    """Of a table's game, its first and last entries."""

    @property
    def ref(self) -> str:
        """What it goes by in its book."""
        return f"{self.pad}-{self.number}" if self.pad else str(self.number)

    @property
    def is_going_on(self) -> bool:
        return not (self.over or self.put_away or self.damaged)

    @property
    def players(self) -> list[Player]:
        return [player for side in self.sides for player in side.players]

    @property
    def faces(self) -> dict[str, str]:
        """By name."""
        return {player.name: player.face for player in self.players}


Line = tuple[HandEnded, Sequence[Player]]
"""A hand's result, and who was in each seat."""


def counts_in(game: str, lines: Iterable[Line]) -> tuple[tuple[Player, dict[str, int]], ...]:
    counts = defaultdict[Player, Counter[str]](Counter)
    for line, players in lines:
        for seat, figure in FIGURES[game].in_hand(line):
            counts[players[seat]][figure] += 1
    return tuple((player, dict(own)) for player, own in counts.items())


def peak_in(game: str, lines: Iterable[Line]) -> Peak | None:
    """Of equals, the latest."""
    peaks = (
        Peak(size=found[1], player=players[found[0]], hand=line.number)
        for line, players in lines
        if (found := FIGURES[game].peak_of(line))
    )
    return max(peaks, key=lambda peak: (peak.size, peak.hand), default=None)
