"""How storage gets its slow work done, without knowing of threads."""

from collections.abc import Awaitable, Callable
from typing import Literal, Protocol, TypeVar

T = TypeVar("T")

Lane = Literal["read", "write", "fence", "compute"]
"""Work in one lane never waits for another's. Only "write" must run one call at a time."""


class Runner(Protocol):
    """Runs work that would hold up the event loop. With no threads, it may simply call it."""

    def run(self, lane: Lane, work: Callable[[], T]) -> Awaitable[T]: ...
