"""The expert. docs/expert.md says how it chooses. Importing this loads Numba."""

from dataclasses import dataclass, field
from math import inf
from typing import Any

from cajun_cards.bots import readiness
from cajun_cards.bots.expert.analysis import Evaluation, evaluate_moves
from cajun_cards.bots.expert.proposals import choose, doubts
from cajun_cards.bots.expert.search import Search, SearchOptions
from cajun_cards.bots.natural import preferred
from cajun_cards.bots.random import require_turn, rng_for
from cajun_cards.engine.moves import Move
from cajun_cards.engine.view import View
from cajun_cards.games.presets import start
from cajun_cards.games.registry import VARIANTS


def _bourre(view: Any, options: SearchOptions, moves: list[Move]) -> Search:
    from cajun_cards.bots.expert.bourre.search import BourreSearch

    return BourreSearch(view, options, moves)


def _pedro(view: Any, options: SearchOptions, moves: list[Move]) -> Search:
    from cajun_cards.bots.expert.pedro.search import PedroSearch

    return PedroSearch(view, options, moves)


SEARCHES = {"bourre": _bourre, "pedro": _pedro}
"""A game's kernels are slow to import, so each waits until its game is played."""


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
        if view.decided:
            return preferred(view)[0]
        proposed = {move: doubt for move, doubt in self._doubts(view).items() if doubt < inf}
        return self._rank(view, proposed)[0].move if len(proposed) > 1 else next(iter(proposed))

    def shortlist(self, view: View) -> list[Evaluation]:
        """The moves worth a look. The one that it would make comes first."""
        require_turn(view)
        return self._rank(view, self._doubts(view))

    def analyze(self, view: View) -> list[Evaluation]:
        """What the search makes of every legal move, best first."""
        require_turn(view)
        search = self.search(view, preferred(view))
        evaluations = evaluate_moves(search, self.effort, rng_for(self.seed, view))
        return sorted(evaluations, key=lambda one: one.behind)

    def warm_up(self) -> None:
        for game in SEARCHES:
            warm_up_for(game)

    def search(self, view: View, moves: list[Move]) -> Search:
        return SEARCHES[view.rules.game](view, self.options, moves)

    def _doubts(self, view: View) -> dict[Move, float]:
        found = doubts(view)
        return found if self.options.proposals else dict.fromkeys(found, 0.0)

    def _rank(self, view: View, listed: dict[Move, float]) -> list[Evaluation]:
        search = self.search(view, list(listed))
        handicaps = [doubt * search.trust * search.tolerance for doubt in listed.values()]
        evaluations = evaluate_moves(search, self.effort, rng_for(self.seed, view), handicaps)
        chosen = choose(evaluations, handicaps, search)
        return sorted(evaluations, key=lambda one: (one is not chosen, one.behind))


def warm_up_for(game: str) -> None:
    """Load a game's kernels, by searching a first move."""
    if game not in readiness.READY:
        practice = start(next(iter(VARIANTS[game].presets.values())).rules, seed=0)
        practice.deal()
        Expert(0, effort=0.01).analyze(practice.view(practice.turn))
        readiness.READY.add(game)
