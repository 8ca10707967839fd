"""The order in which pages offer the games."""

from cajun_cards.games.registry import VARIANTS

GAMES_IN_ORDER = sorted(VARIANTS.values(), key=lambda one: -one.teams)
"""Games for partners come first."""
