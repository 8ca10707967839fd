"""What a hand of either game has: a deal, turns, tricks and a log of events."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, ClassVar, NamedTuple, Self

from cajun_cards.engine.bits import MOST_SEATS, NO_CARD, WHOLE_DECK
from cajun_cards.engine.cards import CARDS, SUITS, cards_of, deck_numbered
from cajun_cards.engine.errors import IllegalMoveError
from cajun_cards.engine.events import (
    Ending,
    Event,
    Faces,
    GameOver,
    HandEnded,
    Played,
    Received,
    Secret,
    Threw,
    TrickWon,
)
from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.engine.moves import Move, Play
from cajun_cards.engine.view import Phase, View

NO_TRUMP = -1

# Half of all events are these, so each is made once.
_PLAYED = tuple(tuple(Played(seat, card) for card in CARDS) for seat in range(MOST_SEATS))


def beaters_table(beaters: Callable[[int, int], int]) -> tuple[tuple[int, ...], ...]:
    """A game's `beaters` worked out in advance, by trump and then by card."""
    return tuple(tuple(beaters(card.index, suit.number) for card in CARDS) for suit in SUITS)


@cache
def clockwise(first: int, seats: int) -> tuple[int, ...]:
    """Every seat in turn, from `first`."""
    return tuple((first + step) % seats for step in range(seats))


@cache
def each_next(seats: tuple[int, ...]) -> Mapping[int, int]:
    """For each of these seats, the one that plays after it."""
    return dict(zip(seats, seats[1:] + seats[:1], strict=True))


def ending_after(rules: HouseRules, number: int, by_score: Ending | None) -> Ending | None:
    """Why the game ends after the hand of this number, if it does."""
    return by_score or ("hands" if number == rules.hands else None)


class Opening(NamedTuple):
    """How things stand as a hand is dealt."""

    number: int
    dealer: int
    scores: tuple[int, ...]
    pot: int = 0
    waivers: tuple[int, ...] = ()
    sitting_out: tuple[int, ...] = ()
    debts: tuple[int, ...] = ()
    """For each seat: empty until someone owes."""


class Decks(NamedTuple):
    """All the chance in a hand."""

    deck: bytes
    second: bytes | int | None
    """The order for reshuffles. Few hands need it, so a shuffle's number may stand for it."""

    @property
    def reshuffle(self) -> bytes | None:
        return deck_numbered(self.second) if isinstance(self.second, int) else self.second


Log = list[Event | tuple[type[Faces], int, int]]
"""A hand's events. `Faces` wait as (kind, seat, mask), since only their own seat ever asks."""


