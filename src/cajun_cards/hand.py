"""What a hand of either game has: a deal, turns, tricks and a log of events."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple, Self

from cajun_cards.bits import NO_CARD, WHOLE_DECK
from cajun_cards.cards import CARDS, SUITS, cards_of
from cajun_cards.errors import IllegalMoveError
from cajun_cards.events import Ending, Event, GameOver, HandEnded, Played, Received, Threw, TrickWon
from cajun_cards.house import HouseRules
from cajun_cards.moves import Move, Play
from cajun_cards.view import Phase, View

MOST_SEATS = 8
NO_TRUMP = -1

# Half of all events are these, so each is made once.
_PLAYED = tuple(tuple(Played(seat, card) for card in CARDS) for seat in range(MOST_SEATS))


class Opening(NamedTuple):
    """How things stand as a hand is dealt."""

    number: int
    dealer: int
    scores: tuple[int, ...]
    pot: int = 0
    waivers: frozenset[int] = frozenset()
    sitting_out: tuple[int, ...] = ()


class Decks(NamedTuple):
    """All the chance in a hand."""

    deck: bytes
    reshuffle: bytes | None


class Hand(ABC):
    """One hand, which follows wholly from its rules, opening, decks and moves.

    With no decks, it is the table before the first deal.
    """

    reshuffles: ClassVar[bool] = False

    trick: list[Played]
    winning: int | None
    beaters: int
    """The cards that would take the lead in the trick."""

    def __init__(self, rules: HouseRules, opening: Opening, decks: Decks | None) -> None:
        self.rules = rules
        self.opening = opening
        self.decks = decks
        self.moves: list[Move] = []
        self.log: list[Event] = []
        self.phase: Phase = "between"
        self.turn: int | None = None
        self.legal: Sequence[Move] = ()
        self.result: HandEnded | None = None
        self.game_over: GameOver | None = None

        self.trump = NO_TRUMP
        self.held = [0] * rules.players
        self.drawn: list[int | None] = [None] * rules.players
        self.tricks: list[TrickWon] = []
        self._clear_trick()

    @classmethod
    @abstractmethod
    def before_first(cls, rules: Any, dealer: int) -> Self:
        """The table before any deal."""

    @property
    @abstractmethod
    def scores(self) -> tuple[int, ...]: ...

    @property
    def pot(self) -> int:
        return 0

    @property
    def broke(self) -> frozenset[int]:
        """The seats that cannot be dealt in again."""
        return frozenset()

    @abstractmethod
    def next_opening(self, sitting_out: tuple[int, ...]) -> Opening:
        """How the next hand opens, or an `IllegalMoveError` if it cannot be dealt."""

    @abstractmethod
    def view(self, seat: int | None) -> View: ...

    @abstractmethod
    def why_not(self, move: Move) -> str:
        """Why the player to move may not make this move, which is not in `legal`."""

    @abstractmethod
    def end_game(self, reason: Ending) -> None:
        """Close the game after this hand."""

    def as_meant(self, move: Move) -> Move:
        """The move that a player who asks for this one means."""
        return move

    def play(self, move: Move) -> None:
        """Make a move for the seat whose turn it is."""
        seat = self.turn
        assert seat is not None
        if move not in self.legal:
            move = self.as_meant(move)
            if move not in self.legal:
                raise IllegalMoveError(self.why_not(move))
        self.moves.append(move)
        if type(move) is Play:
            self._play_card(seat, move.card.index)
        else:
            self._apply(seat, move)

    def replayed(self, moves: Sequence[Move]) -> Self:
        """The same deal, after these moves."""
        hand = type(self)(self.rules, self.opening, self.decks)
        for move in moves:
            hand.play(move)
        return hand

    @abstractmethod
    def _apply(self, seat: int, move: Move) -> None:
        """Make a legal move other than playing a card."""

    @abstractmethod
    def _beaters(self, card: int) -> int:
        """The cards that would beat this one, which is winning the trick."""

    @abstractmethod
    def _after_card(self, seat: int) -> None:
        """Pass the turn on, or finish the trick."""

    def _discard(self, seat: int, cards: int) -> None:
        if cards:
            self.held[seat] ^= cards
            self.log.append(Threw(seat, cards_of(cards)))

    def _receive(self, seat: int, cards: int) -> None:
        if cards:
            self.held[seat] |= cards
            self.log.append(Received(seat, cards_of(cards)))

    def _play_card(self, seat: int, card: int) -> None:
        played = _PLAYED[seat][card]
        self.held[seat] ^= 1 << card
        self.log.append(played)
        if not self.trick:
            self.lead = card
        self.trick.append(played)
        self.on_table |= 1 << card
        if self.beaters >> card & 1:
            self.best, self.winning, self.beaters = card, seat, self._beaters(card)
        self._after_card(seat)

    def _take_trick(self) -> int:
        """Give the full trick to its winner, and say who that is."""
        winner = self.winning
        assert winner is not None
        trick = TrickWon(winner, tuple(self.trick))
        self.tricks.append(trick)
        self.log.append(trick)
        self._clear_trick()
        return winner

    def _clear_trick(self) -> None:
        self.trick = []
        self.on_table = 0
        self.lead = self.best = NO_CARD
        self.winning = None
        self.beaters = WHOLE_DECK

    def _finish(self, result: HandEnded, ending: Ending | None) -> None:
        self.phase, self.turn, self.legal, self.result = "between", None, (), result
        self.log.append(result)
        if ending is None and self.opening.number == self.rules.hands:
            ending = "hands"
        if ending is not None:
            self.end_game(ending)

    def _announce(self, winners: tuple[int, ...], reason: Ending) -> None:
        self.phase, self.game_over = "over", GameOver(winners, reason)
        self.log.append(self.game_over)

    def _known_to(self, seat: int | None) -> dict[str, Any]:
        """The fields of a view that both games fill in the same way."""
        return {
            "seat": seat,
            "rules": self.rules,
            "phase": self.phase,
            "hand_number": self.opening.number,
            "dealer": self.opening.dealer,
            "turn": self.turn,
            "trump": None if self.trump == NO_TRUMP else SUITS[self.trump],
            "scores": self.scores,
            "hand": () if seat is None else cards_of(self.held[seat]),
            "drawn": tuple(self.drawn),
            "trick": tuple(self.trick),
            "winning": self.winning,
            "tricks": tuple(self.tricks),
            "legal_moves": self.legal if seat == self.turn else (),
            "events": tuple([event for event in self.log if event.seen_by(seat)]),
        }
