"""From what a person types to the moves that they mean."""

from contextlib import suppress

from cajun_cards.cli.terminal.questions import Question
from cajun_cards.engine.cards import Card, parse_suit, split_words
from cajun_cards.engine.errors import IllegalMoveError, NotationError, listed, quoted
from cajun_cards.engine.moves import Bury, Draw, Keep, Move, NameTrump, Play
from cajun_cards.engine.view import View
from cajun_cards.games.pedro.view import PedroView

_KEEP_ALL = ("", "0", "none", "keep", "keep all")
_NOTATION = ("pass", "stay", "widow", "draw", "bid", "trump", "trumps")


def moves_meant(line: str, view: View, question: Question) -> list[Move]:
    """The moves that a line asks for, legal or not. Only making six takes several at once."""
    words = split_words(line)
    text = " ".join(words)
    if text in question.moves:
        return [question.moves[text]]
    if view.phase == "draw" and text in _KEEP_ALL:
        return [Draw(())]
    if not words:
        if len(view.legal_moves) > 1:
            raise NotationError("Type your choice, then press Enter. Type ? for help.")
        return [view.legal_moves[0]]
    if words[0] in _NOTATION:
        return [Move.parse(text)]
    if question.numbers:
        return _card_moves(words, view, question)
    return [_spoken_move(text, view, question)]


def _spoken_move(text: str, view: View, question: Question) -> Move:
    with suppress(NotationError):
        if view.phase == "trump":
            return NameTrump(parse_suit(text))
        return Move.parse(f"bid {text}" if view.phase == "bid" else text)
    raise not_a_choice(text, question)


def not_a_choice(text: str, question: Question) -> NotationError:
    keys = listed(question.menu, "or")
    return NotationError(f"{quoted(text)} is not a choice here. Type {keys}, or ? for help.")


def _card_moves(words: list[str], view: View, question: Question) -> list[Move]:
    if view.phase == "draw":
        return [_draw(words, view, question)]
    if isinstance(view, PedroView) and view.phase == "keep":
        cards = _cards(_without("keep", words), question)
        if len(cards) > view.to_keep:
            raise IllegalMoveError(f"That is too many: keep {view.to_keep} to make six.")
        return [Keep(card) for card in cards]
    verb = words[0] if words[0] in ("play", "bury") else view.legal_moves[0].kind
    card, *others = _cards(_without(verb, words), question)
    if others:
        raise NotationError("Choose one card at a time.")
    return [Bury(card) if verb == "bury" else Play(card)]


def _draw(words: list[str], view: View, question: Question) -> Draw:
    if words == ["throw", "all"]:
        return Draw(view.hand)
    # No hand has ten cards, so 135 can only mean 1 3 5.
    named = _without("throw", words)
    spaced = [part for word in named for part in (word if word.isdigit() else [word])]
    return Draw(tuple(sorted(_cards(spaced, question))))


def _without(verb: str, words: list[str]) -> list[str]:
    return words[1:] if words[0] == verb and len(words) > 1 else words


def _cards(words: list[str], question: Question) -> list[Card]:
    by_number = {number: card for card, number in question.numbers.items()}
    cards: list[Card] = []
    for word in words:
        if word.isdigit() and word not in by_number:
            choices = f"1 to {len(by_number)}" if len(by_number) > 1 else "1"
            raise NotationError(f"No card has the number {quoted(word)}. Choose {choices}.")
        card = by_number.get(word) or Card.parse(word)
        if card in cards:
            raise NotationError(f"The {card.symbol} is named twice.")
        cards.append(card)
    return cards
