"""Pedro's chances for one move, corrected and in words: that a bid stands, and that it is made."""

from cajun_cards.coach.chances import Correction
from cajun_cards.coach.rounding import amount, does, rounded
from cajun_cards.coach.study import Estimate, Option
from cajun_cards.engine.moves import PASS, Bid
from cajun_cards.games.pedro.bids import all_bids, terms
from cajun_cards.games.pedro.deal import ALL_POINTS
from cajun_cards.games.pedro.scoring import team_of
from cajun_cards.games.pedro.view import PedroView
from cajun_cards.text.narration import counted

_STANDS, _MADE = Correction(1.02, -0.77), Correction(1.02, 0.08)
_NOTABLE = 0.01
_SELDOM_STANDS = 0.075
"""Below this, too few samples are left to tell how often a bid is made."""


def chances(option: Option) -> dict[str, Estimate]:
    if not isinstance(option.move, Bid):
        return {} if option.move == PASS else {"made": _made(option)}
    stands, both = option.figures["bid"], option.figures["bid_made"]
    found = {"stands": Estimate(_STANDS.apply(stands.mean), stands.error)}
    if stands.mean:
        found["made"] = Estimate(_MADE.apply(both.mean / stands.mean), both.error / stands.mean)
    return found


def _made(option: Option) -> Estimate:
    made = option.figures["made"]
    return Estimate(_MADE.apply(made.mean), made.error)


def if_it_stands(option: Option) -> Estimate | None:
    """The chance of making a bid, unless it is all but sure to be outbid."""
    return chances(option)["made"] if option.figures["bid"].mean >= _SELDOM_STANDS else None


def opposite(chance: Estimate) -> Estimate:
    return Estimate(1 - chance.mean, chance.error)


def has_bid(view: PedroView) -> bool:
    """Whether the highest bid is this seat's team's."""
    assert view.seat is not None
    return view.bidder is not None and team_of(view.bidder) == team_of(view.seat)


def fate_of_bid(view: PedroView) -> str:
    """The bid's fate, "made" or "set": empty until the points taken settle it."""
    assert view.bid is not None
    assert view.bidder is not None
    needed, bidders = terms(view.rules, view.bid).needs, team_of(view.bidder)
    if view.points[bidders] >= needed:
        return "made"
    return "set" if ALL_POINTS - view.points[1 - bidders] < needed else ""


def numbers(view: PedroView, option: Option) -> str:
    move = option.move
    if isinstance(move, Bid):
        return _of_bid(view, move, option)
    if move == PASS:
        return _of_standing_bid(view, option) if view.seat == view.dealer else ""
    if view.decided:
        return f"The bid is {fate_of_bid(view)}."
    if fate := fate_of_bid(view):
        more = _more_points(view, option)
        take = f"can expect about {counted(more, 'more point')}"
        take = take if more else "will most likely take no more points"
        return f"The bid is {fate} already. Your team {take}."
    return _of_standing_bid(view, option)


def merits(view: PedroView, option: Option) -> dict[str, float]:
    if isinstance(move := option.move, Bid):
        made, stands = if_it_stands(option), chances(option)["stands"]
        shares = {"made": rounded(made) if made else 0, "stands": rounded(stands)}
        return {"stake": -move.points} | {name: float(share) for name, share in shares.items()}
    if move == PASS:
        return {}
    if fate_of_bid(view):
        return {"points": _more_points(view, option)}
    return {"made": float(rounded(_made(option))) * (1 if has_bid(view) else -1)}


def advantage(view: PedroView, other: Option) -> str:
    """What the coach's move gains on another: "sets them more often"."""
    made = other.behind["made"].mean if view.phase != "bid" else 0
    if abs(made) >= _NOTABLE and (made > 0) == has_bid(view):
        return "makes the bid more often" if made > 0 else "sets them more often"
    if other.behind["gain"].mean > 0:
        return f"gains {amount(other.loss, 'point')}"
    return "wins more games" if other.behind["game"].mean > 0 else "does as well"


def _more_points(view: PedroView, option: Option) -> int:
    assert view.seat is not None
    return round(option.figures["points"].mean - view.points[team_of(view.seat)])


def _of_standing_bid(view: PedroView, option: Option) -> str:
    made = _made(option)
    if has_bid(view):
        return f"Your team {does('makes the bid', made)}."
    return f"You {does('set them', opposite(made))}."


def _of_bid(view: PedroView, bid: Bid, option: Option) -> str:
    made, outbid = if_it_stands(option), opposite(chances(option)["stands"])
    if made is None:
        return "Someone after you is all but sure to bid more."
    if view.seat == view.dealer or bid == all_bids(view.rules)[-1] or not rounded(outbid):
        return f"You {does('make it', made)}."
    return f"Someone {does('outbids you', outbid)}. If nobody does, you {does('make it', made)}."
