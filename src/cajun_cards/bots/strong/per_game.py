"""Each game's way from a view to the network's inputs."""

from typing import Any

from cajun_cards.bots.strong.bourre.reader import BourreReader
from cajun_cards.bots.strong.pedro.reader import PedroReader
from cajun_cards.bots.strong.reader import Reader

READERS: dict[str, Reader[Any]] = {"bourre": BourreReader(), "pedro": PedroReader()}
