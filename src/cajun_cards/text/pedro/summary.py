"""A game of Pedro in one sentence."""

from cajun_cards.games.pedro.deal import ALL_POINTS
from cajun_cards.games.pedro.rules import FAMILY, PedroRules


def summary(rules: PedroRules) -> str:
    """The game in a sentence: the usual one is described, and any other by how it differs."""
    race, plain_lead = f"race to {rules.target:,}", _on_a_plain_lead(rules)
    if rules.min_bid == FAMILY.min_bid and not plain_lead:
        return f"Partners bid from {rules.min_bid} for {ALL_POINTS} points, and {race}."
    clauses = [f"Bidding starts at {rules.min_bid}", *plain_lead]
    clauses += [f"partners {race}"] * (rules.target != FAMILY.target)
    *most, last = clauses
    return f"{', '.join(most)}, and {last}." if most else f"{last}."


def _on_a_plain_lead(rules: PedroRules) -> list[str]:
    if rules.must_trump:
        return ["you must trump when out of a suit"]
    looser = {"free": "any card goes on a plain lead", "or_trump": "you may trump any lead"}
    return [looser[rules.follow]] if rules.follow in looser else []
