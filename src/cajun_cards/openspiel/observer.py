"""How OpenSpiel asks a Python game for observations and information states."""

from collections import Counter
from collections.abc import Mapping
from math import prod
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np
import pyspiel

from cajun_cards.engine.events import Event, Secret
from cajun_cards.openspiel.information import information_state
from cajun_cards.openspiel.state import HandState

if TYPE_CHECKING:
    from cajun_cards.openspiel.game import HandGame

T = TypeVar("T")


class Observer:
    """What a seat or an onlooker sees now and, with perfect recall, all that it has seen."""

    def __init__(
        self, game: "HandGame", kind: Any, parameters: Mapping[str, object] | None
    ) -> None:
        if not isinstance(kind, pyspiel.IIGObservationType):
            # Given no kind, OpenSpiel passes the parameters in its place.
            kind, parameters = pyspiel.IIGObservationType(perfect_recall=False), kind or parameters
        everyones = kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS
        if parameters or everyones:
            raise ValueError(
                "An observation has one player's private information or nobody's, "
                "and no parameters."
            )
        self._public, self._recalls = kind.public_info, kind.perfect_recall
        self._private = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        self._seats = game.rules.players
        self._pieces = {
            name: piece for name, piece in game.pieces().items() if self._has(piece.secret)
        }
        self._logs = self._asked_for(game.logs()) if self._recalls else {}
        self._notation = self._asked_for(game.notation)
        shapes = {name: piece.shape for name, piece in self._pieces.items()}
        for event, log in self._logs.items():
            shapes[f"log_{event.kind}"] = (log.rows, self._seats + log.width)
        self.tensor = np.zeros(sum(map(prod, shapes.values())), np.float32)
        self.dict: dict[str, Any] = {}
        start = 0
        for name, shape in shapes.items():
            self.dict[name] = self.tensor[start : start + prod(shape)].reshape(shape)
            start += prod(shape)

    def _has(self, secret: bool) -> bool:
        """An onlooker has a seat's parts too, empty, so that one learner can read both."""
        return bool(self._public or (secret and self._private))

    def _asked_for(self, by_event: Mapping[type[Event], T]) -> dict[type[Event], T]:
        return {kind: one for kind, one in by_event.items() if self._has(issubclass(kind, Secret))}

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
        if self._recalls:
            seat, hand = player if self._private else None, state.position.hand
            if self._public:
                return state.position.information_state(seat, self._notation)
            return information_state(seat, hand.view(seat).events if hand else (), self._notation)
        self.set_from(state, player)
        return ", ".join(
            " ".join([name, *(f"{at}={array.flat[at]:g}" for at in np.flatnonzero(array))])
            for name, array in self.dict.items()
            if array.any()
        )
