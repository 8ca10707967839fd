"""Which moves the search takes seriously, and how much each must gain to be chosen."""

from math import inf

from cajun_cards.bots.expert.analysis import Evaluation
from cajun_cards.bots.expert.search import Search
from cajun_cards.bots.regular import RegularBot
from cajun_cards.bots.strong import preferences
from cajun_cards.engine.moves import Bid, CardMove, Draw, Keep, Move, Play
from cajun_cards.engine.view import View

_MOST_DOUBT = 12.0
"""In log odds. The network is now and then sure of a wrong card, but seldom of a wrong call."""
_WITHOUT_NETWORK = 3
_ALIKE = 2.5
"""Within so many of the search's tolerances of the best, the most natural move is made."""


def doubts(view: View) -> dict[Move, float]:
    """By how much the network dislikes each move, in `preferred` order. `inf` rules one out.

    Draws that do not throw the worst cards are too many to list.
    """
    moves, likes = preferred(view), preferences(view)
    if not likes:
        return {move: 0 if at < _WITHOUT_NETWORK else inf for at, move in enumerate(moves)}
    best, found = max(likes.values()), {}
    for move in moves:
        if move in likes:
            doubt, most = best - likes[move], _MOST_DOUBT if isinstance(move, Play) else inf
            found[move] = doubt if doubt < _MOST_DOUBT else most
        elif not isinstance(move, Draw):
            found[move] = inf
    return found


def choose(evaluations: list[Evaluation], handicaps: list[float], search: Search) -> Evaluation:
    """The most natural of the moves that are about the best. They come in `preferred` order."""
    alike, liked = _ALIKE * search.tolerance, evaluations[handicaps.index(min(handicaps))]
    # To overrule the network, a move must also win by more than the noise.
    noise = search.caution * liked.behind_error
    gaps = [
        one.behind + more + noise * (more > 0)
        for one, more in zip(evaluations, handicaps, strict=True)
    ]
    best = evaluations[next(at for at, gap in enumerate(gaps) if gap <= min(gaps) + alike)]
    # Where the usual move surely loses nothing, the network's doubt of it is idle.
    usual = evaluations[0]
    most_lost = usual.behind - best.behind + 2 * (usual.behind_error + best.behind_error)
    return usual if most_lost <= alike and handicaps[0] < inf else best


def preferred(view: View) -> list[Move]:
    """The legal moves: first what table wisdom says, and then from the least costly."""
    wise = RegularBot().choose(view)
    return sorted(view.legal_moves, key=lambda move: (move != wise, _cost(move, view)))


def _cost(move: Move, view: View) -> tuple[int, ...]:
    if isinstance(move, Keep):
        return (-move.card.rank,)
    if isinstance(move, CardMove):
        return view.points_of(move.card), view.is_trump(move.card), move.card.rank
    if isinstance(move, Draw):
        return (-len(move.cards),)
    return (move.points if isinstance(move, Bid) else 0,)
