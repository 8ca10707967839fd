"""A match under way: it merges the groups in order, and can report at any moment."""

from collections.abc import Callable
from functools import partial
from itertools import count
from os import PathLike
from pathlib import Path
from time import perf_counter

from cajun_cards.arena.group import Outcome, play_group
from cajun_cards.arena.plan import Plan, check_count
from cajun_cards.arena.report import ArenaReport, make_report
from cajun_cards.arena.tally import Tally
from cajun_cards.arena.workers import run_tasks


class Match:
    """A plan, and the tally of the groups that have been played."""

    def __init__(self, plan: Plan, jobs: int | None, records: str | PathLike[str] | None) -> None:
        self.plan = plan
        self._jobs = checked_jobs(jobs)
        self._folder = None if records is None else Path(records)
        self._tally = Tally()
        self._began = perf_counter()

    def play(self, progress: Callable[[int], None] = lambda games: None) -> None:
        """Play every group, telling `progress` how many games are finished."""
        if self._folder is not None:
            self._folder.mkdir(parents=True, exist_ok=True)
            _set_aside(self._folder)

        def take(outcome: Outcome) -> None:
            if fault := outcome.fault:
                raise fault.error(self._folder, self.plan.seed)
            self._save(outcome.records)
            self._tally += outcome.tally
            progress(self._tally.counts["games"])

        task = partial(play_group, self.plan, keep_records=self._folder is not None)
        run_tasks(task, self.plan.groups, self._jobs, take)

    def report(self) -> ArenaReport:
        return make_report(self.plan, self._tally, perf_counter() - self._began)

    def _save(self, records: list[str]) -> None:
        if self._folder is not None:
            group = self._tally.counts["groups"] + 1
            for game, record in enumerate(records, 1):
                (self._folder / f"group-{group:06}-game-{game}.json").write_bytes(record.encode())


def _set_aside(folder: Path) -> None:
    """Move an earlier match's records, so that none is lost, or taken for one of this match's."""
    if records := list(folder.glob("group-*-game-*.json")):
        places = (folder / f"earlier-{number}" for number in count(1))
        earlier = next(place for place in places if not place.exists())
        earlier.mkdir()
        for record in records:
            record.rename(earlier / record.name)


def checked_jobs(jobs: int | None) -> int | None:
    return jobs if jobs in (None, -1) else check_count("jobs", jobs)
