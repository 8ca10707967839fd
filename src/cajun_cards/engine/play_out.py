"""Playing out a hand that has nothing left to play for."""

from copy import copy

from cajun_cards.engine.errors import IllegalMoveError
from cajun_cards.engine.game import Game
from cajun_cards.engine.moves import Move


def finishing_moves(game: Game) -> tuple[Move, ...]:
    """The moves that finish a decided hand: each seat's first legal card. `game` is left alone."""
    if not game.decided:
        raise IllegalMoveError("Only a hand with nothing left to play for can be played out.")
    trial, moves = copy(game), []
    while trial.turn is not None:
        moves.append(trial.legal_moves()[0])
        trial.play(moves[-1])
    return tuple(moves)
