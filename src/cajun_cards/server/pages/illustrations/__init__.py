"""Pictures for the rules pages. The engine works out what they show, under the rules in force."""

from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.games.bourre.rules import BourreRules
from cajun_cards.games.pedro.rules import PedroRules
from cajun_cards.server.pages.illustrations import bourre, pedro
from cajun_cards.server.pages.illustrations.figures import Figure


def illustrate(rules: HouseRules) -> dict[str, list[Figure]]:
    """The figures for those sections of the rulebook that have any, by the section's key."""
    if isinstance(rules, BourreRules):
        return bourre.figures(rules)
    assert isinstance(rules, PedroRules)
    return pedro.figures(rules)
