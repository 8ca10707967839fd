"""The kinds of decision that a player's losses are told by."""

from cajun_cards.engine import moves
from cajun_cards.engine.view import View
from cajun_cards.games.registry import PerGame

_KINDS: dict[type[moves.Move], str] = {
    moves.Bid: "bidding",
    moves.NameTrump: "naming trump",
    moves.Stay: "staying",
    moves.BuyWidow: "staying",
    moves.Draw: "drawing",
    moves.Keep: "drawing",
    moves.Bury: "drawing",
}
DRILLS = PerGame[dict[str, str]]("cajun_cards.practice.{game}:DRILLS", {})


def kind_of(view: View) -> str:
    """For a seat with more than one legal move."""
    return _KINDS.get(type(view.legal_moves[-1])) or ("following" if view.trick else "leading")
