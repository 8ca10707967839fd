"""What a player is asked at each decision, and the words on the buttons that answer."""

from collections.abc import Mapping
from typing import ClassVar, Generic, NamedTuple, TypeVar

from cajun_cards.engine.moves import Move, NameTrump
from cajun_cards.engine.view import View
from cajun_cards.text.move_text import to_do

V = TypeVar("V", bound=View)


class Prompt(NamedTuple):
    """A question, and what goes under it."""

    question: str
    advice: str = ""
    """What anyone may need to know at this turn."""
    tip: str = ""
    """What only a beginner needs."""


class Prompts(Generic[V]):
    """A game's prompts. These serve for playing to tricks; a game adds its other decisions."""

    doing: ClassVar[Mapping[str, str]] = {}
    """By phase, what the seat to move is at, if that is not "to play"."""

    def prompt(self, view: V) -> Prompt:
        dimmed = "You may not play the dim cards. Tap one to see why." * (
            len(view.legal_moves) < len(view.hand)
        )
        if not view.trick:
            tip = "The highest trump wins the trick, or else the highest card of the suit led."
            return Prompt("Lead a card.", tip=dimmed or tip)
        lead = view.trick[0].card
        led = "Trump was led." if view.is_trump(lead) else f"{lead.suit.word.title()} were led."
        return Prompt("Play a card.", led, dimmed or "You may play any card.")

    def label(self, view: V, move: Move) -> str:
        return move.suit.word.title() if isinstance(move, NameTrump) else to_do([move])

    def warning(self, view: V, move: Move) -> str | None:
        """Why a move should be asked for twice, if it should."""
        return None
