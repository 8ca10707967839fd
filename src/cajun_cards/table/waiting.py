"""What can be done when a game is waiting for someone: nudges, stand-ins and the next hand."""

from cajun_cards.bots import DEFAULT_LEVEL
from cajun_cards.table import protocol as ask
from cajun_cards.table.context import Context
from cajun_cards.table.entries import Announced
from cajun_cards.table.errors import TableError
from cajun_cards.table.snapshot import Change, Nudges


def ready(context: Context, _: ask.Ready) -> Change:
    context.require_between_hands()
    context.require_seat()
    pending = context.snapshot.pending
    return Change(pending=pending._replace(ready=pending.ready | {context.member.id}))


def nudge(context: Context, request: ask.Nudge) -> Change:
    context.require_seat()
    snapshot, member = context.snapshot, context.occupant(request.seat).member
    if member is None or request.seat not in snapshot.awaited:
        raise TableError("The game is not waiting for that player.")
    name, pending = context.table.names[request.seat], snapshot.pending
    last = pending.nudges.get(member)
    if last and snapshot.now - last.at < snapshot.timeouts.between_nudges:
        raise TableError(f"{name} has just been nudged.")
    nudges = {**pending.nudges, member: Nudges(last.times + 1 if last else 1, snapshot.now)}
    notice = Announced.of("nudged", context.member.name, name)
    return Change([notice], pending._replace(nudges=nudges))


def stand_in(context: Context, request: ask.StandIn) -> Change:
    own, seat, table = context.require_seat(), request.seat, context.table
    context.require_game()
    if context.occupant(seat).bot is not None:
        return Change()
    if seat == own:
        notice = Announced.of("stepped_away", table.names[seat])
    elif seat in context.snapshot.holding_up:
        notice = Announced.of("stood_in", table.names[own], table.names[seat])
    else:
        raise TableError(f"Give {table.names[seat]} a little longer.")
    return Change([table.seated({seat: table.seats[seat].but(bot=DEFAULT_LEVEL)}), notice])


def take_seat_back(context: Context, _: ask.Return) -> Change:
    table, seat = context.table, context.require_seat()
    if table.seats[seat].bot is None:
        return Change()
    notice = Announced.of("came_back", table.names[seat])
    return Change([table.seated({seat: table.seats[seat].but(bot=None)}), notice])
