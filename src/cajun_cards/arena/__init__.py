"""Matches between bots, on duplicate deals and with error bars. Nothing here prints."""

from collections.abc import Callable, Sequence
from os import PathLike
from typing import TypeVar

from cajun_cards.arena.entrants import Factory
from cajun_cards.arena.errors import BotError
from cajun_cards.arena.league import League, Standings
from cajun_cards.arena.match import Match
from cajun_cards.arena.plan import DEFAULT_GAMES, make_plan
from cajun_cards.arena.report import ArenaReport
from cajun_cards.engine.house_rules import Value

__all__ = ["ArenaReport", "BotError", "run_arena", "run_league"]

T = TypeVar("T")


def run_arena(
    preset: str,
    bots: Sequence[str | Factory],
    *,
    games: int = DEFAULT_GAMES,
    hands: int | None = None,
    seed: int | None = None,
    effort: float = 1.0,
    jobs: int | None = None,
    records: str | PathLike[str] | None = None,
    **house_rules: Value,
) -> ArenaReport:
    """Measure the first of `bots` against the others, on duplicate deals.

    A bot is a level, "LEVEL@EFFORT", "ismcts", "module:factory", or a function from a seed to a
    bot. `games` is rounded up to whole groups. Without `jobs`, joblib's `parallel_config` is in
    charge, or else all cores are used. `records` is a folder in which to save every game.

    A bot that fails raises a `BotError`. A `KeyboardInterrupt` carries what was known as `report`.
    """
    plan = make_plan(preset, bots, house_rules | {"hands": hands}, games, seed, effort)
    match = Match(plan, jobs, records)
    return _played(match.play, match.report)


def run_league(
    preset: str,
    bots: Sequence[str | Factory],
    *,
    games: int = DEFAULT_GAMES,
    hands: int | None = None,
    seed: int | None = None,
    effort: float = 1.0,
    jobs: int | None = None,
    **house_rules: Value,
) -> Standings:
    """Rate `bots` by a round robin of `games` for each pair. The rest is as for `run_arena`."""
    league = League(preset, bots, house_rules | {"hands": hands}, games, seed, effort, jobs)
    return _played(league.play, league.standings)


def _played(play: Callable[[], None], report: Callable[[], T]) -> T:
    try:
        play()
    except KeyboardInterrupt as interrupt:
        # Not swallowed: Ctrl-C must also stop a loop that runs one match after another.
        vars(interrupt)["report"] = report()
        raise
    return report()
