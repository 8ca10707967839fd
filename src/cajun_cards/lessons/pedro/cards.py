"""Between Pedro's lesson and its engine: stacking a deck, and reading off what happened."""

from cajun_cards.games.pedro.deal import DEALT, DEALT_TO, STOCK_START
from cajun_cards.games.pedro.events import Scored
from cajun_cards.games.pedro.rules import PedroRules
from cajun_cards.games.pedro.scoring import team_of
from cajun_cards.games.pedro.view import PedroView
from cajun_cards.lessons.script import LEARNER, NAMES, Deal, Facts, padded, spare_cards


def stack(_: PedroRules, deal: Deal, seats: tuple[int, ...]) -> list[str]:
    spare = spare_cards(deal)
    dealt: dict[int, str] = {}
    for seat, places in zip(seats, DEALT_TO, strict=True):
        dealt |= dict(zip(places, padded(deal.hands[seat].split(), DEALT, spare), strict=True))
    draws = [card for seat in seats for card in deal.draws[seat].split()]
    return [*(dealt[at] for at in range(STOCK_START)), *draws, *spare]


def facts(view: PedroView) -> Facts:
    team = team_of(LEARNER)
    known: dict[str, str | int] = {"us": view.points[team], "them": view.points[1 - team]}
    if view.bid is not None and view.bidder is not None:
        known |= {"bid": view.bid.label, "bidder": NAMES[view.bidder]}
    for event in view.events:
        if isinstance(event, Scored):
            known |= {"made": event.made, "stake": abs(event.changes[team_of(event.bidder)])}
    return known
