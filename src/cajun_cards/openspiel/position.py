"""The Python side of a state: a shuffle in progress, and then the hand dealt from it."""

from copy import copy
from typing import Any, Self

from cajun_cards.bots.sampling import Sampler
from cajun_cards.engine.hand import Hand
from cajun_cards.engine.moves import Move
from cajun_cards.openspiel.information import Notation, information_state


class Position:
    """All that a state holds. OpenSpiel clones it with `deepcopy`, and saves it with `pickle`."""

    def __init__(self, shuffled: bytes = b"", hand: Hand | None = None) -> None:
        self.shuffled = shuffled
        """The cards that chance has picked so far."""
        self.hand = hand
        self._information: dict[int | None, str] = {}
        self._samplers: dict[int, Sampler] = {}

    def play(self, move: Move) -> None:
        hand = self.hand
        assert hand is not None
        assert hand.turn is not None
        hand.play(hand.turn, move)
        self._information.clear()
        self._samplers.clear()

    def information_state(self, seat: int | None, notation: Notation) -> str:
        if self.hand is None:
            return information_state(seat, (), notation)
        if seat not in self._information:
            self._information[seat] = information_state(seat, self.hand.view(seat).events, notation)
        return self._information[seat]

    def sampler(self, seat: int) -> Sampler:
        assert self.hand is not None
        if seat not in self._samplers:
            self._samplers[seat] = Sampler(self.hand.view(seat))
        return self._samplers[seat]

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        twin = type(self)(self.shuffled, copy(self.hand))
        twin._information = self._information.copy()
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.shuffled, self.hand)
