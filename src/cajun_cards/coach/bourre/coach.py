"""Bourré's chances: the pot, a tie, and going bourré."""

from collections.abc import Sequence

from cajun_cards.bots.expert.analysis import Evaluation
from cajun_cards.coach.bourre import reasons
from cajun_cards.coach.chances import Correction, percent
from cajun_cards.coach.game_coach import GameCoach, GoodCards
from cajun_cards.engine.cards import Card
from cajun_cards.engine.moves import PASS, Move
from cajun_cards.games.bourre.int_rules import int_rules
from cajun_cards.games.bourre.rules import BourreRules
from cajun_cards.games.bourre.view import BourreView

_CORRECTIONS = {
    "pot": Correction(0.91, -0.21),
    "tie": Correction(0.98, -0.01),
    "bourre": Correction(0.97, 0.11),
}
_MISTAKE_IN_POTS = 0.1
_HIGH_CARDS = (
    GoodCards("aces", 2, lambda card, trump: card.rank == 14),
    GoodCards("kings and queens", 1, lambda card, trump: card.rank in (12, 13)),
)


class BourreCoach(GameCoach[BourreView]):
    """Coaches for chips, and measures a loss against the pot."""

    good_cards = (
        GoodCards("trumps", 2, lambda card, trump: card.suit is trump),
        GoodCards("top trumps", 2, lambda card, trump: card.suit is trump and card.rank >= 12),
        GoodCards("plain aces", 1, lambda card, trump: card.suit is not trump and card.rank == 14),
    )

    def good_cards_under(self, rules: BourreRules) -> tuple[GoodCards, ...]:
        """A trump that is named is the dealer's choice, and no part of the luck of the deal."""
        return _HIGH_CARDS if int_rules(rules).trump_named else self.good_cards

    def chances(self, view: BourreView, evaluation: Evaluation) -> dict[str, float]:
        if evaluation.move == PASS:
            return {}
        return {name: fit.apply(evaluation.figures[name]) for name, fit in _CORRECTIONS.items()}

    def numbers(self, view: BourreView, evaluation: Evaluation) -> str:
        chances = self.chances(view, evaluation)
        if not chances:
            return "You risk nothing more in this hand."
        pot = f"You take the pot {percent(chances['pot'])} of the time"
        tie = f", tie {percent(chances['tie'])}," if chances["tie"] else ""
        if reasons.is_safe(view, evaluation.move):
            return f"{pot}{tie} and cannot go bourré."
        return f"{pot}{tie} and go bourré {percent(chances['bourre'])}."

    def reason(self, view: BourreView, step: Sequence[Move], evaluation: Evaluation) -> str:
        return reasons.reason(view, step[0])

    def mistake_size(self, view: BourreView) -> float:
        return _MISTAKE_IN_POTS * max(1, view.prize)

    def placed_cards(self, view: BourreView) -> tuple[Card, ...]:
        """The turned card is always a trump, and the dealer's or nobody's."""
        return (view.turned,) if view.turned else ()


COACH = BourreCoach()
