"""Bourré in the terminal."""

from collections.abc import Sequence

from rich.table import Table
from rich.text import Text

from cajun_cards.cli.terminal.answers import named_cards, numbered, without
from cajun_cards.cli.terminal.game_ui import GameUI, dealer_fact, trump_fact
from cajun_cards.cli.terminal.layout import columns
from cajun_cards.cli.terminal.questions import Question, play_question, trump_question
from cajun_cards.engine.moves import PASS, STAY, WIDOW, Draw, Move
from cajun_cards.games.bourre.events import PotCarried, Settled, TookPot, WentBourre
from cajun_cards.games.bourre.view import BourreView
from cajun_cards.text.bourre.prompts import NAMING_ADVICE, prize
from cajun_cards.text.bourre.results import LESS_DEBT
from cajun_cards.text.bourre.rulebook import declaring_rules, drawing_rules
from cajun_cards.text.narration import Narrator, counted, figure
from cajun_cards.text.results import SheetLine

_KEEP_ALL = ("", "0", "none", "keep", "keep all")
_ROOM = 76
"""Columns inside the frame, on the narrowest screen that we design for."""


class BourreUI(GameUI[BourreView, Settled]):
    """Bourré in the terminal: the pot, staying and the draw."""

    spellings = ("bourre", "bouree", "bourree", "boure")
    settlement = (TookPot, PotCarried, WentBourre)

    def question(self, view: BourreView) -> Question:
        phases = {"trump": _trump, "declare": _declare, "draw": _draw}
        return phases.get(view.phase, play_question)(view)

    def stakes(self, view: BourreView, narrator: Narrator) -> list[list[str]]:
        turned = f" ({view.turned.symbol} turned)" if view.turned else ""
        widow = [f"The widow is for sale at {view.price_of(WIDOW):,}"] * view.widow_for_sale
        owed = [f"{narrator.who(seat)} {debt:,}" for seat, debt in enumerate(view.debts) if debt]
        return [
            [trump_fact(view) + turned, f"Pot {view.pot:,}", f"A bourré costs {view.penalty:,}"],
            [dealer_fact(view, narrator), *widow],
            *[[f"Debts: {', '.join(owed)}"]] * bool(owed),
        ]

    def standing(self, view: BourreView, seat: int) -> str:
        crowded = (len(counted(max(view.scores), "chip")) + 2) * view.rules.players > _ROOM
        return f"{view.scores[seat]:,}" if crowded else counted(view.scores[seat], "chip")

    def said(self, view: BourreView, seat: int) -> Text:
        if seat not in view.dealt_in:
            return Text("out", "dim")
        if seat in view.passed:
            return Text("passed", "dim")
        return Text("stayed" if seat in view.stayed and view.phase in ("declare", "draw") else "")

    def progress(self, view: BourreView, seat: int) -> str:
        if view.tricks and seat in view.stayed:
            return counted(view.tricks_won[seat], "trick")
        return super().progress(view, seat)

    def sheet(self, lines: Sequence[Settled], end: SheetLine | None, narrator: Narrator) -> Table:
        rows = columns(("Hand",), (*narrator.sides, "Pot"))
        rows.padding = (0, 0)  # eight names need the room
        rows.caption = "* took the pot   ! went bourré   Pot: carried to the next hand"
        for line in lines:
            stacks = (_stack(line, seat) for seat in range(len(line.scores)))
            rows.add_row(str(line.number), *stacks, Text(figure(line.next_pot)))
        if end:
            rows.add_row("End", *(Text(figure(cell.score), "bold") for cell in end.cells), "0")
            rows.caption += f"\nEnd: the last pot, of {figure(lines[-1].next_pot)}, was shared out"
        if any(lines[-1].debts):
            rows.caption += f"\n{LESS_DEBT}"
        return rows


def _stack(line: Settled, seat: int) -> Text:
    chips = figure(line.balances[seat])
    if seat == line.winner:
        return Text(f"*{chips}", "gain")
    return Text(f"!{chips}", "loss") if seat in line.bourre else Text(chips)


def _trump(view: BourreView) -> Question:
    return trump_question(view, "You dealt. Which suit is trump?", NAMING_ADVICE)


def _declare(view: BourreView) -> Question:
    # A number keeps its meaning from hand to hand, so that habit never buys the widow.
    keys: dict[str, Move] = {"1": PASS, "2": STAY, "3": WIDOW}
    if PASS not in view.legal_moves:
        keys["1"] = keys.pop("2")
    fee = view.price_of(STAY)
    labels = {
        PASS: "pass",
        STAY: f"stay, for {counted(fee, 'chip')}" if fee else "stay",
        WIDOW: f"buy the widow, for {counted(view.price_of(WIDOW), 'chip')}",
    }
    prompt = "Stay or pass?"
    if STAY not in view.legal_moves:
        prompt = "You have no trump, so you cannot stay."
    elif PASS not in view.legal_moves:
        prompt = "You turned up an ace, so you must stay."
    return Question(
        prompt,
        f"Stay to play for {prize(view)}, or pass and lose no more. "
        f"{declaring_rules(view)} Type the number, the word, or its first letter.",
        {key: labels[move] for key, move in keys.items() if move in view.legal_moves},
        keys | {"p": PASS, "s": STAY, "w": WIDOW},
    )


def _draw(view: BourreView) -> Question:
    most = max(len(move.cards) for move in view.legal_moves if isinstance(move, Draw))
    limit = f" (up to {most})" if most < len(view.hand) else ""
    example = "4" if most == 1 else "3 4"
    numbers = numbered(view.hand, view)

    def read(words: list[str]) -> list[Move]:
        # No hand has ten cards, so 135 can only mean 1 3 5.
        named = without("throw", words)
        spaced = [part for word in named for part in (word if word.isdigit() else [word])]
        return [Draw(tuple(sorted(named_cards(spaced, numbers))))]

    return Question(
        f"Throw which cards{limit}?",
        f"{drawing_rules(view)} Type the numbers under the cards that you don't want, "
        "such as 3 4, or their names, such as 2c 9d. Enter or 0 keeps them all.",
        {"Enter": "keep them all", "numbers": f"throw those cards, such as {example}"},
        {**dict.fromkeys(_KEEP_ALL, Draw(())), "throw all": Draw(view.hand)},
        numbers,
        read_cards=read,
    )
