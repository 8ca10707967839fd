"""What the book's pages and practice want from a stored game. The worker process can do each."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cajun_cards.book.hands import StoredHand
from cajun_cards.engine.errors import CardsError
from cajun_cards.engine.game import Game
from cajun_cards.engine.moves import Move
from cajun_cards.server.coach_pool import wait_until_warm
from cajun_cards.storage.replay import Fault, Row, replayed
from cajun_cards.table.state import Table
from cajun_cards.text.named_games import NamedGame
from cajun_cards.text.narration import Narrator
from cajun_cards.text.results import SheetLine, share_out_of, sheet_line

if TYPE_CHECKING:  # only the worker pays for loading Numba
    from cajun_cards.coach.grades import Decision
    from cajun_cards.practice.mistakes import Graded


class BadGameError(CardsError):
    """A stored game that no longer replays."""


def _replayed(rows: Sequence[Row]) -> tuple[Table, Game]:
    table = replayed("", rows)
    if isinstance(table, Fault) or table.game is None:
        raise BadGameError
    return table, table.game


def sheet(rows: Sequence[Row]) -> list[SheetLine]:
    table, game = _replayed(rows)
    narrator, last = Narrator(game.rules, table.names), share_out_of(game)
    return [*(sheet_line(line, narrator) for line in game.sheet), *filter(None, [last])]


def last_hand(rows: Sequence[Row]) -> StoredHand:
    """The one that the last of the rows finished."""
    table, game = _replayed(rows)
    if game.latest is None or game.latest.result is None:
        raise BadGameError
    return StoredHand.of(NamedGame(game.rules, table.rules_name), table.names, game.latest)


def grade(rows: Sequence[Row], hands: Sequence[tuple[int, int]]) -> "list[Graded]":
    """Each is a hand's number and a member."""
    from cajun_cards.practice.mistakes import grade_hand

    table, game = _replayed(rows)
    wait_until_warm(game.rules.game)
    return [grade_hand(table, number, member) for number, member in hands]


def judge(position: StoredHand, move: str) -> "Decision":
    """Grade a move, in place of a position's last."""
    from cajun_cards.coach.grades import grade_move

    wait_until_warm(position.rules.game)
    view = position.last_view()
    return grade_move(view, Move.parse(move), len(position.moves), effort=1.0)


def drill_seed(game: NamedGame, kind: str, first: int) -> int | None:
    from cajun_cards.practice import drills

    wait_until_warm(game.rules.game)
    return drills.clear_seed(game, kind, first)


def drill(game: NamedGame, kind: str, seed: int) -> StoredHand | None:
    from cajun_cards.practice import drills

    return drills.position(game, kind, seed)
