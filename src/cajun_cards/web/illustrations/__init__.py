"""Pictures for the rules pages. The engine works out what they show, under the rules in force."""

from cajun_cards.bourre.rules import BourreRules
from cajun_cards.house import HouseRules
from cajun_cards.pedro.rules import PedroRules
from cajun_cards.web.illustrations import bourre, pedro
from cajun_cards.web.illustrations.figures import Figure


def illustrate(rules: HouseRules) -> dict[str, list[Figure]]:
    """The figures for those sections of the rulebook that have any, by the section's key."""
    if isinstance(rules, BourreRules):
        return bourre.figures(rules)
    assert isinstance(rules, PedroRules)
    return pedro.figures(rules)
