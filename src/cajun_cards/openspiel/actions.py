"""Moves as OpenSpiel's action numbers. In every game, 0 to 51 play that card."""

from collections.abc import Iterable

from cajun_cards.engine.cards import cards_of
from cajun_cards.engine.errors import IllegalMoveError
from cajun_cards.engine.hand import Hand
from cajun_cards.engine.moves import PLAYS, Move


class Actions:
    """One game's numbering: the plays, and then its other moves in the order given."""

    def __init__(self, *others: Move) -> None:
        self.count = 0
        self._moves: dict[int, Move] = {}
        self._numbers: dict[Move, int] = {}
        self.extend((*PLAYS, *others))

    def extend(self, moves: Iterable[Move]) -> None:
        """Give these moves the next numbers."""
        for move in moves:
            self._moves[self.count], self._numbers[move] = move, self.count
            self.count += 1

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
        return self._moves[number]
