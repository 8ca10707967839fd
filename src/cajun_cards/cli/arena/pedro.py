"""Pedro's part of a match's report."""

from collections.abc import Iterator

from rich.console import RenderableType

from cajun_cards.arena.figures import Figures
from cajun_cards.arena.pedro import PedroBotFigures, PedroPlayFigures
from cajun_cards.cli.arena.layout import (
    SHARE,
    bots_table,
    headline,
    play_summary,
    share_of,
    shown,
    table,
    with_interval,
)

_POINTS, _UNIT = "+.2f", "points a hand"


def section(figures: Figures[PedroBotFigures, PedroPlayFigures]) -> Iterator[RenderableType]:
    play = figures["play"]
    yield headline(figures, SHARE, "of games")
    yield from (f"Its margin: {with_interval(figures['margin'], _POINTS, _UNIT)}", "")
    yield bots_table(
        figures["bots"],
        "Games won",
        SHARE,
        {"Won the bid": lambda bot: bot["bid_rate"], "Made it": lambda bot: bot["made_rate"]},
    )
    rows = [
        ("Reached the target", share_of(play["reached_target_rate"], "games")),
        ("Tied", share_of(play["tie_rate"], "games")),
        ("Bid made", share_of(play["made_rate"], "hands")),
        ("Bid 14-28", share_of(play["fourteen_28_rate"], "hands")),
    ]
    yield from play_summary(play, rows, _POINTS, _UNIT)
    bids = [
        (
            label,
            f"{bid['hands']:,}",
            shown(bid["hands"] / figures["hands"], SHARE),
            shown(bid["made"] / bid["hands"], SHARE),
        )
        for label, bid in play["bids"].items()
    ]
    yield from ("", table(("Winning bid", "Hands", "Share", "Made"), bids))
