"""The coach's work for a question, which a host may run in another Python."""

from collections.abc import Mapping
from typing import NamedTuple

from cajun_cards.ask.question import Rank
from cajun_cards.engine.moves import Move
from cajun_cards.engine.view import View
from cajun_cards.site.host import require_warm

_HEADINGS = {
    "stands": "Wins the bid",
    "made": "Bid is made",
    "pot": "Takes pot",
    "tie": "Ties",
    "bourre": "Goes bourré",
}
_SELDOM = 0.05
"""A bid that stands less often than this is played too seldom to say how often it is made."""


class Chance(NamedTuple):
    """A chance, rounded as the coach rounds it."""

    share: float
    words: str


class Row(NamedTuple):
    """One choice, as the page shows it."""

    move: Move
    rank: Rank
    verdict: str
    details: str
    chances: Mapping[str, Chance]
    """By heading."""


def rows(view: View, did: Move | None) -> list[Row]:
    require_warm(view.rules.game)
    from cajun_cards.ask.verdict import choices  # Numba is slow to load, so not on the event loop

    return [
        Row(
            one.move,
            one.rank,
            one.verdict,
            one.details,
            _stated(one.chances if one.numbers else {}),
        )
        for one in choices(view, did)
    ]


def _stated(chances: Mapping[str, float]) -> dict[str, Chance]:
    from cajun_cards.coach.rounding import rounded
    from cajun_cards.coach.study import Estimate

    found, stands = {}, chances.get("stands", 1)
    idle = "stands" if stands == 1 else "made" if stands < _SELDOM else None
    for name, heading in _HEADINGS.items():
        if name in chances and name != idle:
            share = rounded(Estimate(chances[name]))
            words = {0.0: "almost never", 1.0: "almost always"}.get(float(share))
            found[heading] = Chance(float(share), words or str(share).replace("/", " in "))
    return found
