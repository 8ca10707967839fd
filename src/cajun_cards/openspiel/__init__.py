"""One hand of each game for OpenSpiel. Importing this registers `cajun_bourre` and `cajun_pedro`.

It needs the extra `openspiel`.
"""

from cajun_cards.openspiel.per_game import register, state_for
from cajun_cards.openspiel.search import ismcts

__all__ = ["ismcts", "state_for"]

register()
