"""What the second worker does: the expert's and the coach's searches."""

import pickle
from collections.abc import Callable
from typing import Protocol

from cajun_cards.pocket.importing import load
from cajun_cards.site.host import ColdError


class Buffer(Protocol):
    """A JavaScript array of bytes, as Pyodide shows one."""

    def to_bytes(self) -> bytes: ...


def prepare() -> None:
    """Load what a move or a hint needs, so that the first is as quick as any other."""
    for module in ("table.bots", "review.tasks", "review.frames"):
        load(f"cajun_cards.site.{module}")
    load("cajun_cards.bots.expert").Expert(0).warm_up()


def think(work: Buffer) -> bytes:
    """Make a pickled call, and give its result in a tuple, or its error, pickled."""
    try:
        return pickle.dumps((_warmed(pickle.loads(work.to_bytes())),))
    except Exception as error:  # noqa: BLE001 - the caller raises it
        return pickle.dumps(error)


def _warmed(work: Callable[[], object]) -> object:
    try:
        return work()
    except ColdError as cold:
        from cajun_cards.bots.expert import warm_up_for

        warm_up_for(*cold.args)
    return work()
