"""How OpenSpiel asks a Python game for observations and information states."""

from collections import Counter
from collections.abc import Mapping
from math import prod
from typing import TYPE_CHECKING, Any

import numpy as np
import pyspiel

from cajun_cards.openspiel.state import HandState

if TYPE_CHECKING:
    from cajun_cards.openspiel.game import HandGame


class Observer:
    """What a seat or an onlooker sees now and, with perfect recall, all that it has seen."""

    def __init__(
        self, game: "HandGame", kind: Any, parameters: Mapping[str, object] | None
    ) -> None:
        if not isinstance(kind, pyspiel.IIGObservationType):
            # Given no kind, OpenSpiel passes the parameters in its place.
            kind, parameters = pyspiel.IIGObservationType(perfect_recall=False), kind or parameters
        everyones = kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS
        if parameters or everyones or not kind.public_info:
            raise ValueError(
                "An observation has the public information, "
                "one player's private information or nobody's, and no parameters."
            )
        self._private = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        self._seats, self._pieces = game.rules.players, game.pieces()
        self._logs = game.logs() if kind.perfect_recall else {}
        shapes = {name: piece.shape for name, piece in self._pieces.items()}
        for event, log in self._logs.items():
            shapes[f"log_{event.kind}"] = (log.rows, self._seats + log.width)
        self.tensor = np.zeros(sum(map(prod, shapes.values())), np.float32)
        self.dict: dict[str, Any] = {}
        start = 0
        for name, shape in shapes.items():
            self.dict[name] = self.tensor[start : start + prod(shape)].reshape(shape)
            start += prod(shape)

    def set_from(self, state: HandState, player: int) -> None:
        """OpenSpiel calls this to fill the tensor."""
        self.tensor.fill(0)
        if state.position.hand is None:
            return
        view = state.position.hand.view(player if self._private else None)
        for name, piece in self._pieces.items():
            piece.fill(self.dict[name], view)
        seen = Counter[str]()
        event: Any
        for event in view.events:
            if log := self._logs.get(type(event)):
                row = self.dict[f"log_{event.kind}"][seen[event.kind]]
                row[[event.seat, *(self._seats + value for value in log.values(event))]] = 1
                seen[event.kind] += 1

    def string_from(self, state: HandState, player: int) -> str:
        if self._logs:
            seat = player if self._private else None
            return state.position.information_state(seat, state.get_game().notation)
        self.set_from(state, player)
        return ", ".join(
            " ".join([name, *(f"{at}={array.flat[at]:g}" for at in np.flatnonzero(array))])
            for name, array in self.dict.items()
            if array.any()
        )
