"""Each game's coach."""

from typing import Any

from cajun_cards.coach.bourre.coach import BourreCoach
from cajun_cards.coach.game_coach import GameCoach
from cajun_cards.coach.pedro.coach import PedroCoach

COACHES: dict[str, GameCoach[Any]] = {"bourre": BourreCoach(), "pedro": PedroCoach()}
