"""Reading a record from a file."""

from pathlib import Path

from cajun_cards.engine.errors import RecordError
from cajun_cards.engine.game import Game
from cajun_cards.records import loads
from cajun_cards.records.schema import LONGEST
from cajun_cards.storage.files import read_bytes


def read_game(path: Path) -> Game:
    try:
        return loads(read_bytes(path, LONGEST))
    except RecordError as error:
        raise RecordError(f"{path}: {error}") from None
