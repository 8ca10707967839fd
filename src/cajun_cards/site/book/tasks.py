"""What the book's pages and practice want from a stored game. The worker process can do each."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cajun_cards.book.hands import StoredHand
from cajun_cards.engine.errors import CardsError
from cajun_cards.engine.game import Game
from cajun_cards.storage.replay import Fault, Row, replayed
from cajun_cards.table.state import Table
from cajun_cards.text.named_games import NamedGame
from cajun_cards.text.per_game import narrator_for, sheet_line
from cajun_cards.text.results import SheetLine, share_out_of

if TYPE_CHECKING:  # only the worker pays for loading Numba
    pass


class BadGameError(CardsError):
    """A stored game that no longer replays."""


def replay_game(rows: Sequence[Row]) -> tuple[Table, Game]:
    table = replayed("", rows)
    if isinstance(table, Fault) or table.game is None:
        raise BadGameError
    return table, table.game


def sheet(rows: Sequence[Row]) -> list[SheetLine]:
    table, game = replay_game(rows)
    narrator, last = narrator_for(game.rules, table.names), share_out_of(game)
    return [*(sheet_line(line, narrator) for line in game.sheet), *filter(None, [last])]


def last_hand(rows: Sequence[Row]) -> StoredHand:
    """The one that the last of the rows finished."""
    table, game = replay_game(rows)
    if game.latest is None or game.latest.result is None:
        raise BadGameError
    return StoredHand.of(NamedGame(game.rules, table.rules_name), table.names, game.latest)
