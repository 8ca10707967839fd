"""The best-known advice on bidding, and the rules under which it holds."""

from cajun_cards.games.pedro.rules import PedroRules

ACE_AND_TWO_BID = 7


def is_ace_and_two_a_bid(rules: PedroRules) -> bool:
    """It counts on the 2's point, the ace's, and a Pedro from partner. And 7 must be a bid."""
    return rules.deuce == "holder" and rules.min_bid <= ACE_AND_TWO_BID


def bidding_tip(rules: PedroRules) -> str:
    if is_ace_and_two_a_bid(rules):
        return f"Holding the ace and 2 of one suit? Bid {ACE_AND_TWO_BID}."
    return "Bid on a long suit with high cards."
