"""`cajun arena` and `cajun league`: games with a progress bar, which Ctrl-C ends with a report."""

import json
import os
import signal
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, redirect_stdout
from dataclasses import dataclass
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from cajun_cards.arena.errors import BotError
from cajun_cards.arena.league import League
from cajun_cards.arena.match import Match
from cajun_cards.arena.plan import make_plan
from cajun_cards.cli.arena.league_page import league_page
from cajun_cards.cli.arena.page import arena_page
from cajun_cards.cli.terminal.rule_options import RuleOptions, matching_presets
from cajun_cards.cli.terminal.screen import Screen
from cajun_cards.cli.terminal.streams import printable
from cajun_cards.engine.errors import RulesError, listed
from cajun_cards.games.registry import PRESETS
from cajun_cards.storage.files import file_errors

INTERRUPTED = 130


@dataclass(frozen=True)
class Request:
    """What the command line asks for."""

    rule_options: RuleOptions
    bots: Sequence[str]
    games: int
    hands: int | None
    seed: int | None
    effort: float
    jobs: int | None
    records: Path | None
    as_json: bool


def run_match(request: Request) -> int:
    """Play the match and print its report. Gives the exit status."""
    with _output_to_stderr() if request.as_json else nullcontext():
        preset, changes = _rules(request)
        plan = make_plan(preset, request.bots, changes, request.games, request.seed, request.effort)
        match = Match(plan, request.jobs, request.records)
        if request.records is not None:
            with file_errors(f"make the folder {request.records}"):
                request.records.mkdir(parents=True, exist_ok=True)
        status = _play(match.play, plan.games)
    figures = match.report().to_dict()
    if request.as_json:
        print(json.dumps(figures, indent=2))
    else:
        Screen().print(*arena_page(figures, match.plan, request.games))
    return status


def run_round_robin(request: Request) -> int:
    """Play the league and print its standings. Gives the exit status."""
    with _output_to_stderr() if request.as_json else nullcontext():
        preset, changes = _rules(request)
        league = League(
            preset, request.bots, changes, request.games, request.seed, request.effort, request.jobs
        )
        status = _play(league.play, league.games)
    if request.as_json:
        print(json.dumps(league.standings(), indent=2))
    else:
        Screen().print(*league_page(league))
    return status


def _rules(request: Request) -> tuple[str, Mapping[str, object]]:
    preset, *others = matching_presets(request.rule_options.preset)
    if others:
        raise RulesError(f"Say which game: {listed([preset, *others], 'or')}.")
    changes = request.rule_options.changes(PRESETS[preset].rules)
    if request.hands is not None:
        changes["hands"] = request.hands
    return preset, changes


def _play(play: Callable[[Callable[[int], None]], None], games: int) -> int:
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, _interrupt_once)
    try:
        with _progress_bar(games) as progress:
            play(progress)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BotError as error:
        for line in "\n".join(getattr(error, "__notes__", ())).splitlines():
            print(printable(line), file=sys.stderr)
        raise
    return 0


def _interrupt_once(number: int, frame: object) -> None:
    """Take one Ctrl-C, and ignore more, which would cut short the stopping of the workers."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    raise KeyboardInterrupt


@contextmanager
def _progress_bar(games: int) -> Iterator[Callable[[int], None]]:
    if not sys.stderr.isatty():
        yield lambda done: None
        return
    columns = ("Games", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    console = Console(stderr=True)
    with Progress(*columns, console=console, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("", total=games)
        yield lambda done: bar.update(task, completed=done)


@contextmanager
def _output_to_stderr() -> Iterator[None]:
    """What a bot prints, here or in a worker, must not spoil the JSON."""
    kept = os.dup(1)
    os.dup2(2, 1)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        os.dup2(kept, 1)
        os.close(kept)
