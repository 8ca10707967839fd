"""The games that are being reviewed, so that a record is sent and replayed only once."""

from hashlib import sha256
from operator import itemgetter

from cachetools import LRUCache

from cajun_cards.engine.errors import CardsError
from cajun_cards.engine.game import Game
from cajun_cards.records import loads

_OVERHEAD = 10_000
"""What any game is charged on top of its record's length, so that short ones are bounded too."""


class ForgottenError(CardsError):
    """A digest whose record is not here. The browser should send the record again."""


class RecordCache:
    """Games by the digests of their records, which only someone who has had the record can know.

    The one that was used longest ago goes first.
    """

    def __init__(self, most_characters: int) -> None:
        self._kept = LRUCache[str, tuple[Game, int]](most_characters, getsizeof=itemgetter(1))

    def add(self, record: str) -> str:
        """Read a record, unless it is here already, and give its digest."""
        digest = sha256(record.encode()).hexdigest()
        if digest not in self._kept:
            self._kept[digest] = (
                loads(record),
                min(len(record) + _OVERHEAD, int(self._kept.maxsize)),
            )
        return digest

    def __getitem__(self, digest: str) -> Game:
        if digest not in self._kept:
            raise ForgottenError("The coach no longer has that record. Send it again.")
        return self._kept[digest][0]
