"""The grading of a player's hands, which a host may run in another process."""

from collections.abc import Sequence

from cajun_cards.book.hands import StoredHand
from cajun_cards.practice.levels import ComparedHand
from cajun_cards.site.book.tasks import replay_game
from cajun_cards.site.host import require_warm
from cajun_cards.storage.replay import Row
from cajun_cards.table.entries import read_entry


def grade(
    rows: Sequence[Row], hands: Sequence[tuple[int, int]]
) -> list[tuple[ComparedHand, list[StoredHand]]]:
    """Grade some of a game's hands, each given as its number and a member."""
    # Only the worker pays for loading Numba.
    from cajun_cards.practice.comparing import compare
    from cajun_cards.practice.first_tries import FirstTries
    from cajun_cards.practice.mistakes import mistakes_in

    table, game = replay_game(rows)
    require_warm(game.rules.game)
    tries = FirstTries((version, read_entry(body)) for version, _, body in rows)
    return [(compare(tries.of(*hand)), mistakes_in(table, *hand)) for hand in hands]
