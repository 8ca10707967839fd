"""The best-known advice on bidding, and the rules under which it holds."""

from cajun_cards.engine.moves import Bid
from cajun_cards.games.pedro.rules import PedroRules
from cajun_cards.games.pedro.view import PedroView

ACE_AND_TWO_BID = 7


def is_ace_and_two_a_bid(rules: PedroRules) -> bool:
    """It counts on the 2's point, the ace's, and a Pedro from partner. And 7 must be a bid."""
    return rules.deuce == "holder" and rules.min_bid <= ACE_AND_TWO_BID


def advises_ace_and_two(view: PedroView) -> bool:
    """Whether it holds, and 7 may still be bid."""
    return is_ace_and_two_a_bid(view.rules) and Bid(ACE_AND_TWO_BID) in view.legal_moves
