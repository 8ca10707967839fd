"""Pedro's chances: that a bid stands, and that it is made."""

from collections.abc import Mapping, Sequence

from cajun_cards.bots.expert.analysis import Evaluation
from cajun_cards.bots.states.pedro.encoding import option
from cajun_cards.coach.chances import Correction, percent
from cajun_cards.coach.game_coach import GameCoach, GoodCards
from cajun_cards.coach.pedro import reasons
from cajun_cards.engine.cards import SUITS, Suit, cards_of, mask_of
from cajun_cards.engine.moves import PASS, Bid, Keep, Move, NameTrump
from cajun_cards.games.pedro.bids import all_bids, terms
from cajun_cards.games.pedro.deal import ALL_POINTS
from cajun_cards.games.pedro.scoring import team_of
from cajun_cards.games.pedro.view import PedroView

_STANDS, _MADE = Correction(0.91, 0.23), Correction(0.96, 0.10)
_MISTAKE_IN_POINTS = 1.5


class PedroCoach(GameCoach[PedroView]):
    """Coaches for the game, and measures a loss in points."""

    good_cards = (
        GoodCards("aces", 3, lambda card, trump: card.rank == 14),
        GoodCards("face cards", 1, lambda card, trump: 11 <= card.rank <= 13),
        GoodCards("fives", 1, lambda card, trump: card.rank == 5),
    )

    def step(self, view: PedroView, move: Move) -> tuple[Move, ...]:
        if not isinstance(move, Keep):
            return (move,)
        others = option(view, move)[1] & ~mask_of((*view.hand, move.card))
        return (move, *map(Keep, cards_of(others)))

    def chances(self, view: PedroView, evaluation: Evaluation) -> dict[str, float]:
        figures = evaluation.figures
        if not isinstance(evaluation.move, Bid):
            return {} if evaluation.move == PASS else {"made": _MADE.apply(figures["made"])}
        chances = {"stands": _STANDS.apply(figures["bid"])}
        if figures["bid"]:
            chances["made"] = _MADE.apply(figures["bid_made"] / figures["bid"])
        return chances

    def numbers(self, view: PedroView, evaluation: Evaluation) -> str:
        move, chances = evaluation.move, self.chances(view, evaluation)
        points = f"{evaluation.figures['points']:.1f} points on average"
        if move == PASS:
            return f"Your team takes {points}."
        if isinstance(move, Bid):
            return _bid_numbers(view, move, _likely_trump(evaluation), chances)
        assert view.bid is not None
        assert view.bidder is not None
        assert view.seat is not None
        made, bidders = chances["made"], team_of(view.bidder)
        if isinstance(move, NameTrump):
            return f"You make {view.bid.label} in {move.suit.word} {percent(made)} of the time."
        needed = terms(view.rules, view.bid).needs
        if view.points[bidders] >= needed:
            return f"The bid is made already, and you take {points}."
        if ALL_POINTS - view.points[1 - bidders] < needed:
            return f"The bid is set already, and you take {points}."
        if bidders == team_of(view.seat):
            return f"You make the bid {percent(made)} of the time, and take {points}."
        return f"You set them {percent(1 - made)} of the time, and take {points}."

    def reason(self, view: PedroView, step: Sequence[Move], evaluation: Evaluation) -> str:
        return reasons.reason(view, step, _likely_trump(evaluation))

    def mistake_size(self, view: PedroView) -> float:
        return _MISTAKE_IN_POINTS


COACH = PedroCoach()


def _likely_trump(evaluation: Evaluation) -> Suit:
    """The suit that a bid would be played in."""
    return max(SUITS, key=lambda suit: evaluation.figures[suit])


def _bid_numbers(view: PedroView, bid: Bid, trump: Suit, chances: Mapping[str, float]) -> str:
    if "made" not in chances:
        return "Someone after you is all but sure to bid more."
    makes = f"make {bid.label} in {trump.word} {percent(chances['made'])}"
    if view.seat == view.dealer or bid == all_bids(view.rules)[-1]:
        return f"You {makes} of the time."
    return f"You win the bid {percent(chances['stands'])} of the time, and then {makes}."
