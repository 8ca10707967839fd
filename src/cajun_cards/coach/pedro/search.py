"""The expert's search of Pedro, for whole steps. Importing this loads Pedro's kernels."""

from collections.abc import Sequence

from cajun_cards.bots.expert.pedro.search import PedroSearch
from cajun_cards.bots.expert.search import SearchOptions
from cajun_cards.coach.pedro.keeping import completed
from cajun_cards.coach.study import Step
from cajun_cards.engine.cards import mask_of
from cajun_cards.games.pedro.view import PedroView
from cajun_cards.text.move_text import cards_in


class StepSearch(PedroSearch):
    """In making six it tries any cards together, where the expert adds the highest to one."""

    def __init__(self, view: PedroView, steps: Sequence[Step]) -> None:
        super().__init__(view, SearchOptions(), [step[0] for step in steps])
        if view.pick:
            kept = (cards_in(completed(view, step)) for step in steps)
            self._encoded[:, 1] = [mask_of((*view.hand, *cards)) for cards in kept]