class Hand(ABC):
    """One hand, which follows wholly from its rules, opening, decks and moves.

    With no decks, it is the table before the first deal.
    """

    __slots__ = (
        "after", "beaters", "best", "decks", "drawn", "game_over", "held", "lead", "legal", "log",
        "moves", "on_table", "opening", "phase", "playable", "received", "result", "rules", "seen",
        "trick", "tricks", "trump", "turn", "winning",
    )  # fmt: skip

    beaten_by: ClassVar[tuple[tuple[int, ...], ...]]
    """By trump and by the card winning a trick, the cards that would beat it."""

    def __init__(self, rules: HouseRules, opening: Opening, decks: Decks | None) -> None:
        self.rules = rules
        self.opening = opening
        self.decks = decks
        self.moves: list[Move] = []
        self.log: Log = []
        self.seen: list[tuple[int, tuple[Event, ...]]] = [(0, ())] * (rules.players + 1)
        """For each seat, and last for onlookers: how far its views have read the log, and what."""
        self.phase: Phase = "between"
        self.turn: int | None = None
        self.legal: Sequence[Move] = ()
        self.playable = 0
        """The cards among the legal moves."""
        self.result: HandEnded | None = None
        self.game_over: GameOver | None = None

        seats = rules.players
        self.trump = NO_TRUMP
        self.held = [0] * seats
        self.drawn: list[int | None] = [None] * seats
        self.received = 0
        self.tricks: list[TrickWon] = []
        self.trick: list[Played] = []
        self.after: Mapping[int, int] = {}
        """In the play, the seat that follows each."""
        self.on_table = 0
        self.lead = self.best = NO_CARD
        self.winning: int | None = None
        self.beaters = WHOLE_DECK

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
    def debts(self) -> tuple[int, ...]:
        """What each seat owes for chips that it has taken."""
        return (0,) * self.rules.players

    @property
    def balances(self) -> tuple[int, ...]:
        """The scores that results go by: each less any debt."""
        return self.scores

    @property
    def broke(self) -> frozenset[int]:
        """The seats that cannot be dealt in again."""
        return frozenset()

    @property
    def moves_in_step(self) -> int:
        return 1

    @property
    def decided(self) -> bool:
        """Whether nothing is left to play for. It must follow from what everyone has seen."""
        return False

    @abstractmethod
    def next_opening(self, sitting_out: tuple[int, ...]) -> Opening:
        """How the next hand opens, or an `IllegalMoveError` if it cannot be dealt."""

    @abstractmethod
    def view(self, seat: int | None) -> View: ...

    @staticmethod
    @abstractmethod
    def why_not(view: Any, move: Move) -> str:
        """Why a move is not legal. It is worded from the mover's view, so it gives no card away."""

    @abstractmethod
    def end_game(self, reason: Ending) -> None:
        """Close the game after this hand."""

    def as_meant(self, move: Move) -> Move:
        """The move that a player who asks for this one means."""
        return move

    def play(self, seat: int, move: Move) -> None:
        """Make a move for `seat`, whose turn it is.

        `bots/states` has this order of play too, for compiled code. The two must agree.
        """
        if type(move) is not Play or not self.playable & (bit := 1 << (card := move.card.index)):
            # Comparing moves is slow, and most are the very objects that were offered.
            for offered in self.legal if type(self.legal) is tuple else ():
                if offered is move:
                    break
            else:
                move = move if move in self.legal else self._meant_and_legal(move)
            self.moves.append(move)
            self._apply(seat, move)
            return
        played, trick = _PLAYED[seat][card], self.trick
        self.moves.append(move)
        self.log.append(played)
        self.held[seat] -= bit
        self.on_table += bit
        if self.beaters & bit:
            self.best, self.winning, self.beaters = card, seat, self.beaten_by[self.trump][card]
            if not trick:
                self.lead = card
        trick.append(played)
        if (seat := self.after[seat]) == trick[0].seat:
            assert self.winning is not None
            seat = self.winning
            taken = TrickWon(seat, tuple(trick))
            self.tricks.append(taken)
            self.log.append(taken)
            self._count_trick(taken)
            self.trick, self.on_table, self.winning = [], 0, None
            self.lead, self.best, self.beaters = NO_CARD, NO_CARD, WHOLE_DECK
            if not self.held[seat]:
                self._score()
                return
        self._ask_to_play(seat)

    def _meant_and_legal(self, move: Move) -> Move:
        move = self.as_meant(move)
        if move not in self.legal:
            raise IllegalMoveError(self.why_not(self.view(self.turn), move))
        return move

    def __copy__(self) -> Self:
        """A hand that goes its own way. A loop over the slots would take eight times as long."""
        twin = object.__new__(type(self))
        twin.rules, twin.opening, twin.decks = self.rules, self.opening, self.decks
        twin.moves, twin.log, twin.seen = self.moves.copy(), self.log.copy(), self.seen.copy()
        twin.phase, twin.turn, twin.legal = self.phase, self.turn, self.legal
        twin.playable, twin.result, twin.game_over = self.playable, self.result, self.game_over
        twin.held, twin.drawn, twin.received = self.held.copy(), self.drawn.copy(), self.received
        twin.tricks, twin.trick, twin.after = self.tricks.copy(), self.trick.copy(), self.after
        twin.trump, twin.on_table, twin.lead = self.trump, self.on_table, self.lead
        twin.best, twin.winning, twin.beaters = self.best, self.winning, self.beaters
        return twin

    def replayed(self, moves: Sequence[Move]) -> Self:
        """The same deal, after these moves."""
        hand = type(self)(self.rules, self.opening, self.decks)
        for move in moves:
            assert hand.turn is not None
            hand.play(hand.turn, move)
        return hand

    @abstractmethod
    def _apply(self, seat: int, move: Move) -> None:
        """Make a legal move other than playing a card."""

    @abstractmethod
    def _ask_to_play(self, seat: int) -> None:
        """Give a seat the turn, in the play."""

    @abstractmethod
    def _count_trick(self, trick: TrickWon) -> None:
        """Credit a full trick, which is still on the table, to its winner."""

    @abstractmethod
    def _score(self) -> None:
        """Finish the hand, once nothing is left to play."""

    def _discard(self, seat: int, cards: int) -> None:
        if cards:
            self.held[seat] ^= cards
            self.log.append((Threw, seat, cards))

    def _receive(self, seat: int, cards: int) -> None:
        if cards:
            self.held[seat] |= cards
            self.received += cards.bit_count()
            self.log.append((Received, seat, cards))

    def _finish(self, result: HandEnded, ending: Ending | None) -> None:
        self.phase, self.turn, self.legal, self.result = "between", None, (), result
        self.playable = 0
        self.log.append(result)
        if ending := ending_after(self.rules, self.opening.number, ending):
            self.end_game(ending)

    def _announce(self, winners: tuple[int, ...], reason: Ending) -> None:
        self.phase, self.game_over = "over", GameOver(winners, reason)
        self.log.append(self.game_over)

    def _known_to(self, seat: int | None) -> dict[str, Any]:
        """The fields of a view that every game fills in the same way."""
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
            "events": self._all_seen(seat),
            "decided": self.decided,
        }

    def _all_seen(self, seat: int | None) -> tuple[Event, ...]:
        reader = -1 if seat is None else seat
        read, events = self.seen[reader]
        events += self.events_seen(seat, read)
        self.seen[reader] = len(self.log), events
        return events

    def events_seen(self, seat: int | None, since: int = 0) -> tuple[Event, ...]:
        seen: list[Event] = []
        for entry in self.log[since:]:
            if type(entry) is Played:
                seen.append(entry)
            elif isinstance(entry, tuple):
                kind, holder, cards = entry
                if holder == seat:
                    seen.append(kind(holder, cards_of(cards)))
            elif not isinstance(entry, Secret) or entry.seat == seat:
                seen.append(entry)
        return tuple(seen)
