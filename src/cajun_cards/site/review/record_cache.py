"""The games that are being reviewed, so that a record is sent and replayed only once."""

from hashlib import sha256
from typing import NamedTuple

from cajun_cards.engine.errors import CardsError
from cajun_cards.engine.game import Game
from cajun_cards.records import loads

_OVERHEAD = 10_000
"""What any game is charged on top of its record's length, so that short ones are bounded too."""


class ForgottenError(CardsError):
    """A digest whose record is not here. The browser should send the record again."""


class _Kept(NamedTuple):
    """A game, and what it counts for against the limit."""

    game: Game
    size: int


class RecordCache:
    """Games by the digests of their records, which only someone who has had the record can know.

    The one that was used longest ago goes first.
    """

    def __init__(self, most_characters: int) -> None:
        self._most = most_characters
        self._kept: dict[str, _Kept] = {}

    def add(self, record: str) -> str:
        """Read a record, unless it is here already, and give its digest."""
        digest = sha256(record.encode()).hexdigest()
        if digest not in self._kept:
            new = _Kept(loads(record), len(record) + _OVERHEAD)
            excess = sum(one.size for one in self._kept.values()) + new.size - self._most
            while excess > 0 and self._kept:
                excess -= self._kept.pop(next(iter(self._kept))).size
            self._kept[digest] = new
        return digest

    def __getitem__(self, digest: str) -> Game:
        if digest not in self._kept:
            raise ForgottenError("The coach no longer has that record. Send it again.")
        self._kept[digest] = self._kept.pop(digest)
        return self._kept[digest].game
