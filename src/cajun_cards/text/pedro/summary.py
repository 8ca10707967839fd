"""A game of Pedro in one sentence."""

from cajun_cards.games.pedro.deal import ALL_POINTS
from cajun_cards.games.pedro.rules import FAMILY, PedroRules


def summary(rules: PedroRules) -> str:
    """The usual game is described. Any other is told by how it differs."""
    race, free = f"race to {rules.target:,}", rules.follow == "free"
    if rules.min_bid == FAMILY.min_bid and not free:
        return f"Partners bid from {rules.min_bid} for {ALL_POINTS} points, and {race}."
    clauses = [f"Bidding starts at {rules.min_bid}"]
    clauses += ["any card goes on a plain lead"] * free
    clauses += [f"partners {race}"] * (rules.target != FAMILY.target)
    *most, last = clauses
    return f"{', '.join(most)}, and {last}." if most else f"{last}."
