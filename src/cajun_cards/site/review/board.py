"""A hand at one moment, laid out in rows: for a review, a shared hand and practice."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from cajun_cards.engine.cards import Card
from cajun_cards.engine.hand import Hand
from cajun_cards.engine.moves import Move
from cajun_cards.engine.view import View
from cajun_cards.site.review import types as sent
from cajun_cards.site.review.bourre import BourreCaptions
from cajun_cards.site.review.captions import Captions
from cajun_cards.site.review.pedro import PedroCaptions
from cajun_cards.text.card_order import laid_down
from cajun_cards.text.illustrations import Shown
from cajun_cards.text.move_text import cards_in, done
from cajun_cards.text.narration import Narrator
from cajun_cards.text.per_game import result_of
from cajun_cards.text.results import ending_of

CAPTIONS: dict[str, Captions[Any]] = {"bourre": BourreCaptions(), "pedro": PedroCaptions()}


def seen_in(view: View, narrator: Narrator) -> sent.Step:
    """A step of the board with only what everyone can see."""
    trick = view.trick or (view.tricks[-1].plays if view.tricks else ())
    played = {play.seat: str(play.card) for play in trick}
    return {
        "turn": view.turn,
        "trump": view.trump,
        "stakes": CAPTIONS[view.rules.game].stakes(view, narrator),
        "gathered": not view.trick,
        "winning": view.winning if view.trick else view.tricks[-1].seat if trick else None,
        "seats": [
            {"cards": [], "played": played.get(seat), "status": _status(view, seat)}
            for seat in range(view.rules.players)
        ],
        "deed": "",
    }


def _status(view: View, seat: int) -> list[str]:
    said = CAPTIONS[view.rules.game].status(view, seat)
    drew = None if view.drawn[seat] is None else f"drew {view.drawn[seat]}"
    return list(filter(None, ["dealer" * (seat == view.dealer), said, drew]))


def face_up(hand: Hand, move: Move | None, narrator: Narrator) -> sent.Step:
    """The table just before a move, or at the end, with every card showing."""
    view = hand.view(hand.turn)
    step = seen_in(view, narrator)
    for seat, row in enumerate(step["seats"]):
        row["cards"] = [str(card) for card in laid_down(hand.view(seat))]
    if move is not None and view.turn is not None:
        step["deed"] = f"{narrator.who(view.turn)} {done(move)}."
        step["cards"] = [str(card) for card in cards_in([move])]
    elif result := result_of(view, narrator):
        step["deed"] = " ".join([*result.lines, ending_of(view, narrator)]).rstrip()
    return step


class Board(NamedTuple):
    """A step and its players' names, for the board on a page."""

    step: sent.Step
    names: Sequence[str]

    @classmethod
    def of(cls, step: sent.Step, view: View, narrator: Narrator) -> "Board":
        names = [narrator.who(seat) for seat in range(view.rules.players)]
        return cls(step, names)

    def spoken(self, card: str) -> str:
        return Shown(Card.parse(card)).spoken
