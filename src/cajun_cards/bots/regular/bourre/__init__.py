"""The regular at Bourré."""

from cajun_cards.bots.regular.bourre import play, stay
from cajun_cards.engine.moves import Move
from cajun_cards.games.bourre.view import BourreView

_BY_PHASE = {
    "trump": stay.name_trump,
    "declare": stay.declare,
    "draw": play.draw,
    "play": play.play,
}


def choose(view: BourreView) -> Move:
    return _BY_PHASE[view.phase](view)
