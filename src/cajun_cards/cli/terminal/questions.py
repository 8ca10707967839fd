"""What a person is asked at a decision, and how the answer becomes moves."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from cajun_cards.cli.terminal.answers import numbered, one_card, without
from cajun_cards.engine.cards import Card, split_words
from cajun_cards.engine.errors import NotationError, listed, quoted
from cajun_cards.engine.moves import TRUMP_MOVES, CardMove, Move, NameTrump
from cajun_cards.engine.view import View

_NOTATION = ("pass", "stay", "widow", "draw", "bid", "trump", "trumps")
_ONE_CARD = ("play", "bury")


@dataclass(frozen=True)
class Question:
    """A prompt, with the answers that it takes. A move's own notation is always one of them."""

    prompt: str
    help: str
    """What `?` says."""
    menu: Mapping[str, str] = field(default_factory=dict)
    """The keys that are listed, each with what it does."""
    moves: Mapping[str, Move] = field(default_factory=dict)
    """The keys that stand for a move. One that is not legal is there to be told why."""
    numbers: Mapping[Card, str] = field(default_factory=dict)
    """The numbers that are shown under the cards in the hand."""
    verb: str = ""
    """The first word of the notation, where it may be left out."""
    read_cards: Callable[[list[str]], list[Move]] | None = None
    """Where the answer is cards, the moves that its words mean."""
    about_last_trick: bool = False
    """Whether the trick that has just been taken stays on the table."""

    def parse(self, line: str, view: View) -> list[Move]:
        """The moves that a line asks for, legal or not."""
        words = split_words(line)
        text = " ".join(words)
        if text in self.moves:
            return [self.moves[text]]
        if not words:
            if len(view.legal_moves) > 1:
                raise NotationError("Type your choice, then press Enter. Type ? for help.")
            return [view.legal_moves[0]]
        if words[0] in _NOTATION:
            return [Move.parse(text)]
        if self.read_cards:
            return self.read_cards(words)
        with suppress(NotationError):
            return [Move.parse(f"{self.verb} {text}".strip())]
        raise self.not_a_choice(text)

    def not_a_choice(self, text: str) -> NotationError:
        keys = listed(self.menu, "or")
        return NotationError(f"{quoted(text)} is not a choice here. Type {keys}, or ? for help.")


def card_question(view: View, prompt: str, explanation: str) -> Question:
    """A question whose answer is one card of the hand."""
    numbers = numbered((move.card for move in view.legal_moves if isinstance(move, CardMove)), view)

    def read(words: list[str]) -> list[Move]:
        verb = words[0] if words[0] in _ONE_CARD else view.legal_moves[0].kind
        return [Move.parse(f"{verb} {one_card(without(verb, words), numbers)}")]

    return Question(prompt, explanation, numbers=numbers, read_cards=read)


def play_question(view: View) -> Question:
    question = card_question(
        view,
        f"The {view.trick[0].card.symbol} was led. Your card?" if view.trick else "Your lead?",
        "The highest trump wins the trick, or else the highest card of the suit led. The cards "
        "that you may play have a number under them. Type it, or a name such as Ah or 10c. "
        "Name any other card to hear why it is not allowed.",
    )
    if len(question.numbers) > 1:
        return question
    return replace(question, menu={"Enter": f"play the {min(question.numbers).symbol}"})


def trump_question(view: View, prompt: str, explanation: str) -> Question:
    """A question whose answer is a suit. Each suit keeps its number, whichever are allowed."""
    moves = {str(number): move for number, move in enumerate(TRUMP_MOVES, 1)}
    legal = {key: move.suit for key, move in moves.items() if move in view.legal_moves}
    return Question(
        prompt,
        f"{explanation} Type the number, the suit, or its first letter.",
        {key: f"{suit.symbol} {suit.word}" for key, suit in legal.items()},
        moves,
        verb=NameTrump.kind,
    )
