"""Bourré's part of a match's report."""

from collections.abc import Iterator

from rich.console import RenderableType

from cajun_cards.arena.bourre import BourreBotFigures, BourrePlayFigures
from cajun_cards.arena.figures import Figures
from cajun_cards.cli.arena.layout import bots_table, headline, play_summary, share_of

_ANTES, _UNIT = "+.3f", "antes a hand"
_POT = "mean {mean:,.1f}, median {median:,.1f}, 95% within {p95:,.1f}, largest {max:,.1f}"


def section(figures: Figures[BourreBotFigures, BourrePlayFigures]) -> Iterator[RenderableType]:
    play = figures["play"]
    yield from (headline(figures, _ANTES, _UNIT), "")
    yield bots_table(
        figures["bots"],
        "Antes a hand",
        _ANTES,
        {"Stayed": lambda bot: bot["stay_rate"], "Went bourré": lambda bot: bot["bourre_rate"]},
    )
    rows = [
        ("Ended early", share_of(play["ended_early_rate"], "games")),
        ("Stayed", share_of(play["stay_rate"], "players dealt in")),
        ("Went bourré", share_of(play["bourre_rate"], "those who stayed")),
        ("Tied", share_of(play["tie_rate"], "hands")),
        ("Won unopposed", share_of(play["unopposed_rate"], "hands")),
        ("Nobody stayed", share_of(play["passed_out_rate"], "hands")),
    ]
    if play["widow_rate"]:
        rows.append(("Widow bought", share_of(play["widow_rate"], "hands")))
    rows.append(("Pot, in antes", _POT.format_map(play["pot"])))
    yield from play_summary(play, rows, _ANTES, _UNIT)
