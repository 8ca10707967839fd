"""The coach's words, laid out for the terminal: a hand's review, and a game's summary."""

from collections.abc import Iterator, Sequence, Set

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from cajun_cards.cli.terminal import scores
from cajun_cards.cli.terminal.card_art import colored
from cajun_cards.cli.terminal.layout import columns, framed
from cajun_cards.coach import Advice, Decision
from cajun_cards.coach.luck import SHUFFLE, Luck
from cajun_cards.coach.replay import finished_hands, positions
from cajun_cards.coach.reviews import costliest, decisions_in, finest
from cajun_cards.engine.game import Game, HandLog
from cajun_cards.engine.hand import Hand
from cajun_cards.games.registry import variant_of
from cajun_cards.text.card_order import laid_down
from cajun_cards.text.knowledge import knowledge
from cajun_cards.text.move_text import done, to_do
from cajun_cards.text.narration import Narrator, sentences, symbols
from cajun_cards.text.results import ending_of, share_out_of

_BARS = "▁▂▃▄▅▆▇█"
_CHART_WIDTH = 44


def whole_hint(advice: Advice) -> RenderableType:
    """A hint, with its arithmetic and the other moves."""
    return framed("The coach says", colored(str(advice)), *_more(advice))


def _more(advice: Advice) -> Iterator[RenderableType]:
    for paragraph in advice.details.splitlines():
        yield from ("", colored(paragraph))
    for at, other in enumerate(advice.others):
        if at < 2:
            yield from ("", Text("The rest" if at else "Next best", "heading"))
        words = sentences(other.verdict, "" if at else other.numbers)
        yield Text.assemble(colored(f"{to_do(other.moves)}. ", "bold"), colored(words))


def last_hand(game: Game, seats: Set[int], narrator: Narrator) -> RenderableType:
    log = finished_hands(game)[-1]
    own = [one for one in decisions_in(game.rules, log) if one.seat in seats]
    return hand_review(log, own, narrator)


def hand_review(
    log: HandLog, decisions: Sequence[Decision], narrator: Narrator, *, every: bool = False
) -> RenderableType:
    """The costliest decisions and the finest or, with `every`, each one and what its seat knew."""
    faults = costliest(decisions)
    shown = {
        one.number: one for one in (decisions if every else [*faults, finest(decisions)]) if one
    }
    parts = {}
    for number, (hand, _) in enumerate(positions(narrator.rules, log), 1):
        if number in shown:
            parts[number] = Group(*_decision(hand, shown[number], narrator, knew=every))
    panels = [framed(f"Hand {log.opening.number}, move {n}", parts[n]) for n in shown]
    nothing = "The coach finds nothing to fault." if decisions else "There was nothing to decide."
    view = hand.view(None)
    ending = [Text(f"  {ending_of(view, narrator)}", "bold")] if hand.game_over else []
    return Group(scores.result(view, narrator), *ending, *panels, *[f"  {nothing}"] * (not faults))


def _decision(
    hand: Hand, decision: Decision, narrator: Narrator, *, knew: bool
) -> Iterator[RenderableType]:
    view = hand.view(decision.seat)
    cards = _grid()
    for seat in range(view.rules.players):
        if held := laid_down(hand.view(seat)):
            played = symbols(play.card for play in view.trick if play.seat == seat)
            name = Text(narrator.who(seat), "bold" if seat == decision.seat else "")
            cards.add_row(name, colored(symbols(held) + f"   (played {played})" * bool(played)))
    if view.trump is not None:
        yield f"{view.trump.word.title()} are trump."
    yield from (cards, "")
    headline = colored(f"{narrator.who(decision.seat)} {done(*decision.moves)}. ", "bold")
    yield Text.assemble(headline, (decision.verdict, "loss" if decision.is_blamed else ""))
    if decision.grade != "best" and decision.numbers:
        yield colored(f"As played: {decision.numbers}")
    yield colored(f"The coach: {decision.advice}")
    if knew:
        known = _grid()
        for heading, words in knowledge(view, narrator).items():
            known.add_row(heading, colored(words))
        yield from ("", Text(f"All that {narrator.who(decision.seat)} knew", "heading"), known)


def summary(
    game: Game,
    luck: Sequence[Luck],
    decisions: Sequence[Decision],
    narrator: Narrator,
    seats: Set[int],
) -> RenderableType:
    """The whole game's luck and skill. How often their cards come is said for `seats`."""
    unit = variant_of(narrator.rules).unit
    rows = columns(("", "Cards"), (*map(str.capitalize, luck[0].dealt), "Play cost"))
    for seat, own in enumerate(luck):
        dealt = (f"{count} ({own.average[name]:.1f})" for name, count in own.dealt.items())
        cost = sum(one.loss for one in decisions if one.seat == seat)
        rows.add_row(narrator.who(seat), own.verdict, *dealt, f"{cost:,.1f}")
    note = f"The average is in brackets. Play cost is the {unit}s that slips and mistakes lost."
    odds = (f"{narrator.who(seat)}: {luck[seat].how_often}" for seat in sorted(seats))
    fairness = Text("\n".join([*odds, SHUFFLE]))
    return framed("Luck and skill", _chart(game, narrator), "", rows, Text(note, "dim"), fairness)


def _chart(game: Game, narrator: Narrator) -> Table:
    """A bar for each side's score after each hand and any share-out, all on one scale."""
    sheet = [line.balances for line in game.sheet] + [game.balances] * bool(share_out_of(game))
    every = -(-len(sheet) // _CHART_WIDTH)
    lines = sheet[::-every][::-1]
    low, high = (limit(score for line in lines for score in line) for limit in (min, max))
    chart = _grid()
    chart.add_column(justify="right")
    for side, name in enumerate(narrator.sides):
        heights = ((line[side] - low) / (high - low or 1) for line in lines)
        bars = "".join(_BARS[round(height * (len(_BARS) - 1))] for height in heights)
        chart.add_row(name, Text(bars, "felt"), f"{sheet[-1][side]:,}")
    return chart


def _grid() -> Table:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(overflow="fold", max_width=24)
    grid.add_column(overflow="fold")
    return grid
