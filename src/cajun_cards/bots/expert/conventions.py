"""What a good person would do, when the search has little or nothing to choose between moves."""

from cajun_cards.bots.regular import RegularBot
from cajun_cards.bots.regular.pedro.count import Count
from cajun_cards.engine.moves import Bid, CardMove, Draw, Keep, Move, Play
from cajun_cards.engine.view import View
from cajun_cards.games.pedro.scoring import points_in
from cajun_cards.games.pedro.view import PedroView


def preferred(view: View) -> list[Move]:
    """The legal moves: first what table wisdom says, and then from the least costly."""
    wise = RegularBot().choose(view)
    return sorted(view.legal_moves, key=lambda move: (move != wise, _cost(move, view)))


def is_jarring(view: View, move: Move) -> bool:
    """Whether a partner in Pedro would wince at a move. It takes a clear gain to excuse one."""
    if not (isinstance(view, PedroView) and isinstance(move, Play) and view.trick):
        return False
    count, card = Count(view), 1 << move.card.index
    if count.partner_winning and count.safe_from(count.threats, 1 << count.best):
        if pedros := count.legal & count.pedros & ~count.masters:
            return not card & pedros
        return bool(card & count.winners & ~count.counters and count.plain)
    if pedros := count.sure_winners & count.pedros & ~count.masters:
        return not card & pedros
    lost = len(view.trick) > 1 and not count.partner_winning  # partner has played
    thrown_away = lost and card & count.counters & ~count.winners
    return bool(thrown_away and count.legal & ~count.counters)


def _cost(move: Move, view: View) -> tuple[int, ...]:
    if isinstance(move, Keep):
        return (-move.card.rank,)
    if isinstance(move, CardMove):
        assert view.trump is not None
        pedro = view.rules.game == "pedro"
        points = points_in(1 << move.card.index, view.trump.number) if pedro else 0
        return points, view.is_trump(move.card), move.card.rank
    if isinstance(move, Draw):
        return (-len(move.cards),)
    return (move.points if isinstance(move, Bid) else 0,)
