"""The expert. docs/expert.md says how it chooses. Importing this loads Numba."""

from dataclasses import dataclass, field
from functools import partial

from cajun_cards.bots import readiness
from cajun_cards.bots.expert.analysis import Evaluation, evaluate_moves
from cajun_cards.bots.expert.conventions import CONVENTIONS, preferred
from cajun_cards.bots.expert.search import SEARCHES, Search, SearchOptions
from cajun_cards.bots.random import require_turn, rng_for
from cajun_cards.engine.moves import Move
from cajun_cards.engine.view import View
from cajun_cards.games.presets import start
from cajun_cards.games.registry import VARIANTS

_TOLD_APART = 1.0
"""Standard errors behind the best move, past which conventions give way to the search."""
_GAIN_TO_BREAK_CONVENTION = 35
"""As a multiple of the search's tolerance. In Pedro it is most of a point."""


@dataclass(frozen=True)
class Expert:
    """Tries each move on many samples of the unseen cards, and makes the best."""

    seed: int
    effort: float = 1.0
    options: SearchOptions = field(default_factory=SearchOptions)

    def choose(self, view: View) -> Move:
        require_turn(view)
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        return self.shortlist(view)[0].move

    def shortlist(self, view: View, also: Move | None = None) -> list[Evaluation]:
        """The moves worth searching, and `also`. The one that it would make comes first."""
        require_turn(view)
        conventions = CONVENTIONS[view.rules.game]
        usual, *others = preferred(view)
        others = [one for one in others if one == also or conventions.is_worth_searching(view, one)]
        search = self.search(view, [usual, *others])
        evaluations = evaluate_moves(search, self.effort, rng_for(self.seed, view))
        chosen = _by_convention(view, evaluations, search.tolerance)
        return sorted(evaluations, key=lambda one: (one is not chosen, one.behind))

    def analyze(self, view: View) -> list[Evaluation]:
        """What the search makes of every legal move, best first."""
        require_turn(view)
        search = self.search(view, preferred(view))
        evaluations = evaluate_moves(search, self.effort, rng_for(self.seed, view))
        return sorted(evaluations, key=lambda one: one.behind)

    def warm_up(self) -> None:
        for game in readiness.GAMES:
            warm_up_for(game)

    def search(self, view: View, moves: list[Move]) -> Search:
        return SEARCHES[view.rules.game](view, self.options, moves)


def warm_up_for(game: str) -> None:
    """Load a game's kernels, by searching a first move."""
    if game not in readiness.READY:
        practice = start(next(iter(VARIANTS[game].presets.values())).rules, seed=0)
        practice.deal()
        Expert(0, effort=0.01).analyze(practice.view(practice.turn))
        readiness.READY.add(game)


def _by_convention(view: View, evaluations: list[Evaluation], tolerance: float) -> Evaluation:
    """The first move that the search cannot tell from the best, keeping to convention if it can."""
    breaks = partial(CONVENTIONS[view.rules.game].is_broken_by, view)
    if breaks(min(evaluations, key=lambda one: one.behind).move):
        conventional = [one for one in evaluations if not breaks(one.move)]
        nearest = min(conventional, key=lambda one: one.behind, default=None)
        margin = _GAIN_TO_BREAK_CONVENTION * tolerance
        if nearest and nearest.behind <= 2 * nearest.behind_error + margin:
            return nearest
    close = (one for one in evaluations if one.behind <= _TOLD_APART * one.behind_error + tolerance)
    return min(close, key=lambda one: breaks(one.move))
