"""A match's report, laid out for reading."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from cajun_cards.arena.plan import Plan
from cajun_cards.cli.terminal.layout import pairs
from cajun_cards.cli.terminal.streams import printable
from cajun_cards.text.narration import counted
from cajun_cards.text.rulebook import title_of

Figures = Mapping[str, Any]

_SHARE, _ANTES, _POINTS = ".1%", "+.3f", "+.2f"

_BOURRE_RATES = {
    "ended_early_rate": ("Ended early", "games"),
    "stay_rate": ("Stayed", "players dealt in"),
    "bourre_rate": ("Went bourré", "those who stayed"),
    "tie_rate": ("Tied", "hands"),
    "unopposed_rate": ("Won unopposed", "hands"),
    "passed_out_rate": ("Nobody stayed", "hands"),
    "widow_rate": ("Widow bought", "hands"),
}
_PEDRO_RATES = {
    "reached_target_rate": ("Reached the target", "games"),
    "tie_rate": ("Tied", "games"),
    "made_rate": ("Bid made", "hands"),
    "fourteen_28_rate": ("Bid 14-28", "hands"),
}


def arena_page(figures: Figures, plan: Plan, asked: int) -> Iterator[RenderableType]:
    yield Text(f"{title_of(plan.rules)}, {plan.rules.players} players, seed {plan.seed}", "heading")
    if not figures["complete"]:
        yield Text(f"Interrupted after {figures['games']:,} of {plan.games:,} games.", "notice")
    elif asked != plan.games:
        yield f"Rounded up from {counted(asked, 'game')}, to make whole groups."
    if not figures["games"]:
        return
    yield (
        f"{counted(figures['games'], 'game')} and {counted(figures['hands'], 'hand')}, in "
        f"{counted(figures['groups'], 'group')} of {len(plan.lineups)} games on the same decks, "
        f"in {figures['timing']['seconds']:.1f} s."
    )
    yield ""
    yield from _pedro(figures) if plan.rules.game == "pedro" else _bourre(figures)
    yield from ("", Text("Milliseconds a decision", "heading"), _times(figures["timing"]["bots"]))


def _pedro(figures: Figures) -> Iterator[RenderableType]:
    play, name = figures["play"], printable(figures["bots"][0]["name"])
    yield Text(f"{name} won {_estimate(figures, _SHARE, 'of games')}", "bold")
    yield f"Its margin: {_estimate(figures['margin'], _POINTS, 'points a hand')}"
    habits = {"bid_rate": "Won the bid", "made_rate": "Made it"}
    yield from ("", _bots(figures["bots"], "Games won", _SHARE, habits))
    yield from _play(play, _PEDRO_RATES, _estimate(play["dealer_edge"], _POINTS, "points a hand"))
    rows = [
        (
            size,
            f"{bid['hands']:,}",
            f"{bid['hands'] / figures['hands']:.1%}",
            f"{bid['made'] / bid['hands']:.1%}",
        )
        for size, bid in play["bids"].items()
    ]
    yield from ("", _table(("Winning bid", "Hands", "Share", "Made"), rows))


def _bourre(figures: Figures) -> Iterator[RenderableType]:
    play, name = figures["play"], printable(figures["bots"][0]["name"])
    yield Text(f"{name} won {_estimate(figures, _ANTES, 'antes a hand')}", "bold")
    habits = {"stay_rate": "Stayed", "bourre_rate": "Went bourré"}
    yield from ("", _bots(figures["bots"], "Antes a hand", _ANTES, habits))
    pot = "mean {mean:,.1f}, median {median:,.1f}, 95% within {p95:,.1f}, largest {max:,.1f}"
    yield from _play(
        play,
        {key: words for key, words in _BOURRE_RATES.items() if key != "widow_rate" or play[key]},
        _estimate(play["dealer_edge"], _ANTES, "antes a hand"),
        ("Pot, in antes", pot.format_map(play["pot"])),
    )


def _play(
    play: Figures, rates: Mapping[str, tuple[str, str]], edge: str, *more: tuple[str, str]
) -> tuple[RenderableType, ...]:
    rows = [
        ("Hands a game", f"{play['hands_per_game']:.1f}"),
        *((label, f"{_shown(play[key], _SHARE)} of {of}") for key, (label, of) in rates.items()),
        *more,
        ("Dealer's edge", edge),
    ]
    return "", Text("How the game plays", "heading"), pairs(rows)


def _bots(bots: Iterable[Figures], measure: str, form: str, habits: Mapping[str, str]) -> Table:
    rows = [
        (
            printable(bot["name"]),
            _shown(bot["mean"], form),
            "-" if bot["low"] is None else _range(bot, form),
            *(_shown(bot[key], _SHARE) for key in habits),
        )
        for bot in bots
    ]
    return _table(("Bot", measure, "95% interval", *habits.values()), rows)


def _times(bots: Iterable[Figures]) -> Table:
    rows = [
        (
            printable(bot["name"]),
            f"{bot['decisions']:,}",
            *(_shown(bot["ms"][key], ",.3f") for key in ("mean", "p95", "max")),
        )
        for bot in bots
    ]
    return _table(("Bot", "Decisions", "Mean", "95% within", "Longest"), rows)


def _table(headings: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> Table:
    table = Table(box=None)
    table.add_column(headings[0], style="key", overflow="fold")
    for heading in headings[1:]:
        table.add_column(heading, justify="right", no_wrap=True)
    for row in rows:
        table.add_row(*row)
    return table


def _estimate(estimate: Figures, form: str, unit: str) -> str:
    known = estimate["low"] is not None
    interval = f"95% interval {_range(estimate, form)}" if known else "one group gives no interval"
    return f"{estimate['mean']:{form}} {unit} ({interval})"


def _range(estimate: Figures, form: str) -> str:
    return f"{estimate['low']:{form}} to {estimate['high']:{form}}"


def _shown(figure: float | None, form: str) -> str:
    return "-" if figure is None else format(figure, form)
