"""Moves as OpenSpiel's action numbers. In both games, 0 to 51 play that card."""

from functools import cache

from cajun_cards.engine.cards import CARDS, SUITS, cards_of
from cajun_cards.engine.errors import IllegalMoveError
from cajun_cards.engine.hand import Hand
from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.engine.moves import PASS, PLAYS, STAY, WIDOW, Bury, Draw, Keep, Move, NameTrump
from cajun_cards.games.bourre.hand import BourreHand
from cajun_cards.games.bourre.rules import BourreRules
from cajun_cards.games.pedro.rules import PedroRules
from cajun_cards.games.pedro.scoring import ALL_POINTS
from cajun_cards.games.pedro.sheet import bid_of


class Actions:
    """One game's numbering. After `moves` come the draws, a bit for each place in the hand."""

    def __init__(self, moves: tuple[Move, ...], draws: int = 0) -> None:
        self._moves = moves
        self._numbers = {move: number for number, move in enumerate(moves)}
        self.count = len(moves) + draws

    def legal(self, hand: Hand) -> list[int]:
        if hand.playable:
            return [card.index for card in cards_of(hand.playable)]
        if hand.phase == "draw":
            assert isinstance(hand, BourreHand)
            return list(_draws(len(self._moves), hand.rules.hand_size, hand.rules.max_draw))
        return sorted(self._numbers[move] for move in hand.legal)

    def number(self, hand: Hand, move: Move) -> int:
        """The number of a move that is legal in this hand."""
        if not isinstance(move, Draw):
            return self._numbers[move]
        assert hand.turn is not None
        held = cards_of(hand.held[hand.turn])
        return len(self._moves) + sum(1 << held.index(card) for card in move.cards)

    def move(self, hand: Hand, number: int) -> Move:
        if 0 <= number < len(self._moves):
            return self._moves[number]
        places = self._places(number)
        if hand.phase != "draw" or hand.turn is None:
            raise IllegalMoveError("It is not time to draw.")
        held = cards_of(hand.held[hand.turn])
        return Draw(tuple([held[place] for place in places]))

    def text(self, hand: Hand | None, player: int, number: int) -> str:
        """The notation. A draw that is not being asked for has places, as it has no cards."""
        if 0 <= number < len(self._moves):
            return str(self._moves[number])
        if hand is not None and hand.phase == "draw" and hand.turn == player:
            return str(self.move(hand, number))
        return " ".join([Draw.kind, *(f"#{place + 1}" for place in self._places(number))])

    def _places(self, number: int) -> list[int]:
        if not 0 <= number < self.count:
            raise IllegalMoveError(f"Actions are numbered from 0 to {self.count - 1}.")
        thrown = number - len(self._moves)
        return [place for place in range(thrown.bit_length()) if thrown >> place & 1]


def actions_for(rules: HouseRules) -> Actions:
    if isinstance(rules, BourreRules):
        return _bourre(rules.hand_size)
    assert isinstance(rules, PedroRules)
    return _pedro(rules.double_fourteen)


@cache
def _bourre(hand_size: int) -> Actions:
    return Actions((*PLAYS, PASS, STAY, WIDOW), draws=1 << hand_size)


@cache
def _pedro(double_fourteen: bool) -> Actions:
    bids = (bid_of(points, double_fourteen) for points in range(1, ALL_POINTS + 1))
    return Actions(
        (*PLAYS, PASS, *bids, *map(NameTrump, SUITS), *map(Keep, CARDS), *map(Bury, CARDS))
    )


@cache
def _draws(first: int, hand_size: int, max_draw: int | None) -> tuple[int, ...]:
    most = hand_size if max_draw is None else max_draw
    return tuple(first + thrown for thrown in range(1 << hand_size) if thrown.bit_count() <= most)
