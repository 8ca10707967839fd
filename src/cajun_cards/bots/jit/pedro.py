"""Pedro's integer rules. Compiled code imports them from here."""

from cajun_cards.bots.jit import register_rules
from cajun_cards.games.pedro import draw, ladder, scoring, tricks

__all__ = ["draw", "ladder", "scoring", "tricks"]

register_rules(draw, ladder, scoring, tricks)
