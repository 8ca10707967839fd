"""Each game's calls."""

from cajun_cards.ask.bourre import BourreCalls
from cajun_cards.ask.calls import AnyCalls
from cajun_cards.ask.pedro import PedroCalls

CALLS: dict[str, type[AnyCalls]] = {"bourre": BourreCalls, "pedro": PedroCalls}
