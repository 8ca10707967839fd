"""How a pad keeps each game's score."""

from cajun_cards.pad.bourre import BourreStanding
from cajun_cards.pad.pedro import PedroStanding
from cajun_cards.pad.standing import AnyStanding

STANDINGS: dict[str, type[AnyStanding]] = {"bourre": BourreStanding, "pedro": PedroStanding}
