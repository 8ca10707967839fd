"""The expert. docs/expert.md says how it thinks. Importing this loads Numba."""

from dataclasses import dataclass, field

from cajun_cards.bots.expert.analysis import Evaluation, evaluate_moves
from cajun_cards.bots.expert.bourre.encoding import BourreSearch, is_sensible
from cajun_cards.bots.expert.conventions import is_jarring, preferred
from cajun_cards.bots.expert.pedro.encoding import PedroSearch
from cajun_cards.bots.expert.search import Search, SearchOptions
from cajun_cards.bots.random import require_turn, rng_for
from cajun_cards.bots.warmup import GAMES, warm_up
from cajun_cards.engine.moves import Draw, Move
from cajun_cards.engine.view import View
from cajun_cards.games.bourre.view import BourreView
from cajun_cards.games.pedro.view import PedroView

_TOLD_APART = 1.0
"""Standard errors behind the best move, past which manners give way to the search."""
_EXCUSE = 35
"""The gain, in trifles, that excuses a move that a partner would wince at: most of a point."""


@dataclass(frozen=True)
class Expert:
    seed: int
    effort: float = 1.0
    style: SearchOptions = field(default_factory=SearchOptions)

    def choose(self, view: View) -> Move:
        require_turn(view)
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        return self.shortlist(view)[0].move

    def shortlist(self, view: View, also: Move | None = None) -> list[Evaluation]:
        """The moves worth searching, and `also`. The one that it would make comes first."""
        require_turn(view)
        wise, *others = preferred(view)
        if isinstance(view, BourreView):
            others = [
                move
                for move in others
                if not isinstance(move, Draw) or move == also or is_sensible(view, move)
            ]
        search = self.search(view, [wise, *others])
        findings = evaluate_moves(search, self.effort, rng_for(self.seed, view))
        chosen = _mannerly(view, findings, search.tolerance)
        return sorted(findings, key=lambda one: (one is not chosen, one.behind))

    def analyze(self, view: View) -> list[Evaluation]:
        """What the search makes of every legal move, best first."""
        require_turn(view)
        findings = evaluate_moves(
            self.search(view, preferred(view)), self.effort, rng_for(self.seed, view)
        )
        return sorted(findings, key=lambda finding: finding.behind)

    def warm_up(self) -> None:
        for game in GAMES:
            warm_up(game)

    def search(self, view: View, moves: list[Move]) -> Search:
        if isinstance(view, BourreView):
            return BourreSearch(view, self.style, moves)
        assert isinstance(view, PedroView)
        return PedroSearch(view, self.style, moves)


def _mannerly(view: View, findings: list[Evaluation], tolerance: float) -> Evaluation:
    """The first of the findings that the search cannot tell from the best."""
    if is_jarring(view, min(findings, key=lambda one: one.behind).move):
        gentle = [one for one in findings if not is_jarring(view, one.move)]
        nearest = min(gentle, key=lambda one: one.behind, default=None)
        if nearest and nearest.behind <= 2 * nearest.behind_error + _EXCUSE * tolerance:
            return nearest
    close = (one for one in findings if one.behind <= _TOLD_APART * one.behind_error + tolerance)
    return min(close, key=lambda one: is_jarring(view, one.move))
