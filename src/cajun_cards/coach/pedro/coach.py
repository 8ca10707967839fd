"""The coach for Pedro."""

from collections.abc import Mapping, Sequence
from itertools import permutations

from cajun_cards.bots.expert.search import Search
from cajun_cards.coach.game_coach import Explanation, GameCoach, GoodCards
from cajun_cards.coach.pedro import bidding, keeping, odds, playing, score, wisdom
from cajun_cards.coach.study import Option, Step, Study
from cajun_cards.engine.cards import SUITS
from cajun_cards.engine.moves import PASS, Keep, Move
from cajun_cards.games.pedro.view import PedroView
from cajun_cards.text.move_text import doing
from cajun_cards.text.narration import sentences

_MISTAKE_IN_POINTS = 1.5
_MARGIN, _A_SLIP = 15, 20
"""In the search's tolerances: 0.3 and 0.4 points."""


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

    def step(self, view: PedroView, move: Move) -> Step:
        return keeping.completed(view, (move,)) if isinstance(move, Keep) else (move,)

    def start_of_step(self, view: PedroView) -> tuple[PedroView, Step]:
        return keeping.start_of_step(view)

    def search(self, view: PedroView, steps: Sequence[Step]) -> Search:
        from cajun_cards.coach.pedro.search import StepSearch  # a game of Bourré never loads it

        return StepSearch(view, steps)

    def rivals(self, view: PedroView, ranked: Sequence[Move]) -> Sequence[Move]:
        """A pass is set against the lowest bid, and a Pedro against holding it back."""
        first, others = ranked[0], ranked[1:]
        broken = wisdom.broken_by(view, first)
        usual = [move for move in others if broken and move in broken.moves][:1]
        if first == PASS:
            return [*view.legal_moves[1:2], *usual]
        if playing.is_pedro(view, first):
            return usual or [move for move in others if not playing.is_pedro(view, move)][:1]
        return usual or super().rivals(view, ranked)

    def margin(self, view: PedroView, first: Move, other: Move) -> float:
        broken = wisdom.broken_by(view, first)
        return -_A_SLIP if broken and other in broken.moves else _MARGIN

    def chances(self, view: PedroView, option: Option) -> dict[str, float]:
        return {name: chance.mean for name, chance in odds.chances(option).items()}

    def numbers(self, view: PedroView, option: Option) -> str:
        return odds.numbers(view, option)

    def merits(self, view: PedroView, option: Option) -> Mapping[str, float]:
        return odds.merits(view, option)

    def standing(self, view: PedroView) -> str:
        return score.standing(view)

    def proviso(self, view: PedroView) -> str:
        is_open = view.phase == "bid" and view.seat != view.dealer
        return ", unless they bid too much" if is_open else ""

    def explain(self, study: Study[PedroView]) -> Explanation:
        view, best, rival = study.view, study.best, study.rival
        if view.pick:
            return keeping.explain(view, best.step)
        said = (bidding.explain if view.trump is None else playing.explain)(study)
        if rival is None or not (broken := wisdom.broken_by(view, best.move)):
            return said
        move = broken.instead or doing([best.step]).lower()
        reason = f"{broken.saying}, but {move} {odds.advantage(view, rival)}."
        return Explanation(reason, sentences(said.reason, said.more))

    def drawback(self, study: Study[PedroView], option: Option) -> str:
        return (bidding.drawback if study.view.trump is None else playing.drawback)(study, option)

    def caution(self, view: PedroView, move: Move) -> str:
        return playing.caution(view, move)

    def mistake_size(self, view: PedroView) -> float:
        return _MISTAKE_IN_POINTS
