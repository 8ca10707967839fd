"""What the search found about one decision, in the form that the coach's words are made from."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from cajun_cards.bots.exact.reasons import Reason
from cajun_cards.engine.moves import Move
from cajun_cards.engine.view import View

V = TypeVar("V", bound=View)

Step = tuple[Move, ...]
"""The moves of one decision: a single move, or every card kept in making six."""

SLIP = 0.25
"""The share of a mistake's cost at which a difference between moves is worth a mention."""
BEYOND_NOISE = 3.0
"""The standard errors by which a move must lose, to be blamed."""
MISTAKE_IN_GAMES = 0.04
"""Where the search plays for the game, the loss in its chance that makes a mistake."""


class Estimate(NamedTuple):
    """A mean over samples, and its standard error."""

    mean: float
    error: float = 0.0

    def exceeds(self, amount: float, errors: float = 2.0) -> bool:
        """Whether it is above an amount by more than chance would explain."""
        return self.mean > amount + errors * self.error


@dataclass(frozen=True)
class Option:
    """One move, measured on the same samples as the coach's own."""

    step: Step
    figures: Mapping[str, Estimate]
    """`value`, and those of an `Evaluation`."""
    behind: Mapping[str, Estimate]
    """For each figure, the coach's move's less this one's."""
    equal: bool = True
    """Whether it is about as good as the coach's move."""
    objection: Reason | None = None
    """Why it is not a candidate."""

    @property
    def flaw(self) -> Reason | None:
        """What the rules alone say against it."""
        return None if self.objection is Reason.CUSTOM else self.objection

    @property
    def move(self) -> Move:
        return self.step[0]

    @property
    def loss(self) -> float:
        """What the move loses, in chips or in score difference."""
        return max(0.0, self.behind["gain"].mean)

    @property
    def games_lost(self) -> float:
        return max(0.0, self.behind["game"].mean)

    def size(self, mistake: float, errors: float = 0.0) -> float:
        """What it costs, or may cost within so many `errors`, where a loss of `mistake` is 1."""
        scales = {"gain": mistake, "game": MISTAKE_IN_GAMES}
        gaps = ((self.behind[name], scale) for name, scale in scales.items())
        return max(0.0, *((gap.mean + errors * gap.error) / scale for gap, scale in gaps))


@dataclass(frozen=True)
class Study(Generic[V]):
    """A decision: the coach's move, and the others that were measured, best first."""

    view: V
    best: Option
    others: tuple[Option, ...]
    rival: Option | None
    """The one of the others that the coach's move is explained against."""
    tolerance: float
    """A difference in value that is not worth acting on."""

    def option(self, moves: Step) -> Option | None:
        """The best that has all of these moves, in any order."""
        return next((one for one in (self.best, *self.others) if {*moves} <= {*one.step}), None)

    @property
    def is_close(self) -> bool:
        return any(one.equal for one in self.others)

    def is_behind(self, option: Option, errors: float = 2.0) -> bool:
        """Whether a move is worse than the coach's by more than chance would explain.

        A move that the rules show to be no better needs only to have done worse at all: in games
        or, if it won no more of those, in chips or points.
        """
        if option.flaw:
            games = option.behind["game"].mean
            return games > 0 or (games == 0 and option.flaw is Reason.NO_GAIN and option.loss > 0)
        return option.behind["value"].exceeds(self.tolerance, errors)

    def is_best_for(self, figure: str, sign: int = 1) -> bool:
        """Whether the coach's move is clearly ahead of the runner-up by a figure, and behind none.

        With a `sign` of -1, less is better.
        """
        leads = [
            Estimate(sign * one.behind[figure].mean, one.behind[figure].error)
            for one in self.others
        ]
        return bool(leads) and leads[0].exceeds(0.01) and all(one.mean >= 0 for one in leads)
