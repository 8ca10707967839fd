"""A league's standings, laid out for reading."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from cajun_cards.arena.league import League
from cajun_cards.cli.arena.layout import SHARE, figure_cells, table
from cajun_cards.cli.terminal.streams import printable
from cajun_cards.text.narration import counted
from cajun_cards.text.rulebook import title_of

_MEASURES = {"win_share": ("Games won", SHARE), "antes_per_hand": ("Antes a hand", "+.3f")}


def league_page(league: League) -> Iterator[RenderableType]:
    standings, rules = league.standings(), league.plan.rules
    yield Text(f"{title_of(rules)}, {rules.players} players, seed {standings['seed']}", "heading")
    if not standings["complete"]:
        yield Text(f"Interrupted after {standings['games']:,} of {league.games:,} games.", "notice")
    if not standings["games"]:
        return
    yield (
        f"{counted(standings['games'], 'game')}, in {counted(standings['rounds'], 'round')} on "
        f"the same decks, in {standings['seconds']:.1f} s."
    )
    ratings = [(printable(one["name"]), *figure_cells(one, "+.0f")) for one in standings["ratings"]]
    yield from ("", table(("Bot", "Rating", "95% interval"), ratings))
    measure, form = _MEASURES[standings["measure"]]
    meetings = [
        (printable(f"{one['bot']} against {one['against']}"), *figure_cells(one, form))
        for one in standings["meetings"]
    ]
    yield from ("", table(("Pairing", measure, "95% interval"), meetings))
