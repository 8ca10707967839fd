"""The chances that the coach states for a move, as numbers and in words."""

from math import exp, log

from cajun_cards.bots.expert.analysis import Evaluation
from cajun_cards.coach.bourre_reasons import is_safe
from cajun_cards.engine.cards import SUITS, Suit
from cajun_cards.engine.moves import PASS, Bid, NameTrump
from cajun_cards.engine.view import View
from cajun_cards.games.bourre.view import BourreView
from cajun_cards.games.pedro.scoring import ALL_POINTS, team_of
from cajun_cards.games.pedro.view import PedroView

_CORRECTIONS = {
    "pot": (0.91, -0.21),
    "tie": (0.98, -0.01),
    "bourre": (0.97, 0.11),
    "stands": (0.91, 0.23),
    "made": (0.96, 0.10),
}
"""Slope and shift in log odds, fitted by benchmarks/calibration.py on seeds 0 to 599.

The search plays hands out by instinct and allows for whims, so against good players it is a little
too sure of the pot, and expects too many bids to be topped.
"""
_CERTAIN = 1e-9


def percent(chance: float) -> str:
    """What no sample showed may still happen, so nothing is called certain."""
    return "under 1%" if chance < 0.01 else "over 99%" if chance > 0.99 else f"{chance:.0%}"


def likely_trump(finding: Evaluation) -> Suit:
    """The suit that a bid would be played in."""
    return max(SUITS, key=lambda suit: finding.figures[suit])


def chances_of(view: View, finding: Evaluation) -> dict[str, float]:
    figures = finding.figures
    if isinstance(view, BourreView):
        stated = () if finding.move == PASS else ("pot", "tie", "bourre")
        chances = {name: figures[name] for name in stated}
    elif not isinstance(finding.move, Bid):
        chances = {} if finding.move == PASS else {"made": figures["made"]}
    else:
        chances = {"stands": figures["bid"]}
        if figures["bid"]:
            chances["made"] = figures["bid_made"] / figures["bid"]
    return {name: _corrected(name, chance) for name, chance in chances.items()}


def _corrected(name: str, chance: float) -> float:
    if not _CERTAIN < chance < 1 - _CERTAIN:
        return float(round(chance))
    slope, shift = _CORRECTIONS[name]
    return 1 / (1 + exp(-slope * log(chance / (1 - chance)) - shift))


def in_words(view: View, finding: Evaluation) -> str:
    chances = chances_of(view, finding)
    if isinstance(view, PedroView):
        return _pedro(view, finding, chances)
    if not chances:
        return "You risk nothing more in this hand."
    pot = f"You take the pot {percent(chances['pot'])} of the time"
    tie = f", tie {percent(chances['tie'])}," if chances["tie"] else ""
    assert isinstance(view, BourreView)
    if is_safe(view, finding.move):
        return f"{pot}{tie} and cannot go bourré."
    return f"{pot}{tie} and go bourré {percent(chances['bourre'])}."


def _pedro(view: PedroView, finding: Evaluation, chances: dict[str, float]) -> str:
    move = finding.move
    if move == PASS:
        return f"Your team takes {finding.figures['points']:.1f} points on average."
    if isinstance(move, Bid):
        if "made" not in chances:
            return "Someone after you is all but sure to bid more."
        makes = f"make {move.label} in {likely_trump(finding).word} {percent(chances['made'])}"
        if view.seat == view.dealer or move.points == ALL_POINTS:
            return f"You {makes} of the time."
        return f"You win the bid {percent(chances['stands'])} of the time, and then {makes}."
    assert view.bid is not None
    assert view.bidder is not None
    assert view.seat is not None
    bid, made = view.bid.label, chances["made"]
    if isinstance(move, NameTrump):
        return f"You make {bid} in {move.suit.word} {percent(made)} of the time."
    points, bidders = (
        f"take {finding.figures['points']:.1f} points on average",
        team_of(view.bidder),
    )
    if view.points[bidders] >= view.bid.points:
        return f"The bid is made already, and you {points}."
    if ALL_POINTS - view.points[1 - bidders] < view.bid.points:
        return f"The bid is set already, and you {points}."
    if bidders == team_of(view.seat):
        return f"You make the bid {percent(made)} of the time, and {points}."
    return f"You set them {percent(1 - made)} of the time, and {points}."
