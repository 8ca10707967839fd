"""The grading of a player's hands, which a host may run in another process."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cajun_cards.site.book.tasks import replay_game
from cajun_cards.site.host import require_warm
from cajun_cards.storage.replay import Row

if TYPE_CHECKING:  # only the worker pays for loading Numba
    from cajun_cards.practice.mistakes import Graded


def grade(rows: Sequence[Row], hands: Sequence[tuple[int, int]]) -> "list[Graded]":
    """Grade some of a game's hands, each given as its number and a member."""
    from cajun_cards.practice.mistakes import grade_hand

    table, game = replay_game(rows)
    require_warm(game.rules.game)
    return [grade_hand(table, number, member) for number, member in hands]
