"""How a view becomes the network's inputs, in any game."""

from abc import ABC, abstractmethod
from typing import Any, Generic, TypeVar

from cajun_cards.bots.jit import Struct, plain_record
from cajun_cards.bots.strong.inputs import Inputs
from cajun_cards.engine.moves import Move
from cajun_cards.engine.view import View

V = TypeVar("V", bound=View)


class Reader(ABC, Generic[V]):
    """One game's way from a view to its records, and back from a number to a move."""

    state: type[Struct]
    memory: type[Struct]

    def read(self, view: V) -> Inputs | None:
        """None for a decision that the network has no say in."""
        state, memory = plain_record(self.state), plain_record(self.memory)
        inputs = plain_record(Inputs)
        self.set_up(state, memory, view)
        return inputs if self.describe(state, memory, view, inputs) else None

    @abstractmethod
    def set_up(self, state: Any, memory: Any, view: V) -> None:
        """Fill in the records as they stood at the deal."""

    @abstractmethod
    def describe(self, state: Any, memory: Any, view: V, inputs: Inputs) -> bool:
        """Bring the records up to date and fill in the inputs, if the network has a say."""

    @abstractmethod
    def number(self, view: V, move: Move) -> int:
        """A move, as the state takes it."""
