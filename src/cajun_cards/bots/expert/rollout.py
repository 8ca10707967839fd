"""Playing a hand out by instinct, for either game's table."""

from collections.abc import Callable
from typing import Any

from cajun_cards.bots.expert.policy import Mind, pick, roll
from cajun_cards.bots.jit import compiled_as

DONE = 3
"""Both games' last phase."""


def player(
    name: str, weigh: Callable[[Any, int, Mind], None], make: Callable[[Any, int], None]
) -> Callable[[Any, Mind], None]:
    """A function that lets instinct finish a hand."""

    @compiled_as(name)
    def play_out(table: Any, mind: Mind) -> None:
        while table.phase != DONE:
            weigh(table, table.held[table.turn], mind)
            table.dice = roll(table.dice)
            make(table, pick(mind, table.dice))

    return play_out
