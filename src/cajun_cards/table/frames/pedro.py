"""Pedro's bid, points and buried cards, as the page shows them."""

from cajun_cards.games.pedro.rules import PedroRules
from cajun_cards.games.pedro.view import PedroView
from cajun_cards.table.frames.hand import Layout, place
from cajun_cards.table.frames.types import Fact, Hand, Place


class PedroLayout(Layout[PedroView]):
    """What each seat said and drew, and how the teams stand."""

    def details(self, view: PedroView) -> Hand:
        buried = [str(card) for card in view.buried]
        return {
            "turned": None,
            "pot": None,
            "places": _bidding(view) if view.trump is None else _playing(view),
            "facts": _facts(view),
            "asides": [{"label": "buried", "cards": buried}] if buried else [],
        }

    def target(self, rules: PedroRules) -> int:
        return rules.target


def _bidding(view: PedroView) -> list[Place]:
    places = [place(None, "") for _ in view.hand_sizes]
    for seat, bid in view.bids:
        if bid is None:
            places[seat] = place(None, "passed", "Pass", passed=True)
        else:
            places[seat] = place(None, f"bid {bid.label}", bid.label)
    return places


def _playing(view: PedroView) -> list[Place]:
    bid = None if view.bid is None else f"bid {view.bid.label}"
    return [
        place(bid if seat == view.bidder else None, f"drew {count}")
        for seat, count in enumerate(view.drawn)
    ]


def _facts(view: PedroView) -> list[Fact]:
    facts: list[Fact] = [{"label": "Bid", "value": "none"}]
    if view.bid is not None and view.bidder is not None:
        facts = [{"label": "Bid", "value": view.bid.label, "seat": view.bidder}]
    for team, score in enumerate(view.scores):
        note = "" if view.trump is None else f"took {view.points[team]}"
        value = f"{score:,}".replace("-", "−")
        facts.append({"label": "", "value": value, "note": note, "team": team})
    return facts


LAYOUT = PedroLayout()
