"""Bourré's integer rules. Compiled code imports them from here."""

from cajun_cards.bots.jit import register_rules
from cajun_cards.games.bourre import deal, phases, settlement, tricks

__all__ = ["deal", "phases", "settlement", "tricks"]

register_rules(
    deal,
    phases,
    settlement,
    tricks,
    hot=(tricks.legal_cards, tricks.following, tricks.beating, tricks.forced_lead),
)
