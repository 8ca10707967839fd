"""The kinds of decision that a player's level is told by."""

from cajun_cards.engine import moves
from cajun_cards.engine.view import View

_KINDS: dict[type[moves.Move], str] = {
    moves.Bid: "bidding",
    moves.NameTrump: "naming trump",
    moves.Stay: "staying",
    moves.BuyWidow: "staying",
    moves.Draw: "drawing",
    moves.Keep: "drawing",
    moves.Bury: "drawing",
}
KINDS = (*dict.fromkeys(_KINDS.values()), "leading", "following")
DRILLS = {
    "bourre": {"staying": "Stay or pass?", "leading": "What do you lead?"},
    "pedro": {"bidding": "What would you bid?", "leading": "What do you lead?"},
}
"""For each game, the kinds of decision that are drilled, and the question for each."""


def kind_of(view: View) -> str:
    """For a seat with more than one legal move."""
    return _KINDS.get(type(view.legal_moves[-1])) or ("following" if view.trick else "leading")
