"""A whole game: its rules, its decks and its moves. All else is found by replay."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from random import Random, SystemRandom
from typing import NamedTuple, Self

from cajun_cards.engine.cards import Card, deck_numbered, deck_text, parse_deck, shuffle
from cajun_cards.engine.errors import IllegalMoveError, RulesError, quoted
from cajun_cards.engine.events import Event, HandEnded, HandStarted
from cajun_cards.engine.hand import Decks, Opening
from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.engine.moves import Move
from cajun_cards.engine.variant import Variant
from cajun_cards.engine.view import View

LONGEST_NAME = 40

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")
_SECURE = SystemRandom()
_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


class HandLog(NamedTuple):
    """All that need be kept of a hand."""

    opening: Opening
    decks: Decks
    moves: tuple[Move, ...]
    result: HandEnded | None
    """None while the hand is live."""

    @property
    def deal(self) -> tuple[str, str | None, tuple[int, ...]]:
        """What `Game.deal` takes, to deal this hand again."""
        second = self.decks.reshuffle
        return (
            deck_text(self.decks.deck),
            deck_text(second) if second else None,
            self.opening.sitting_out,
        )


class Game:
    """A game of Bourré or Pedro. Make one with `new_game` or `loads`."""

    def __init__(
        self,
        variant: Variant,
        rules: HouseRules,
        *,
        seed: int | None = None,
        dealer: int | None = None,
        names: Iterable[str] | None = None,
    ) -> None:
        self.variant = variant
        self._rules = rules
        self._names = _checked_names(names, rules.players)
        self._rng = None if seed is None else Random(check_seed(seed))
        # Drawn even when not needed, so that a seed's decks do not depend on who deals.
        drawn = (self._rng or _SECURE).randrange(rules.players)
        self.first_dealer = drawn if dealer is None else self._checked_seat(dealer)
        self.notes: dict[str, str] = {}
        self._earlier: list[HandLog] = []
        self._undealt: list[Decks] = []
        self._shared = False
        """Whether a copy may have the same `_rng`, `_earlier` and `_undealt`."""
        self._hand = variant.hand.before_first(rules, self.first_dealer)

    @property
    def rules(self) -> HouseRules:
        """The rules in force, with each house rule as an attribute."""
        return self._rules

    @property
    def names(self) -> tuple[str, ...]:
        """Each seat's name."""
        return self._names

    @property
    def dealer(self) -> int:
        """The dealer of the latest hand; before any, the first dealer."""
        return self._hand.opening.dealer

    @property
    def turn(self) -> int | None:
        """The seat to move, or None between hands."""
        return self._hand.turn

    @property
    def winning(self) -> int | None:
        """The seat whose card is winning the trick."""
        return self._hand.winning

    @property
    def scores(self) -> tuple[int, ...]:
        """Chips for each seat in Bourré; points for each team in Pedro."""
        return self._hand.scores

    @property
    def debts(self) -> tuple[int, ...]:
        """What each seat owes for its rebuys in Bourré."""
        return self._hand.debts

    @property
    def balances(self) -> tuple[int, ...]:
        """The scores that results go by: each less any debt."""
        return self._hand.balances

    @property
    def pot(self) -> int:
        """The chips in Bourré's pot. Pedro has none."""
        return self._hand.pot

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self._hand.game_over is not None

    @property
    def winners(self) -> tuple[int, ...]:
        """The winning seats, ascending: empty until the game is over."""
        game_over = self._hand.game_over
        return () if game_over is None else game_over.winners

    @property
    def hand_number(self) -> int:
        """The latest hand's number: 0 before the first deal."""
        return self._hand.opening.number

    @property
    def stopped(self) -> bool:
        """Whether `end` ended the game."""
        game_over = self._hand.game_over
        return game_over is not None and game_over.reason == "stopped"

    @property
    def broke(self) -> frozenset[int]:
        """Between hands, the seats that cannot be dealt in again."""
        return self._hand.broke

    @property
    def dealt_in(self) -> tuple[int, ...]:
        """The seats of the latest hand."""
        return next((one.seats for one in self._hand.log if isinstance(one, HandStarted)), ())

    @property
    def moves_in_step(self) -> int:
        """How many moves the seat to move makes together, so that their number stays secret."""
        return self._hand.moves_in_step

    @property
    def decided(self) -> bool:
        """Whether cards are still to be played, but nothing is left to play for."""
        return self._hand.decided

    @property
    def cards_received(self) -> int:
        """How many cards have been drawn or bought since the deal. No seat is told this."""
        return self._hand.received

    @property
    def latest(self) -> HandLog | None:
        """The latest hand, live or finished: None before the first deal."""
        hand = self._hand
        if hand.decks is None:
            return None
        return HandLog(hand.opening, hand.decks, tuple(hand.moves), hand.result)

    @property
    def undone(self) -> Decks | None:
        """The decks that `undo` has put back, which the next deal would use."""
        return self._undealt[-1] if self._undealt else None

    def held_by(self, seat: int) -> int:
        """A seat's cards, as a mask."""
        return self._hand.held[seat]

    def sheet_from(self, first: int) -> list[HandEnded]:
        """The score sheet without its `first` lines, at no cost for those."""
        lines = [hand.result for hand in self._earlier[first:]]
        lines += [self._hand.result] * (first < self.hand_number)
        return [line for line in lines if line is not None]

    @property
    def sheet(self) -> tuple[HandEnded, ...]:
        """The score sheet: each finished hand's result, which every seat has seen."""
        return tuple(self.sheet_from(0))

    def deal(
        self,
        deck: str | Iterable[Card | str] | None = None,
        reshuffle: str | Iterable[Card | str] | None = None,
        sitting_out: Iterable[int] = (),
    ) -> None:
        """Start a hand.

        `deck` is all 52 cards, top first. In Bourré, the seats in `sitting_out` are left out, and
        `reshuffle` is a second order of all 52, by which the muck is sorted when the stock runs
        out. An order that is not given is shuffled.
        """
        last = self._hand
        self._require_between_hands("deal")
        if reshuffle is not None and not self.variant.reshuffles:
            raise IllegalMoveError(f"Nothing is reshuffled in {self._rules.title}.")
        resting = self._checked_seats(sitting_out)
        if resting:
            self.require_sitting_out()
        opening = last.next_opening(resting)
        self._stop_sharing()
        decks = self._decks(
            None if deck is None else parse_deck(deck),
            None if reshuffle is None else parse_deck(reshuffle),
        )
        if latest := self.latest:
            self._earlier.append(latest)
        self._hand = type(last)(self._rules, opening, decks)

    def require_sitting_out(self) -> None:
        """Raise unless this is a game that a player can sit a hand out of."""
        if not self.variant.can_sit_out:
            seats = _NUMBERS[self._rules.players]
            raise IllegalMoveError(
                f"{self._rules.title} needs all {seats} players, so nobody can sit out."
            )

    def legal_moves(self) -> Sequence[Move]:
        """Every move that the seat to move may make: none between hands."""
        return self._hand.legal

    def play(self, move: Move | Card | str) -> None:
        """Make a move, given as a value or as text. A refused move changes nothing."""
        if not isinstance(move, Move):
            move = Move.parse(str(move) if isinstance(move, Card) else move)
        hand = self._hand
        seat = hand.turn
        if seat is None:
            raise IllegalMoveError(self._no_turn())
        hand.play(seat, move)

    def why_not(self, move: Move) -> str | None:
        """What `play` would say against a move, or None if it is legal. For the mover's eyes."""
        hand = self._hand
        if hand.turn is None:
            return self._no_turn()
        move = hand.as_meant(move)
        return None if move in hand.legal else hand.why_not(hand.view(hand.turn), move)

    def view(self, seat: int | None) -> View:
        """A frozen snapshot of what a seat knows, or with None, what an onlooker does."""
        return self._hand.view(None if seat is None else self._checked_seat(seat))

    def news(self, seat: int | None, mark: int) -> tuple[tuple[Event, ...], int]:
        """The events of a seat's view that came after a mark, and the next mark. 0 is the deal."""
        return self._hand.events_seen(seat, mark), len(self._hand.log)

    def undo(self) -> None:
        """Take back the last move, with any deal or end after it.

        A deal that is undone comes back with the same cards.
        """
        hand = self._hand
        if hand.moves:
            self._hand = hand.replayed(hand.moves[:-1])
            return
        if hand.decks is None or not self._earlier:
            raise IllegalMoveError("There is no move to take back.")
        self._stop_sharing()
        self._undealt.append(hand.decks)
        last = self._earlier.pop()
        self._hand = type(hand)(self._rules, last.opening, last.decks).replayed(last.moves[:-1])

    def end(self) -> None:
        """Stop the game between hands. In Bourré, a pot still on the table is shared out."""
        self._require_between_hands("stop")
        self._hand.end_game("stopped")

    def history(self) -> Iterator[HandLog]:
        """Every hand so far, the live one too. This shows all the cards: it is for records."""
        yield from self._earlier
        if latest := self.latest:
            yield latest

    def renamed(self, names: Iterable[str]) -> Self:
        """A copy, with the names of those who sit in the seats now."""
        twin = copy(self)
        twin._names = _checked_names(names, self._rules.players)
        return twin

    def __copy__(self) -> Self:
        """A game that goes its own way from here, with the same decks to come if it is seeded."""
        twin = object.__new__(type(self))
        self._shared = True
        twin.__dict__ = self.__dict__.copy()
        twin.notes, twin._hand = self.notes.copy(), self._hand.__copy__()
        return twin

    def __repr__(self) -> str:
        state = "over" if self.over else f"turn={self.turn}"
        return f"<Game {self._rules.title}, hand {self.hand_number}, {state}, scores={self.scores}>"

    def _stop_sharing(self) -> None:
        """Copy what only a deal or an undo changes. Most copies of a game never need to."""
        if self._shared:
            self._rng, self._shared = copy(self._rng), False
            self._earlier, self._undealt = self._earlier.copy(), self._undealt.copy()

    def _decks(self, deck: bytes | None, reshuffle: bytes | None) -> Decks:
        if self._undealt:
            undone = self._undealt.pop()
            return Decks(deck or undone.deck, reshuffle or undone.second)
        rng = self._rng or _SECURE
        deck = deck or deck_numbered(shuffle(rng))
        return Decks(deck, (reshuffle or shuffle(rng)) if self.variant.reshuffles else None)

    def _no_turn(self) -> str:
        return "The game is over." if self.over else "No hand is being played: deal first."

    def _require_between_hands(self, verb: str) -> None:
        if self._hand.game_over is not None:
            raise IllegalMoveError("The game is over.")
        if self._hand.turn is not None:
            raise IllegalMoveError(f"Finish this hand before you {verb}.")

    def _checked_seat(self, seat: object) -> int:
        seats = len(self._names)
        if isinstance(seat, bool) or not hasattr(seat, "__index__") or seat not in range(seats):
            raise RulesError(f"There is no seat {quoted(seat)}: they run from 0 to {seats - 1}.")
        return int(seat.__index__())

    def _checked_seats(self, seats: Iterable[int]) -> tuple[int, ...]:
        if type(seats) is tuple and not seats:
            return seats
        if not isinstance(seats, Iterable):
            raise RulesError(f"Those sitting out are a list of seats, not {quoted(seats)}.")
        return tuple(sorted(set(map(self._checked_seat, seats))))


