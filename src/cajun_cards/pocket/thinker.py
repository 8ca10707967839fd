"""What the second worker does: the expert's and the coach's searches."""

import pickle
from collections.abc import Callable
from typing import Protocol

from cajun_cards.site.host import ColdError


class Buffer(Protocol):
    """A JavaScript array of bytes, as Pyodide shows one."""

    def to_bytes(self) -> bytes: ...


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
