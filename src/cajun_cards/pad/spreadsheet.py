"""A pad as CSV.

No cell begins with a player's own text, so no spreadsheet reads a name as a formula or a date.
"""

import csv
import io
import re
from collections.abc import Iterator

from cajun_cards.games.bourre.events import Settled
from cajun_cards.games.pedro.events import Scored
from cajun_cards.games.pedro.scoring import team_of
from cajun_cards.pad.state import Pad
from cajun_cards.text.bourre.results import seat_outcome

Rows = Iterator[list[object]]


def as_csv(pad: Pad) -> str:
    text = io.StringIO()
    rows = _bourre(pad) if pad.rules.game == "bourre" else _pedro(pad)
    csv.writer(text).writerows(rows)
    return "\ufeff" + text.getvalue()  # without the mark, Excel garbles accents


def _named(label: str, name: str) -> str:
    # Where the separator is a semicolon, one in a name would start a new cell.
    return f"{label}: " + re.sub(r""";(?=[\s"]*[-+=@])""", ";'", name)


def _bourre(pad: Pad) -> Rows:
    reckoning = pad.reckoning
    headings = (_named(label, name) for name in pad.players for label in ("Hand", "Chips"))
    yield ["Hand", "Pot", *headings, "Next pot"]
    for line in reckoning.lines:
        assert isinstance(line, Settled)
        seats = ((seat_outcome(seat, line), chips) for seat, chips in enumerate(line.scores))
        yield [line.number, line.pot, *(cell for pair in seats for cell in pair), line.next_pot]
    if reckoning.over:
        yield ["End", "", *(cell for chips in reckoning.scores for cell in ("", chips)), 0]


def _pedro(pad: Pad) -> Rows:
    narrator = pad.narrator
    headings = (_named(label, team) for team in narrator.sides for label in ("Hand", "Score"))
    yield ["Hand", "Bidder", "Bid", "Took", "Result", *headings]
    for line in pad.reckoning.lines:
        assert isinstance(line, Scored)
        label = f"{'Seat' if pad.players else 'Team'} {line.bidder + 1}"
        bid = [line.bid.points, line.points[team_of(line.bidder)], "made" if line.made else "set"]
        scores = (cell for pair in zip(line.changes, line.scores, strict=True) for cell in pair)
        yield [line.number, _named(label, narrator.who(line.bidder)), *bid, *scores]
