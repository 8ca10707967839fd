"""What everyone can see of a hand. It is made from the onlooker's view, and nothing else."""

from collections.abc import Sequence
from typing import Any

from cajun_cards.engine.events import GameOver, Played
from cajun_cards.engine.game import Game
from cajun_cards.engine.view import View
from cajun_cards.table.frames.bourre import BourreLayout
from cajun_cards.table.frames.layout import Layout
from cajun_cards.table.frames.pedro import PedroLayout
from cajun_cards.table.frames.types import Hand, Moment, Play
from cajun_cards.text.per_game import TEXTS

LAYOUTS: dict[str, Layout[Any]] = {"bourre": BourreLayout(), "pedro": PedroLayout()}


def hand(view: View) -> Hand:
    game, last = view.rules.game, view.tricks[-1] if view.tricks else None
    shown: Hand = {
        "number": view.hand_number,
        "phase": view.phase,
        "dealer": view.dealer,
        "turn": view.turn,
        "doing": TEXTS[game].prompts.doing.get(view.phase, "to play"),
        "trump": view.trump,
        "scores": list(view.scores),
        "handSizes": list(view.hand_sizes),
        "trick": _plays(view.trick),
        "winning": view.winning,
        "lastTrick": None if last is None else {"winner": last.seat, "plays": _plays(last.plays)},
        "decided": view.decided,
        "moment": LAYOUTS[game].moment(view) or _game_over(view),
    }
    return shown | LAYOUTS[game].details(view)


def _game_over(view: View) -> Moment | None:
    if view.phase != "over":
        return None
    winners = next(one.winners for one in reversed(view.events) if isinstance(one, GameOver))
    return {
        "cry": "That's the game!",
        "card": None,
        "against": [seat for seat in range(len(view.hand_sizes)) if seat not in winners],
        "groans": ["Good game", "Well played", "One more?"],
        "cheers": ["Good game", "Ça c'est bon!", "One more?"],
    }


def after_card(shown: Hand, play: Played, game: Game) -> Hand:
    """What a card that does not finish a trick changes. That is most moves, and needs no view."""
    sizes = shown["handSizes"].copy()
    sizes[play.seat] -= 1
    trick = shown["trick"] + _plays([play])
    return {"turn": game.turn, "handSizes": sizes, "trick": trick, "winning": game.winning}


def _plays(plays: Sequence[Played]) -> list[Play]:
    return [{"seat": play.seat, "card": str(play.card)} for play in plays]
