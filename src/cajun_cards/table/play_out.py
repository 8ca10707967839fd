"""Playing out a decided hand, once the deciding trick has rested.

Each page shows the game at its own pace, so the pages say when it has. Until then nobody moves,
and the trick can be taken back.
"""

from cajun_cards.engine.play_out import finishing_moves
from cajun_cards.table import protocol as ask
from cajun_cards.table.context import Context
from cajun_cards.table.entries import Entry, Moved
from cajun_cards.table.errors import TableError
from cajun_cards.table.snapshot import Change, Snapshot


def rested(context: Context, _: ask.Rested) -> Change:
    context.require_seat()
    if not context.table.decided:
        raise TableError("There is still something to play for.")
    pending = context.snapshot.pending
    return Change(pending=pending._replace(rested=pending.rested | {context.member.id}))


def due(snapshot: Snapshot) -> list[Entry]:
    """The rest of a decided hand, as one step, unless someone is still to be waited for."""
    table, pending, timeouts = snapshot.table, snapshot.pending, snapshot.timeouts
    assert table.game is not None
    if pending.vote is not None:
        patience = timeouts.for_move
    elif snapshot.online.intersection(table.people) <= pending.rested:
        patience = 0
    else:
        patience = timeouts.for_rest
    if not snapshot.attended or snapshot.now < snapshot.moved_at + patience:
        return []
    return [Moved(moves=tuple(map(str, finishing_moves(table.game))), member=None)]
