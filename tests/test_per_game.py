"""Each layer's table of parts has every game, since nothing stands in for a missing one."""

from pkgutil import resolve_name

import pytest

from cajun_cards.games.registry import VARIANTS

TABLES = [
    "arena.per_game:MEASURES",
    "ask.per_game:CALLS",
    "book.per_game:FIGURES",
    "bots.beginner:STRATEGIES",
    "bots.exact:CHECKS",
    "bots.expert:SEARCHES",
    "bots.regular:STRATEGIES",
    "bots.sampling.sampler:DETERMINIZERS",
    "bots.strong.per_game:READERS",
    "cli.arena.page:SECTIONS",
    "cli.terminal.per_game:UIS",
    "coach.per_game:COACHES",
    "lessons.per_game:LESSONS",
    "openspiel.per_game:GAMES",
    "pad.per_game:STANDINGS",
    "practice.kinds:DRILLS",
    "site.pad.per_game:HAND_FORMS",
    "site.review.board:CAPTIONS",
    "table.daily_deal:DAILIES",
    "table.frames.hand:LAYOUTS",
    "text.per_game:TEXTS",
]


@pytest.mark.parametrize("table", TABLES)
def test_a_table_has_every_game(table):
    if table.startswith("openspiel"):
        pytest.importorskip("pyspiel")
    assert resolve_name(f"cajun_cards.{table}").keys() == VARIANTS.keys()
