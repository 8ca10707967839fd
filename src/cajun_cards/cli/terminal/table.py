"""The table as one seat sees it: the stakes, then a column for each player."""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from cajun_cards.cli.terminal.card_art import inked, small_face
from cajun_cards.engine.events import Played, TrickWon
from cajun_cards.engine.view import View
from cajun_cards.games.bourre.view import BourreView
from cajun_cards.games.pedro.scoring import team_of
from cajun_cards.games.pedro.view import PedroView
from cajun_cards.text.narration import Narrator, counted, symbols
from cajun_cards.text.rulebook import title_of

_ROOM = 76
"""Columns inside the frame, on the narrowest screen that we design for."""


def heading(view: View) -> str:
    limit = f" of {view.rules.hands}" if view.rules.hands else ""
    return f"{title_of(view.rules)} · hand {view.hand_number}{limit}"


def framed(title: str, *parts: RenderableType, footer: str = "") -> Panel:
    return Panel(
        Group(*parts),
        title=Text(title, "heading"),
        subtitle=Text(footer) if footer else None,
        border_style="felt",
    )


def table(
    view: View, narrator: Narrator, finished: TrickWon | None = None, footer: str = ""
) -> Panel:
    """The table with the trick being played, or with a `finished` one still lying on it."""
    plays, best = (finished.plays, finished.seat) if finished else (view.trick, view.winning)
    seats = Table.grid(expand=True)
    columns = []
    for seat in range(view.rules.players):
        seats.add_column(justify="center", ratio=1, no_wrap=True)
        name = Text(narrator.who(seat), "bold")
        if seat == view.turn and not finished:
            name = Text(f"►{name}", "key")
        mark = ("won" if finished else "winning") if seat == best else ""
        columns.append(
            [
                name,
                Text(_standing(view, seat)),
                *_place(view, seat, plays),
                Text(mark, "heading") if mark else Text(_progress(view, seat)),
            ]
        )
    for row in zip(*columns, strict=True):
        seats.add_row(*row)
    stakes = [inked(line) for line in _stakes(view, narrator)]
    for line in stakes:
        line.justify = "center"
    return framed(heading(view), *stakes, "", seats, footer=footer)


def _stakes(view: View, narrator: Narrator) -> list[str]:
    trump = f"Trump {view.trump.symbol} {view.trump.word}" if view.trump else "No trump yet"
    dealer = f"{narrator.who(view.dealer)} dealt"
    if isinstance(view, BourreView):
        turned = f" ({view.turned.symbol} turned)" if view.turned else ""
        facts = [trump + turned, f"Pot {view.pot:,}", f"A bourré costs {view.penalty:,}"]
        widow = [f"The widow is for sale at {view.rules.widow_price:,}"] * view.widow_for_sale
        return [" · ".join(facts), " · ".join([dealer, *widow])]
    assert isinstance(view, PedroView)
    facts = [trump, dealer]
    if view.bid and view.bidder is not None:
        facts.insert(1, f"{narrator.who(view.bidder)} bid {view.bid.label}")
    if view.buried:
        facts.append(f"Buried {symbols(view.buried)}")
    scores = [f"{narrator.team(team)}: {score}" for team, score in enumerate(view.scores)]
    return [" · ".join(facts), " · ".join([*scores, f"Game is {view.rules.target}"])]


def _standing(view: View, seat: int) -> str:
    if isinstance(view, PedroView):
        if view.phase == "play" or view.tricks:
            return f"team took {view.points[team_of(seat)]}"
        return "your partner" if view.seat == (seat + 2) % 4 else ""
    crowded = (len(counted(max(view.scores), "chip")) + 2) * view.rules.players > _ROOM
    return f"{view.scores[seat]:,}" if crowded else counted(view.scores[seat], "chip")


def _place(view: View, seat: int, plays: Sequence[Played]) -> list[Text]:
    """The three lines in front of a seat: its card, or else what it last said."""
    for play in plays:
        if play.seat == seat:
            return small_face(play.card, view)
    word = _said(view, seat)
    return [Text(), Text(word, "dim" if word in ("passed", "out") else ""), Text()]


def _said(view: View, seat: int) -> str:
    if isinstance(view, BourreView):
        if seat not in view.dealt_in:
            return "out"
        if seat in view.passed:
            return "passed"
        return "stayed" if seat in view.stayed and view.phase in ("declare", "draw") else ""
    assert isinstance(view, PedroView)
    bids = dict(view.bids)
    if view.trump or seat not in bids:
        return ""
    bid = bids[seat]
    return f"bid {bid.label}" if bid else "passed"


def _progress(view: View, seat: int) -> str:
    drawn = view.drawn[seat]
    if isinstance(view, BourreView) and view.tricks and seat in view.stayed:
        return counted(view.tricks_won[seat], "trick")
    return "" if drawn is None else f"drew {drawn}"
