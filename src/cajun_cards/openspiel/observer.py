"""How OpenSpiel asks a Python game for information states."""

from collections.abc import Mapping
from typing import Any

import pyspiel

from cajun_cards.openspiel.state import HandState


class Observer:
    """Strings with perfect recall, for a seat or for an onlooker. There is no tensor."""

    tensor = None

    def __init__(self, kind: Any, parameters: Mapping[str, object] | None) -> None:
        if (
            parameters
            or not isinstance(kind, pyspiel.IIGObservationType)
            or not (kind.perfect_recall and kind.public_info)
            or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS
        ):
            raise ValueError(
                "An observation has perfect recall, the public information, "
                "one player's private information or nobody's, and no parameters."
            )
        self._private = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        self.dict: dict[str, object] = {}

    def set_from(self, state: HandState, player: int) -> None:
        """OpenSpiel calls this to fill the tensor."""

    def string_from(self, state: HandState, player: int) -> str:
        seat = player if self._private else None
        return state.position.information_state(seat, state.get_game().notation)
