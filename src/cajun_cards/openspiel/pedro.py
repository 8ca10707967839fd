"""One hand of Pedro for OpenSpiel."""

from functools import cache

from cajun_cards.engine.bits import DECK_SIZE
from cajun_cards.engine.cards import CARDS, SUITS
from cajun_cards.engine.hand import Hand
from cajun_cards.engine.moves import PASS, Bid, Bury, Keep, NameTrump
from cajun_cards.engine.view import View
from cajun_cards.games.pedro import events
from cajun_cards.games.pedro.bids import all_bids, rank_of, score_bid
from cajun_cards.games.pedro.deal import ALL_POINTS, HAND_SIZE, SEATS
from cajun_cards.games.pedro.ladder import BID_RANKS, NO_BID
from cajun_cards.games.pedro.rules import PedroRules
from cajun_cards.openspiel.actions import Actions
from cajun_cards.openspiel.game import HandGame
from cajun_cards.openspiel.information import CARD_TEXT, COMMON_NOTATION, Notation
from cajun_cards.openspiel.tensors import (
    Log,
    Logs,
    Piece,
    card_log,
    common_logs,
    common_pieces,
    indexes,
    numbers,
    ones,
)

EXPLORATION = 20.0

_TRUMPS = 14
_NOTATION: Notation = {
    **COMMON_NOTATION,
    events.BidMade: lambda event: f"{event.seat}:{event.bid}",
    events.Choosing: lambda event: f"{event.seat}:choosing",
    events.Kept: lambda event: f"kept {CARD_TEXT[event.card.index]}",
    events.MadeSix: lambda event: f"{event.seat}:made six",
    events.Buried: lambda event: f"{event.seat}:bury {CARD_TEXT[event.card.index]}",
}


class PedroGame(HandGame):
    """One hand of Pedro, which is worth the team's score for it, less the other team's."""

    name = "pedro"
    notation = _NOTATION
    simulations = 100
    rules: PedroRules

    def numbering(self) -> Actions:
        return _actions(all_bids(self.rules))

    def pieces(self) -> dict[str, Piece]:
        return common_pieces(SEATS) | {
            "bids": ones(
                (SEATS, BID_RANKS),
                lambda view: [(seat, rank_of(bid) if bid else NO_BID) for seat, bid in view.bids],
            ),
            "pick": ones((DECK_SIZE,), lambda view: indexes(view.pick), secret=True),
            "buried": ones((DECK_SIZE,), lambda view: indexes(view.buried)),
            "points": numbers(2, lambda view: [taken / ALL_POINTS for taken in view.points]),
        }

    def logs(self) -> Logs:
        return {
            **common_logs(SEATS, HAND_SIZE),
            events.Choosing: Log(SEATS),
            events.Kept: card_log(HAND_SIZE),
            events.MadeSix: Log(SEATS),
            events.Buried: card_log(_TRUMPS - HAND_SIZE),
        }

    def most_moves(self) -> int:
        # Trump is named, and some buried; and each seat bids, keeps and plays.
        return 1 + _TRUMPS - HAND_SIZE + SEATS * (1 + 2 * HAND_SIZE)

    def payoffs(self, hand: Hand) -> list[float]:
        assert isinstance(hand.result, events.Scored)
        first, second = hand.result.changes
        lead = float(first - second)
        return [lead, -lead, lead, -lead]

    def payoff_bound(self) -> float:
        top = all_bids(self.rules)[-1]
        extremes = (score_bid(self.rules, top, taken) for taken in (0, ALL_POINTS))
        return float(max(abs(bidders - defenders) for bidders, defenders in extremes))

    def exploration(self, view: View) -> float:
        return EXPLORATION

    def begin_playout(self, hand: Hand) -> None:
        """Pass wherever that is legal: against random bidders, a wild bid looks safe."""
        while hand.turn is not None and hand.phase == "bid":
            hand.play(hand.turn, hand.legal[0])


@cache
def _actions(bids: tuple[Bid, ...]) -> Actions:
    # Any bids past the first 14 come last, so that no other move's number depends on the rules.
    others = (*map(NameTrump, SUITS), *map(Keep, CARDS), *map(Bury, CARDS))
    return Actions(PASS, *bids[:ALL_POINTS], *others, *bids[ALL_POINTS:])
