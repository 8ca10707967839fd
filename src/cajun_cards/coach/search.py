"""The coach's search of one decision. A hint and a grade both come from it, and so agree."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from cajun_cards.bots.exact import objections
from cajun_cards.bots.random import require_turn
from cajun_cards.coach.per_game import COACHES
from cajun_cards.coach.samples import Samples, ranked_steps
from cajun_cards.coach.study import BEYOND_NOISE, SLIP, Option, Step, Study
from cajun_cards.engine.moves import Bid
from cajun_cards.engine.view import View

_SEED = 0
"""Always the same, so that asking twice gets the same answer."""
_ROUNDS = (0.15, 0.35)
"""The shares of a hint's samples after which the choice may be settled. The last settles it."""
_SETTLED = 2.0
"""Standard errors."""


def study(view: View, effort: float, seed: int = _SEED) -> Study[Any]:
    """All that a hint rests on. Partway through a step, it goes on with the hint for the whole."""
    require_turn(view)
    start, made = COACHES[view.rules.game].start_of_step(view)
    found = Inquiry(start, effort, seed).whole
    if not made:
        return found
    if not {*made} <= {*found.best.step}:
        return Inquiry(view, effort, seed).whole
    best, *others = (
        replace(one, step=tuple(move for move in one.step if move not in made))
        for one in (found.best, *found.others)
        if {*made} <= {*one.step}
    )
    return Study(view, best, tuple(others), None, found.tolerance)


class Inquiry:
    """One decision, searched only as far as is asked. `brief` and `whole` have the same best move.

    The expert ranks the moves. Its samples flatter the one that they picked, so fresh ones
    measure the first few. Those are the figures that the coach quotes, and they have the last word.
    """

    def __init__(self, view: View, effort: float, seed: int = _SEED) -> None:
        self._view, self._effort, self._seed = view, effort, seed
        self._coach = COACHES[view.rules.game]
        self._mistake = self._coach.mistake_size(view)
        self._objections = {move: why for move, (why, _) in objections(view).items()}
        self._steps = ranked_steps(view, effort, seed)
        self._measured = list(dict.fromkeys([*self._steps[:2], *self._rivals(self._steps[0])]))
        self._samples = Samples(view, self._steps, effort, seed)
        self.brief = self._settled()
        """The choice, on no more samples than settle it."""

    @cached_property
    def whole(self) -> Study[Any]:
        """The same choice, with finer figures and a glance at every other move."""
        glanced = self._glanced
        self._samples.extend(self._measured, 1.0)
        finer, _ = self._weighed()
        # Now and then more samples tip a close call. Then those that decided it are quoted.
        blamed = {one.step for one in self.brief.others if self.shortfall(one)}
        pardons = any(one.equal and one.step in blamed for one in finer.others)
        found = self.brief if pardons or finer.best.step != self.brief.best.step else finer
        return _up_the_ladder(replace(found, others=_best_first([*found.others, *glanced])))

    def option(self, step: Step) -> Option:
        """Any step, beside the best. One that is only begun gets its best ending.

        What looks like a mistake, but may be noise, gets a longer look.
        """
        measured = self.brief.option(step)
        listed = measured or replace(self.brief, others=self._glanced).option(step)
        if listed and (self.shortfall(listed) or listed.size(self._mistake) < 1):
            return listed
        if measured:
            return self.whole.option(measured.step) or measured
        pair = [self.brief.best.step, listed.step if listed else step]
        samples = Samples(self._view, pair, self._effort, self._seed + 1)
        samples.extend(pair, _ROUNDS[-1])
        return self._judged(self.brief, samples.options(pair, pair[0])[1])

    def shortfall(self, option: Option) -> float:
        """What a move surely costs, where a mistake is 1."""
        if option.equal or not self.brief.is_behind(option, BEYOND_NOISE):
            return 0.0
        size = option.size(self._mistake)
        return max(size, SLIP) if option.flaw else size

    @cached_property
    def _glanced(self) -> tuple[Option, ...]:
        """The moves that were not measured. These samples follow `brief`'s, whoever asks."""
        best, rest = self.brief.best.step, [one for one in self._steps if one not in self._measured]
        if not rest:
            return ()
        self._samples.extend([best, *rest], _ROUNDS[0])
        _, *options = self._samples.options([best, *rest], best)
        return _best_first([self._judged(self.brief, one, glanced=True) for one in options])

    def _rivals(self, best: Step) -> list[Step]:
        steps = {step[0]: step for step in (best, *self._steps)}
        return [steps[move] for move in self._coach.rivals(self._view, list(steps))]

    def _settled(self) -> Study[Any]:
        for share in _ROUNDS:
            self._samples.extend(self._measured, share)
            found, is_settled = self._weighed()
            if is_settled:
                break
        rivals = self._rivals(found.best.step)
        if missing := [step for step in rivals if step not in self._measured]:
            self._measured += missing
            return self._settled()
        return found

    def _weighed(self) -> tuple[Study[Any], bool]:
        """The expert's move, unless the figures put another ahead, and whether that is sure."""
        first, *others = self._samples.options(self._measured, self._measured[0])
        best, is_settled = first, True
        for one in (one for one in others if one.move not in self._objections):
            margin = self._coach.margin(self._view, first.move, one.move) * self._samples.tolerance
            gap, error = one.behind["value"]
            if margin < 0:  # table wisdom does not give way to noise
                margin = min(margin, -_SETTLED * error)
            lead = -gap - margin
            is_settled &= abs(lead) >= _SETTLED * error
            if lead > 0 and (best is first or one.behind["value"] < best.behind["value"]):
                best = one
        options = {one.step: one for one in self._samples.options(self._measured, best.step)}
        found = Study(self._view, options.pop(best.step), (), None, self._samples.tolerance)
        judged = {step: self._judged(found, one) for step, one in options.items()}
        rival = next((judged.get(step) for step in self._rivals(best.step)), None)
        return replace(found, others=_best_first([*judged.values()]), rival=rival), is_settled

    def _judged(self, found: Study[Any], other: Option, *, glanced: bool = False) -> Option:
        """With whether it is about as good as the best. A mere glance's noise is not enough."""
        other = replace(other, objection=self._objections.get(other.move))
        small = other.size(self._mistake, errors=glanced) < SLIP
        unproven = not glanced and not found.is_behind(other)
        return replace(other, equal=not other.flaw and (small or unproven))


def _best_first(options: Sequence[Option]) -> tuple[Option, ...]:
    """By the gap and its error, so that a move that had only a glance is not second by luck."""
    return tuple(sorted(options, key=lambda one: sum(one.behind["value"])))


def _up_the_ladder(found: Study[Any]) -> Study[Any]:
    """With the bids above the coach's in their own order, which noise would only shuffle."""
    legal = found.view.legal_moves
    higher = [move for move in legal[legal.index(found.best.move) + 1 :] if isinstance(move, Bid)]
    ladder = (one for move in higher for one in found.others if one.move == move)
    others = [next(ladder) if one.move in higher else one for one in found.others]
    return replace(found, others=tuple(others))
