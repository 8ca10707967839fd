"""A match's report, laid out for reading."""

from collections.abc import Iterable, Iterator
from typing import Any

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from cajun_cards.arena.figures import BotTiming, Figures
from cajun_cards.arena.plan import Plan
from cajun_cards.cli.arena import bourre, pedro
from cajun_cards.cli.arena.layout import Section, shown, table
from cajun_cards.cli.terminal.streams import printable
from cajun_cards.text.narration import counted
from cajun_cards.text.rulebook import title_of

SECTIONS: dict[str, Section] = {"bourre": bourre.section, "pedro": pedro.section}


def arena_page(figures: Figures[Any, Any], plan: Plan, asked: int) -> Iterator[RenderableType]:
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
    yield from SECTIONS[plan.rules.game](figures)
    yield from ("", Text("Milliseconds a decision", "heading"), _times(figures["timing"]["bots"]))


def _times(bots: Iterable[BotTiming]) -> Table:
    rows = [
        (
            printable(bot["name"]),
            f"{bot['decisions']:,}",
            *(shown(ms, ",.3f") for ms in (bot["ms"]["mean"], bot["ms"]["p95"], bot["ms"]["max"])),
        )
        for bot in bots
    ]
    return table(("Bot", "Decisions", "Mean", "95% within", "Longest"), rows)
