"""A round robin: every bot meets every other, all on the same decks."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations
from time import perf_counter
from typing import TypedDict

from cajun_cards.arena.entrants import Factory, find_entrant
from cajun_cards.arena.figures import Estimate
from cajun_cards.arena.group import Outcome, play_group
from cajun_cards.arena.match import checked_jobs
from cajun_cards.arena.per_game import measures_for
from cajun_cards.arena.plan import Plan, check_count, make_plan
from cajun_cards.arena.ratings import ratings
from cajun_cards.arena.tally import Tally
from cajun_cards.arena.workers import run_tasks
from cajun_cards.engine.errors import RulesError, quoted
from cajun_cards.engine.house_rules import Value


class Rating(Estimate):
    """A bot's Elo rating."""

    name: str


class Meeting(Estimate):
    """How one bot did against another, by the arena's headline."""

    bot: str
    against: str


class Standings(TypedDict):
    """A league's report. docs/arena.md describes each figure."""

    ratings: list[Rating]
    meetings: list[Meeting]
    measure: str
    rounds: int
    games: int
    complete: bool
    seed: int
    preset: str
    rules: dict[str, Value]
    seconds: float


class League:
    """The pairings, and what has come of the finished rounds. A round is a group of each."""

    def __init__(
        self,
        preset: str,
        bots: Sequence[str | Factory],
        changes: Mapping[str, object],
        games: int,
        seed: int | None,
        effort: float,
        jobs: int | None,
    ) -> None:
        if isinstance(bots, str) or not isinstance(bots, Sequence) or len(bots) < 2:
            raise RulesError("A league needs two bots or more, such as: regular beginner random")
        self.plan = _from_both_sides(make_plan(preset, bots[:2], changes, games, seed, effort))
        self.rounds = -(-check_count("games", games) // len(self.plan.lineups))
        self._entrants = [find_entrant(bot, effort) for bot in bots]
        name, times = Counter(one.name for one in self._entrants).most_common(1)[0]
        if times > 1:
            raise RulesError(f"The bot {quoted(name)} is named twice. Each needs its own name.")
        self._pairings = list(combinations(range(len(bots)), 2))
        self._jobs = checked_jobs(jobs)
        self._finished: tuple[list[Tally], int] = ([Tally() for _ in self._pairings], 0)
        """The tallies and their number of rounds: one value, so that Ctrl-C cannot part them."""
        self._shares: list[list[float]] = []
        self._began = perf_counter()

    @property
    def games(self) -> int:
        return self.rounds * len(self._pairings) * len(self.plan.lineups)

    def play(self, progress: Callable[[int], None] = lambda games: None) -> None:
        """Play every round, telling `progress` how many games are finished."""
        this_round: list[Tally] = []

        def take(outcome: Outcome) -> None:
            if fault := outcome.fault:
                raise fault.error(None, self.plan.seed)
            this_round.append(outcome.tally)
            tallies, rounds = self._finished
            progress((rounds * len(tallies) + len(this_round)) * len(self.plan.lineups))
            if len(this_round) == len(tallies):
                self._shares.append([_share(tally) for tally in this_round])
                self._finished = list(map(Tally.__add__, tallies, this_round)), rounds + 1
                this_round.clear()

        plans = [
            replace(self.plan, entrants=(self._entrants[first], self._entrants[second]))
            for first, second in self._pairings
        ]
        run_tasks(partial(_play_one, plans), self.rounds * len(plans), self._jobs, take)

    def standings(self) -> Standings:
        plan, (tallies, rounds) = self.plan, self._finished
        names, measures = [one.name for one in self._entrants], measures_for(plan.rules)
        rated = ratings(len(names), self._pairings, self._shares[:rounds], plan.seed)
        return {
            "ratings": sorted(
                (Rating(name=name, **rating) for name, rating in zip(names, rated, strict=True)),
                key=lambda rating: -(rating["mean"] or 0),
            ),
            "meetings": [
                Meeting(bot=names[first], against=names[second], **measures.score(tally, 0))
                for (first, second), tally in zip(self._pairings, tallies, strict=True)
            ],
            "measure": measures.headline(tallies[0])["measure"],
            "rounds": rounds,
            "games": sum(tally.counts["games"] for tally in tallies),
            "complete": rounds == self.rounds,
            "seed": plan.seed,
            "preset": plan.preset,
            "rules": plan.rules.settings(),
            "seconds": perf_counter() - self._began,
        }


def _from_both_sides(plan: Plan) -> Plan:
    """The plan with sides swapped too, so that each bot takes its turn alone against several."""
    swapped = [tuple(1 - bot for bot in lineup) for lineup in plan.lineups]
    return replace(plan, lineups=tuple(dict.fromkeys([*plan.lineups, *swapped])))


def _play_one(plans: Sequence[Plan], number: int) -> Outcome:
    finished, pairing = divmod(number - 1, len(plans))
    return play_group(plans[pairing], finished + 1, keep_records=False)


def _share(group: Tally) -> float:
    """1 if the first bot did better in a group than the second, 0 if worse, and half if level."""
    first, second = (group.ratios["score", bot].groups for bot in (0, 1))
    lead = first.x * second.y - second.x * first.y
    return 0.5 if lead == 0 else float(lead > 0)
