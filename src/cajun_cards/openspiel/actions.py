"""Moves as OpenSpiel's action numbers. In every game, 0 to 51 play that card."""

from cajun_cards.engine.cards import cards_of
from cajun_cards.engine.errors import IllegalMoveError
from cajun_cards.engine.hand import Hand
from cajun_cards.engine.moves import PLAYS, Move


class Actions:
    """One game's numbering: the plays, and then its other moves in the order given."""

    def __init__(self, *others: Move) -> None:
        self.moves = (*PLAYS, *others)
        self.count = len(self.moves)
        self._numbers = {move: number for number, move in enumerate(self.moves)}

    def legal(self, hand: Hand) -> list[int]:
        if hand.playable:
            return [card.index for card in cards_of(hand.playable)]
        return sorted(self.number(hand, move) for move in hand.legal)

    def number(self, hand: Hand, move: Move) -> int:
        """The number of a move that is legal in this hand."""
        return self._numbers[move]

    def move(self, hand: Hand, number: int) -> Move:
        return self._listed(number)

    def text(self, hand: Hand | None, player: int, number: int) -> str:
        """The move's notation."""
        return str(self._listed(number))

    def _listed(self, number: int) -> Move:
        if not 0 <= number < self.count:
            raise IllegalMoveError(f"Actions are numbered from 0 to {self.count - 1}.")
        return self.moves[number]
