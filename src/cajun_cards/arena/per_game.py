"""Each game's measures."""

from typing import Any

from cajun_cards.arena.bourre import BourreMeasures
from cajun_cards.arena.measures import Measures
from cajun_cards.arena.pedro import PedroMeasures
from cajun_cards.engine.house_rules import HouseRules

MEASURES: dict[str, type[Measures[Any, Any]]] = {"bourre": BourreMeasures, "pedro": PedroMeasures}


def measures_for(rules: HouseRules) -> Measures[Any, Any]:
    return MEASURES[rules.game](rules)
