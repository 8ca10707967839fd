"""A log is replayed in time that grows no faster than it does."""

import sys
import tracemalloc
from itertools import count

from support import DECK
from table_logs import staged_log

from cajun_cards.table import entries as log
from cajun_cards.table.state import Table


def long_log(hands):
    entries, _ = staged_log("booray", ["Ann", "Bob"], deck=DECK, moves="stay, pass")
    deal, steps = entries[-3], entries[-2:]
    return entries + [deal, *steps] * (hands - 1)


def test_a_late_move_costs_what_an_early_one_does():
    """Counted in calls, and in the most memory that one entry takes, so that a copy shows."""
    entries, costs = long_log(1500), []

    def measured():
        for version, entry in enumerate(entries, 1):
            watched = isinstance(entry, log.Moved) and version in (303, len(entries) - 1)
            if watched:
                calls = count()
                tracemalloc.start()
                sys.setprofile(lambda *_, calls=calls: next(calls))
            yield version, entry
            if watched:
                sys.setprofile(None)
                costs.append((next(calls), tracemalloc.get_traced_memory()[1]))
                tracemalloc.stop()

    table = Table.replayed("", measured())
    (early_calls, early_bytes), (late_calls, late_bytes) = costs
    assert (table.game.hand_number, table.steps.last.number) == (1500, 3000)
    assert late_calls == early_calls
    assert late_bytes < 2 * early_bytes
