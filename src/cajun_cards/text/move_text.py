"""Moves as things to do, and as things done."""

from collections.abc import Sequence

from cajun_cards.engine.errors import listed
from cajun_cards.engine.moves import Bid, CardMove, Draw, Move, NameTrump

_PAST = {
    "pass": "passed",
    "stay": "stayed",
    "buy": "bought",
    "throw": "threw",
    "keep": "kept",
    "bid": "bid",
    "name": "named",
    "bury": "buried",
    "play": "played",
}


def to_do(moves: Sequence[Move]) -> str:
    """One step, which is a move or several keeps: "Throw the 2♣ and 9♦"."""
    verb, rest = _verb_and_rest(moves)
    return f"{verb.title()} {rest}".strip()


def done(move: Move) -> str:
    """To follow a name: "threw the 2♣ and 9♦"."""
    verb, rest = _verb_and_rest([move])
    return f"{_PAST[verb]} {rest}".strip()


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
