"""Cards as pictures."""

import re
from collections.abc import Mapping, Sequence

from rich.text import Text

from cajun_cards.engine.cards import Card
from cajun_cards.engine.view import View
from cajun_cards.text.illustrations import Shown

_RED = re.compile(r"(?:10|[2-9JQKA])?[♦♥]")
_BLACK = re.compile(r"(?:10|[2-9JQKA])?[♣♠]")
_MOST_WIDE_CARDS = 9


def colored(words: str, style: str = "") -> Text:
    """Words with each card and pip in its color."""
    text = Text(words, style)
    text.highlight_regex(_RED, "red_card")
    text.highlight_regex(_BLACK, "black_card")
    return text


def small_face(card: Card, view: View) -> list[Text]:
    return _framed([card.symbol.rjust(3)], red=card.suit.red, trump=view.is_trump(card))


def fan(cards: Sequence[Card], view: View, numbers: Mapping[Card, str]) -> Text:
    """Cards side by side, with a number under each that may be chosen."""
    wide = len(cards) <= _MOST_WIDE_CARDS
    columns = []
    for card in cards:
        rank, pip = card.symbol[:-1], card.suit.symbol
        inside = [card.symbol.ljust(5), pip.center(5)] if wide else [rank.ljust(3), pip.center(3)]
        lines = _framed(inside, red=card.suit.red, trump=view.is_trump(card))
        if numbers and card not in numbers:
            for line in lines:
                line.stylize("dim not bold")
        if numbers:
            lines.append(Text(numbers.get(card, "").center(len(lines[0])), "key"))
        columns.append(lines)
    gap = Text(" " if wide else "")
    return Text("\n").join(Text(" ") + gap.join(row) for row in zip(*columns, strict=True))


def spread(cards: Sequence[Shown]) -> Text:
    """The cards of a picture side by side, with the lifted ones a line higher."""
    columns = []
    for card, look, note in cards:
        inside = "///" if card is None else card.symbol.rjust(3)
        lines = _framed([inside], red=card is not None and card.suit.red, trump=False)
        if look == "dimmed":
            for line in lines:
                line.stylize("dim not bold")
        lines.insert(len(lines) if look == "lifted" else 0, Text(" " * len(lines[0])))
        columns.append([*lines, Text(note.center(len(lines[0])), "key")])
    rows = (Text(" ").join(row) for row in zip(*columns, strict=True))
    return Text("\n").join(row for row in rows if row.plain.strip())


def _framed(inside: list[str], *, red: bool, trump: bool) -> list[Text]:
    # A trump has a different frame, not just a different color, so that it shows without color.
    top_left, top_right, low_left, low_right, across, down = "╔╗╚╝═║" if trump else "╭╮╰╯─│"
    frame, ink = "trump" if trump else "", "red_card" if red else "black_card"
    edge = across * len(inside[0])
    return [
        Text.assemble((top_left + edge + top_right, frame)),
        *(Text.assemble((down, frame), (line, ink), (down, frame)) for line in inside),
        Text.assemble((low_left + edge + low_right, frame)),
    ]
