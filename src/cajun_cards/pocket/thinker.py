"""What the second worker does: the expert's and the coach's searches."""

import pickle
from typing import Protocol

from cajun_cards.pocket.importing import load
from cajun_cards.site.outcomes import outcome_of


class Buffer(Protocol):
    """A JavaScript array of bytes, as Pyodide shows one."""

    def to_bytes(self) -> bytes: ...


def prepare() -> None:
    """Load what a move or a hint needs, so that the first is as quick as any other."""
    modules = "site.table.bots", "site.review.tasks", "site.review.frames", "bots.expert"
    load(*(f"cajun_cards.{module}" for module in modules)).Expert(0).warm_up()


def think(work: Buffer) -> bytes:
    """Make a pickled call, and give its outcome, pickled. `prepare` comes first."""
    return pickle.dumps(outcome_of(lambda: pickle.loads(work.to_bytes())()))
