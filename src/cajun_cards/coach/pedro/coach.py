"""The coach for Pedro."""

from collections.abc import Sequence
from itertools import permutations

from cajun_cards.bots.states.pedro.encoding import option as encoded
from cajun_cards.coach.game_coach import Explanation, GameCoach, GoodCards
from cajun_cards.coach.pedro import bidding, odds, playing
from cajun_cards.coach.study import Option, Study
from cajun_cards.engine.cards import SUITS, cards_of, mask_of
from cajun_cards.engine.moves import Keep, Move
from cajun_cards.games.pedro.view import PedroView

_MISTAKE_IN_POINTS = 1.5


def _keeps_colors_together(renaming: Sequence[int]) -> bool:
    return len({(suit.red, SUITS[renaming[suit.number]].red) for suit in SUITS}) == 2


class PedroCoach(GameCoach[PedroView]):
    """Coaches for the game, and measures a loss in points."""

    good_cards = (
        GoodCards("aces", 3, lambda card, trump: card.rank == 14),
        GoodCards("face cards", 1, lambda card, trump: 11 <= card.rank <= 13),
        GoodCards("fives", 1, lambda card, trump: card.rank == 5),
    )
    renamings = tuple(filter(_keeps_colors_together, permutations(range(len(SUITS)))))

    def step(self, view: PedroView, move: Move) -> tuple[Move, ...]:
        if not isinstance(move, Keep):
            return (move,)
        others = encoded(view, move)[1] & ~mask_of((*view.hand, move.card))
        return (move, *map(Keep, reversed(cards_of(others))))

    def rival(self, view: PedroView, ranked: Sequence[Move]) -> Move | None:
        """The move to explain against. A Pedro is set against holding it back."""
        if playing.is_pedro(view, ranked[0]):
            return next((move for move in ranked if not playing.is_pedro(view, move)), None)
        return super().rival(view, ranked)

    def chances(self, view: PedroView, option: Option) -> dict[str, float]:
        return {name: chance.mean for name, chance in odds.chances(option).items()}

    def numbers(self, view: PedroView, option: Option) -> str:
        return odds.numbers(view, option)

    def explain(self, study: Study[PedroView]) -> Explanation:
        if study.view.trump is None:
            return bidding.explain(study)
        return Explanation(playing.reason(study), odds.numbers(study.view, study.best))

    def drawback(self, study: Study[PedroView], option: Option) -> str:
        return (bidding.drawback if study.view.trump is None else playing.drawback)(study, option)

    def caution(self, view: PedroView, move: Move) -> str:
        return playing.caution(view, move)

    def mistake_size(self, view: PedroView) -> float:
        return _MISTAKE_IN_POINTS
