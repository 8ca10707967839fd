"""Moves as values, and their notation."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

from cajun_cards.engine.cards import CARDS, SUITS, Card, Suit, lister, parse_suit, split_words
from cajun_cards.engine.errors import NotationError, quoted


@dataclass(frozen=True, slots=True, repr=False)
class Move:
    """Something that a player may do. `str(move)` is its notation."""

    kind: ClassVar[str]
    """"pass", "stay", "widow", "draw", "bid", "trump", "keep", "bury" or "play"."""

    @staticmethod
    def parse(text: str) -> "Move":
        """The move that text such as `stay`, `draw 9d 2c`, `trump hearts` or `10♥` names."""
        if not isinstance(text, str):
            raise NotationError(f"A move is text such as 'pass' or 'Ah', not {quoted(text)}.")
        return _parse_short(text) if len(text) < 20 else _parse(text)

    def __str__(self) -> str:
        return self.kind

    def __repr__(self) -> str:
        return f"<Move {self}>"


@dataclass(frozen=True, slots=True, repr=False)
class Pass(Move):
    kind = "pass"


@dataclass(frozen=True, slots=True, repr=False)
class Stay(Move):
    kind = "stay"


@dataclass(frozen=True, slots=True, repr=False)
class BuyWidow(Move):
    kind = "widow"


@dataclass(frozen=True, slots=True, repr=False)
class Draw(Move):
    kind = "draw"
    cards: tuple[Card, ...]
    """The cards thrown, in order."""

    def __str__(self) -> str:
        return " ".join([self.kind, *map(str, self.cards)])


@dataclass(frozen=True, slots=True, repr=False)
class Bid(Move):
    kind = "bid"
    points: int
    double: bool = False

    @property
    def label(self) -> str:
        return f"{self.points}-{2 * self.points}" if self.double else str(self.points)

    def __str__(self) -> str:
        return f"{self.kind} {self.label}"


@dataclass(frozen=True, slots=True, repr=False)
class NameTrump(Move):
    kind = "trump"
    suit: Suit

    def __post_init__(self) -> None:
        object.__setattr__(self, "suit", parse_suit(self.suit))  # a bare letter compares equal

    def __str__(self) -> str:
        return f"{self.kind} {self.suit}"


@dataclass(frozen=True, slots=True, repr=False)
class CardMove(Move):
    card: Card

    def __str__(self) -> str:
        return f"{self.kind} {self.card}"


@dataclass(frozen=True, slots=True, repr=False)
class Keep(CardMove):
    kind = "keep"


@dataclass(frozen=True, slots=True, repr=False)
class Bury(CardMove):
    kind = "bury"


@dataclass(frozen=True, slots=True, repr=False)
class Play(CardMove):
    kind = "play"

    def __str__(self) -> str:
        return str(self.card)


PASS, STAY, WIDOW = Pass(), Stay(), BuyWidow()
FOURTEEN_28, TWENTY_EIGHT_56 = Bid(14, double=True), Bid(28, double=True)
PLAYS = tuple(Play(card) for card in CARDS)
TRUMP_MOVES = tuple(NameTrump(suit) for suit in SUITS)

plays_of = lister(PLAYS)
"""The moves that play each card of a mask."""

_ONE_WORD = {move.kind: move for move in (PASS, STAY, WIDOW)}
_ONE_CARD = {move.kind: move for move in (Keep, Bury, Play)}


def _parse(text: str) -> Move:
    match split_words(text):
        case [word] if word in _ONE_WORD:
            return _ONE_WORD[word]
        case ["draw", *words]:
            return _parse_draw(words)
        case ["bid", *words]:
            return _parse_bid(" ".join(words))
        case ["trump" | "trumps", word]:
            return NameTrump(parse_suit(word))
        case ["trump" | "trumps", *_]:
            raise NotationError("Name one suit, such as 'trump hearts'.")
        case [verb, word] if verb in _ONE_CARD:
            return _ONE_CARD[verb](Card.parse(word))
        case [verb, *_] if verb in _ONE_CARD:
            raise NotationError(f"Name one card at a time, such as '{verb} 9h'.")
        case [word] if len(word) <= 3 or word[0].isdigit():
            return PLAYS[Card.parse(text).index]
    raise NotationError(
        f"{quoted(text)} is not a move. Write a card, such as Ah, or one of: pass, stay, widow, "
        "draw 2c 9d, bid 7, trump hearts, keep Ac, bury 3h."
    )


_parse_short = lru_cache(maxsize=1024)(_parse)


def _parse_draw(words: list[str]) -> Draw:
    cards: set[Card] = set()
    for card in map(Card.parse, words):
        if card in cards:
            raise NotationError(f"The {card.symbol} is named twice.")
        cards.add(card)
    return Draw(tuple(sorted(cards)))


def _parse_bid(amount: str) -> Bid:
    for double in (FOURTEEN_28, TWENTY_EIGHT_56):
        if re.sub(r" ?[-–—/] ?", "-", amount) == double.label:
            return double
    if re.fullmatch(r"[0-9]{1,3}", amount):
        return Bid(int(amount))
    raise NotationError("A bid is a number of points, such as 'bid 7', or 'bid 14-28'.")
