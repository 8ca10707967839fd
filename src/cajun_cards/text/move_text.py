"""Moves as things to do, and as things done."""

from collections.abc import Sequence

from cajun_cards.engine.cards import Card
from cajun_cards.engine.errors import listed
from cajun_cards.engine.moves import Bid, CardMove, Draw, Move, NameTrump

_FORMS = {
    "pass": ("passed", "Passing"),
    "stay": ("stayed", "Staying"),
    "buy": ("bought", "Buying"),
    "throw": ("threw", "Throwing"),
    "keep": ("kept", "Keeping"),
    "bid": ("bid", "Bidding"),
    "name": ("named", "Naming"),
    "bury": ("buried", "Burying"),
    "play": ("played", "Playing"),
}


def cards_in(moves: Sequence[Move]) -> list[Card]:
    """The cards that some moves name."""
    cards = [move.card for move in moves if isinstance(move, CardMove)]
    return cards + [card for move in moves if isinstance(move, Draw) for card in move.cards]


def to_do(moves: Sequence[Move]) -> str:
    """One step, which is a move or several keeps: "Throw the 2♣ and 9♦"."""
    verb, rest = _verb_and_rest(moves)
    return f"{verb.title()} {rest}".strip()


def done(*moves: Move) -> str:
    """One step in the past tense, to follow a name: "threw the 2♣ and 9♦"."""
    verb, rest = _verb_and_rest(moves)
    return f"{_FORMS[verb][0]} {rest}".strip()


def doing(steps: Sequence[Sequence[Move]]) -> str:
    """Any one of some steps, to begin a sentence: "Passing or bidding 7 or 8"."""
    rests: dict[str, list[str]] = {}
    for verb, rest in map(_verb_and_rest, steps):
        rests.setdefault(_FORMS[verb][1], []).append(rest)
    first, *more = (f"{verb} {listed(named, 'or')}".strip() for verb, named in rests.items())
    return listed([first, *(one[0].lower() + one[1:] for one in more)], "or")


def _verb_and_rest(moves: Sequence[Move]) -> tuple[str, str]:
    match move := moves[0]:
        case Draw(()):
            return "keep", "every card"
        case Draw(cards):
            return "throw", f"the {listed(card.symbol for card in cards)}"
        case Bid():
            return "bid", move.label
        case NameTrump(suit):
            return "name", suit.word
        case CardMove():
            symbols = (one.card.symbol for one in moves if isinstance(one, CardMove))
            return move.kind, f"the {listed(symbols)}"
    return ("buy", "the widow") if move.kind == "widow" else (move.kind, "")
