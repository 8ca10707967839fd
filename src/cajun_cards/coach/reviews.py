"""Reviewing finished hands. A hand that is still being played is never looked at."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TypedDict

from cajun_cards.bots import check_effort
from cajun_cards.coach.grades import Decision, Grade, grade_move
from cajun_cards.coach.luck import Luck, luck_of
from cajun_cards.coach.replay import choices, finished_hand, finished_hands
from cajun_cards.engine.errors import RulesError, quoted
from cajun_cards.engine.game import Game, HandLog
from cajun_cards.engine.house_rules import HouseRules


class DecisionJson(TypedDict):
    """A `Decision`, with its moves in notation and without its sentences."""

    hand: int
    number: int
    seat: int
    move: str
    best: str
    loss: float
    grade: Grade


class LuckJson(TypedDict):
    """A `Luck`, as plain data."""

    hands: int
    dealt: dict[str, int]
    average: dict[str, float]
    rank: float


class ReviewJson(TypedDict):
    """A `Review`, as plain data."""

    decisions: list[DecisionJson]
    luck: list[LuckJson]


@dataclass(frozen=True)
class Review:
    """What the coach makes of a game's finished hands."""

    decisions: tuple[Decision, ...]
    """In order. The only legal move is no decision, nor is one with nothing left to play for."""
    luck: tuple[Luck, ...]
    """For each seat."""

    def to_dict(self) -> ReviewJson:
        """What `cajun review --json` prints."""
        decisions: list[DecisionJson] = [
            {
                "hand": one.hand,
                "number": one.number,
                "seat": one.seat,
                "move": str(one.move),
                "best": str(one.best),
                "loss": round(one.loss, 4),
                "grade": one.grade,
            }
            for one in self.decisions
        ]
        luck: list[LuckJson] = [
            {"hands": one.hands, "dealt": one.dealt, "average": one.average, "rank": one.rank}
            for one in self.luck
        ]
        return {"decisions": decisions, "luck": luck}


def review(game: Game, *, hands: Iterable[int] | None = None, effort: float = 1.0) -> Review:
    """Grade every decision in a game's finished hands, or in those numbered in `hands`."""
    if not isinstance(game, Game):
        raise RulesError(f"A review needs a game, from new_game or loads, not {quoted(game)}.")
    if hands is not None and not isinstance(hands, Iterable):
        raise RulesError(f"The hands are a list of numbers, not {quoted(hands)}.")
    check_effort(effort)
    logs = finished_hands(game) if hands is None else [finished_hand(game, n) for n in hands]
    decisions = (one for log in logs for one in decisions_in(game.rules, log, effort))
    return Review(tuple(decisions), luck_of(game.rules, logs))


def decisions_in(
    rules: HouseRules, log: HandLog, effort: float = 1.0, *, seat: int | None = None
) -> Iterator[Decision]:
    for number, view, step in choices(rules, log):
        if seat in (None, view.seat):
            yield grade_move(view, step, number, effort)


def costliest(decisions: Iterable[Decision]) -> list[Decision]:
    """The three worst slips or mistakes, at most."""
    blamed = (one for one in decisions if one.is_blamed)
    return sorted(blamed, key=lambda one: (one.grade != "mistake", -one.loss))[:3]


def finest(decisions: Iterable[Decision]) -> Decision | None:
    """The good move that made the most difference."""
    return max((one for one in decisions if one.merit), key=lambda one: one.merit, default=None)
