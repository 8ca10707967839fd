"""Tasks spread by joblib, with the results taken in order as they come."""

import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from itertools import islice
from typing import Any, TypeVar

from joblib import Parallel, delayed
from joblib.parallel import get_active_backend

from cajun_cards.engine.errors import CardsError

T = TypeVar("T")

_ALL_CORES = -1
_WAVE = 256


def run_tasks(
    task: Callable[[int], T], count: int, jobs: int | None, take: Callable[[T], None]
) -> None:
    """Give `take` the results of `task` from 1 to `count`. Any exception stops the workers."""
    backend, configured = get_active_backend()
    n_jobs = jobs or configured or _ALL_CORES
    calls = (delayed(task)(number) for number in range(1, count + 1))
    try:
        if backend.supports_return_generator:
            _stream(Parallel(n_jobs, return_as="generator"), calls, take)
        else:
            _in_waves(Parallel(n_jobs), calls, take)
    except BrokenExecutor as error:
        raise CardsError(
            "A worker process failed: a bot may have crashed it, or used up the memory. "
            "Run the match with one job to see more."
        ) from error


def _stream(parallel: Parallel, calls: Iterable[Any], take: Callable[[T], None]) -> None:
    with _sigint_ignored():
        results = parallel(calls)
    try:
        for result in results:
            take(result)
    except BaseException as error:
        # This stops the workers. So would closing the generator, but with a warning.
        results.throw(error)
        raise


def _in_waves(parallel: Parallel, calls: Iterator[Any], take: Callable[[T], None]) -> None:
    """Run the calls in short batches, for a back end that can only return a list."""
    with parallel:
        while wave := list(islice(calls, _WAVE)):
            for result in parallel(wave):
                take(result)


@contextmanager
def _sigint_ignored() -> Iterator[None]:
    """Processes started in here ignore Ctrl-C, and so print no traceback: joblib stops them."""
    handler = signal.getsignal(signal.SIGINT)
    if handler is None or threading.current_thread() is not threading.main_thread():
        yield
        return
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
