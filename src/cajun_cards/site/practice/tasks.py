"""The coach's work for practice, which a host may run in another process."""

from functools import lru_cache
from typing import TYPE_CHECKING

from cajun_cards.book.hands import StoredHand
from cajun_cards.engine.moves import Move
from cajun_cards.site.host import require_warm
from cajun_cards.text.named_games import NamedGame

if TYPE_CHECKING:  # only the worker pays for loading Numba
    from cajun_cards.coach.grades import Decision


@lru_cache(maxsize=32)
def judge(stored: str, step: tuple[Move, ...]) -> "Decision":
    """Grade a step, in place of a stored position's last. An answer is counted, and then shown."""
    from cajun_cards.coach.grades import grade_move

    position = StoredHand.model_validate_json(stored)
    require_warm(position.rules.game)
    return grade_move(position.last_view(), step, len(position.moves), effort=1.0)


def drill_seed(game: NamedGame, kind: str, first: int) -> int | None:
    from cajun_cards.practice import drills

    require_warm(game.rules.game)
    return drills.clear_seed(game, kind, first)


def drill(game: NamedGame, kind: str, seed: int) -> StoredHand | None:
    from cajun_cards.practice import drills

    return drills.position(game, kind, seed)
