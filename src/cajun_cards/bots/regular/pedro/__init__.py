"""The regular at Pedro."""

from cajun_cards.bots.regular.pedro import bid, play
from cajun_cards.engine.moves import Move
from cajun_cards.games.pedro.view import PedroView

_BY_PHASE = {"bid": bid.bid, "trump": bid.name_trump, "keep": play.keep, "play": play.play}


def choose(view: PedroView) -> Move:
    return _BY_PHASE[view.phase](view)
