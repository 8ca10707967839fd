"""What a finished hand is worth to each seat. The worths add up to nothing."""

from cajun_cards.engine.hand import Hand, Opening
from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.games.bourre.events import Settled
from cajun_cards.games.bourre.rules import BourreRules
from cajun_cards.games.pedro.events import Scored
from cajun_cards.games.pedro.scoring import ALL_POINTS


def payoffs(hand: Hand) -> list[float]:
    result = hand.result
    if isinstance(result, Scored):
        lead = float(result.changes[0] - result.changes[1])
        return [lead, -lead, lead, -lead]
    assert isinstance(result, Settled)
    # Everyone has an equal stake in a pot on the table, before the hand as well as after it.
    share = (result.next_pot - hand.opening.pot) / len(result.dealt_in)
    return [
        change + share if seat in result.dealt_in else 0.0
        for seat, change in enumerate(result.changes)
    ]


def bound(rules: HouseRules, opening: Opening) -> float:
    """No payoff is further from nothing than this."""
    if not isinstance(rules, BourreRules):
        return 2.0 * ALL_POINTS
    pot = opening.pot + rules.players * (rules.ante + rules.stay_fee)
    pot += rules.widow_price if rules.widow else 0
    return float(pot + (pot if rules.penalty == "pot" else rules.penalty))
