"""One hand of Bourré for OpenSpiel."""

from functools import cache

from cajun_cards.engine.bits import DECK_SIZE
from cajun_cards.engine.cards import cards_of
from cajun_cards.engine.errors import IllegalMoveError, RulesError
from cajun_cards.engine.hand import Hand, Opening
from cajun_cards.engine.moves import PASS, STAY, TRUMP_MOVES, WIDOW, Draw, Move
from cajun_cards.games.bourre import events
from cajun_cards.games.bourre.bank import Bank, has_widow
from cajun_cards.games.bourre.deal import layout
from cajun_cards.games.bourre.int_rules import int_rules
from cajun_cards.games.bourre.rules import BourreRules
from cajun_cards.games.bourre.settlement import payment
from cajun_cards.games.bourre.view import BourreView
from cajun_cards.openspiel.actions import Actions
from cajun_cards.openspiel.game import HandGame
from cajun_cards.openspiel.information import CARD_TEXT, COMMON_NOTATION, Notation
from cajun_cards.openspiel.tensors import (
    Logs,
    Piece,
    common_logs,
    common_pieces,
    indexes,
    numbers,
    ones,
)

EXPLORATION = 0.4
"""As a share of the chips between winning the pot and going bourré."""

_FEWEST = 2
_DEEP_STACK = 2**62
_NOTATION: Notation = {
    **COMMON_NOTATION,
    events.TrumpTurned: lambda event: f"turned {CARD_TEXT[event.card.index]}",
    events.Stayed: lambda event: f"{event.seat}:stay",
    events.BoughtWidow: lambda event: f"{event.seat}:widow",
}


class BourreActions(Actions):
    """After the listed moves come the draws, with a bit for each place in the hand.

    Moves that only some rules have come last, so that the others keep their numbers.
    """

    def __init__(self, hand_size: int, most_drawn: int, later: tuple[Move, ...]) -> None:
        super().__init__(PASS, STAY, WIDOW)
        self._draws = range(self.count, self.count + (1 << hand_size))
        self._legal_draws = [
            number for thrown, number in enumerate(self._draws) if thrown.bit_count() <= most_drawn
        ]
        self.count = self._draws.stop
        self.extend(later)

    def legal(self, hand: Hand) -> list[int]:
        return self._legal_draws.copy() if hand.phase == "draw" else super().legal(hand)

    def number(self, hand: Hand, move: Move) -> int:
        if not isinstance(move, Draw):
            return super().number(hand, move)
        assert hand.turn is not None
        held = cards_of(hand.held[hand.turn])
        return self._draws[sum(1 << held.index(card) for card in move.cards)]

    def move(self, hand: Hand, number: int) -> Move:
        if number not in self._draws:
            return super().move(hand, number)
        if hand.phase != "draw" or hand.turn is None:
            raise IllegalMoveError("It is not time to draw.")
        held = cards_of(hand.held[hand.turn])
        return Draw(tuple([held[place] for place in self._places(number)]))

    def text(self, hand: Hand | None, player: int, number: int) -> str:
        """A draw that is not being asked for has places, as it has no cards."""
        if number not in self._draws:
            return super().text(hand, player, number)
        if hand is not None and hand.phase == "draw" and hand.turn == player:
            return str(self.move(hand, number))
        return " ".join([Draw.kind, *(f"#{place + 1}" for place in self._places(number))])

    def _places(self, number: int) -> list[int]:
        thrown = self._draws.index(number)
        return [place for place in range(thrown.bit_length()) if thrown >> place & 1]


_actions = cache(BourreActions)


class BourreGame(HandGame):
    """One hand of Bourré, which is worth the chips won in it."""

    name = "bourre"
    notation = _NOTATION
    opening_fields = Opening._fields
    simulations = 90
    rules: BourreRules

    def check_opening(self) -> None:
        opening = self.opening
        if min(opening.pot, *opening.scores, *opening.debts) < 0:
            raise RulesError("Chips cannot be below 0.")
        if len(opening.debts) not in (0, len(opening.scores)):
            raise RulesError(f"The opening needs {len(opening.scores)} debts, or none.")
        dealt_in = Bank(self.rules, opening, []).seats
        if len(dealt_in) < _FEWEST or opening.dealer not in dealt_in:
            raise RulesError("The dealer and another player must have chips and be sitting in.")

    def may_reshuffle(self) -> bool:
        rules, dealt_in = int_rules(self.rules), len(Bank(self.rules, self.opening, []).seats)
        drawn = dealt_in * min(rules.max_draw, rules.hand_size)
        return layout(rules, dealt_in).stock + drawn > DECK_SIZE

    def numbering(self) -> Actions:
        rules = int_rules(self.rules)
        return _actions(rules.hand_size, rules.max_draw, TRUMP_MOVES if rules.trump_named else ())

    def pieces(self) -> dict[str, Piece]:
        seats, tricks, most = self.rules.players, self.rules.hand_size, self.payoff_bound()
        return common_pieces(seats) | {
            "turned": ones((DECK_SIZE,), lambda view: indexes([view.turned])),
            "stayed": ones((seats,), lambda view: view.stayed),
            "passed": ones((seats,), lambda view: view.passed),
            "widow_buyer": ones((seats,), lambda view: [view.widow_buyer]),
            "tricks_won": ones((seats, tricks + 1), lambda view: enumerate(view.tricks_won)),
            "stakes": numbers(2, lambda view: [view.prize / most, view.penalty / most]),
        }

    def logs(self) -> Logs:
        return common_logs(self.rules.players, self.rules.hand_size)

    def most_moves(self) -> int:
        # Naming trump, and the widow; and each seat declares, draws and plays.
        return 2 + self.rules.players * (2 + self.rules.hand_size)

    def payoffs(self, hand: Hand) -> list[float]:
        result = hand.result
        assert isinstance(result, events.Settled)
        # Everyone has an equal stake in a pot on the table, before the hand as well as after it.
        share = (result.next_pot - hand.opening.pot) / len(result.dealt_in)
        return [
            change + share if seat in result.dealt_in else 0.0
            for seat, change in enumerate(result.changes)
        ]

    def payoff_bound(self) -> float:
        """The pot and the penalty, if everyone pays in full for all that there is to pay for."""
        stacks = (_DEEP_STACK,) * self.rules.players
        bank = Bank(self.rules, Opening(1, 0, stacks, self.opening.pot), [])
        bank.ante()
        if has_widow(self.rules, _FEWEST):
            bank.buy_widow(0)
        for seat in bank.seats:
            bank.stay(seat)
        return float(bank.pot + bank.penalty)

    def exploration(self, view: BourreView) -> float:
        assert view.seat is not None
        return EXPLORATION * max(1, view.prize + payment(view.penalty, view.scores[view.seat]))