def check_seed(seed: object) -> int:
    if not hasattr(seed, "__index__"):
        raise RulesError(f"A seed is a whole number, not {quoted(seed)}.")
    return int(seed.__index__())


def check_name(name: object) -> str:
    """A player's name, if it is short, printable text on one line."""
    if not isinstance(name, str) or not name.strip():
        raise RulesError(f"A name needs some letters, and {quoted(name)} has none.")
    if len(name) > LONGEST_NAME:
        raise RulesError(f"The name {quoted(name)} is longer than {LONGEST_NAME} letters.")
    if not is_plain_text(name):
        raise RulesError(f"The name {quoted(name)} has a character that cannot be shown.")
    return name


def is_plain_text(text: str) -> bool:
    """Whether text is free of characters that break lines, steer a terminal or reverse words."""
    return text.isprintable() or not any(
        unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp") or char in _DIRECTION_MARKS
        for char in text
    )


def _checked_names(names: Iterable[str] | None, seats: int) -> tuple[str, ...]:
    if names is None:
        return tuple(f"Player {seat + 1}" for seat in range(seats))
    if isinstance(names, str) or not isinstance(names, Iterable):
        raise RulesError(f"The names are a list, one for each seat, not {quoted(names)}.")
    checked = tuple(map(check_name, names))
    if len(checked) != seats:
        raise RulesError(f"There are {seats} players, and names for {len(checked)}.")
    return checked
