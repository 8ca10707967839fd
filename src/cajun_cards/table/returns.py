"""A relative who comes back in a browser with no cookie, on the word of the server's owner.

The owner need not be at the table, and their word is enough in the middle of a hand. It cannot
move the place of someone who is here, and it is always announced.
"""

from collections.abc import Iterable

from cajun_cards.table import protocol as ask
from cajun_cards.table import transfers
from cajun_cards.table.access import why_kept_out
from cajun_cards.table.context import Context
from cajun_cards.table.entries import Announced, Entry, Member
from cajun_cards.table.errors import TableError
from cajun_cards.table.limits import MOST_RETURNS
from cajun_cards.table.names import is_namesake
from cajun_cards.table.snapshot import Change, Pending, RecoveryRequest, Snapshot
from cajun_cards.table.state import Table

NO_SUCH_NAME = "Nobody has played here by that name. Type it as you did before."
_NUMBERS = range(1000, 10_000)


def reclaim(context: Context, request: ask.Reclaim) -> Change:
    """Ask those at the table who can vouch and, for a namesake, the server's owner too."""
    snapshot, member = context.snapshot, context.member
    if not request.yes:
        return transfers.reclaim(context, request)._replace(pending=without(snapshot, context.key))
    holder = transfers.holder_for(snapshot, member)
    if holder is None or not owner_may_vouch(snapshot, member, holder):
        return transfers.reclaim(context, request)
    change = Change()
    if snapshot.pending.vote is None and transfers.witnesses(snapshot, member, holder):
        change = transfers.reclaim(context, request)
    pending = change.pending or snapshot.pending
    return change._replace(pending=pending._replace(returns=_with_return(context, holder)))


def owner_may_vouch(snapshot: Snapshot, asker: Member, holder: Member) -> bool:
    away = holder.id not in snapshot.online
    return snapshot.has_owner and away and is_namesake(asker.name, holder.name)


def ask_owner(context: Context, request: ask.AskOwner) -> Change:
    """Ask by name, without joining, as one must at a table that is closed to newcomers."""
    snapshot, table = context.snapshot, context.table
    if context.key in table.guard.barred and (refusal := why_kept_out(table, context.key)):
        raise TableError(refusal)
    holder = named(table.members.values(), request.name, besides=context.key)
    if holder is None or not snapshot.has_owner:
        raise TableError(NO_SUCH_NAME)
    if holder.id in snapshot.online:
        raise TableError(f"{holder.name} is here. If that is you, close the other browser.")
    return Change(pending=snapshot.pending._replace(returns=_with_return(context, holder)))


def named(members: Iterable[Member], name: str, besides: str) -> Member | None:
    others = (one for one in members if one.key != besides)
    return next((one for one in others if is_namesake(name, one.name)), None)


def _with_return(context: Context, holder: Member) -> tuple[RecoveryRequest, ...]:
    old = request_of(context.snapshot, context.key)
    if old is not None and old.old_key == holder.key and not old.refused:
        return context.snapshot.pending.returns  # a second tap
    others = without(context.snapshot, context.key).returns
    taken = {one.number for one in context.snapshot.pending.returns}
    number = next(n for n in context.rng.sample(_NUMBERS, len(taken) + 1) if n not in taken)
    return (*others, RecoveryRequest(number, holder.name, holder.key, context.key))[-MOST_RETURNS:]


def without(snapshot: Snapshot, key: str) -> Pending:
    """What is pending, less a browser's request to the owner."""
    others = tuple(one for one in snapshot.pending.returns if one.new_key != key)
    return snapshot.pending._replace(returns=others)


def request_of(snapshot: Snapshot, key: str) -> RecoveryRequest | None:
    return next((one for one in snapshot.pending.returns if one.new_key == key), None)


def away(snapshot: Snapshot) -> list[Member]:
    """Who a browser with no name may be, the seated first."""
    table = snapshot.table
    gone = [one for one in table.members.values() if one.id not in snapshot.online]
    people = [one for one in gone if not _is_spare(table, one)]
    return sorted(people, key=lambda one: one.id not in table.people)


def _is_spare(table: Table, member: Member) -> bool:
    """Whether it is only a browser that a namesake has left, or has not been let into."""
    others = (one for one in table.members.values() if one.id != member.id)
    unplaced = member.id not in (*table.people, table.host)
    return unplaced and any(is_namesake(member.name, one.name) for one in others)


def refuse(snapshot: Snapshot, request: RecoveryRequest) -> Change:
    """Record that the owner has refused a request."""
    pending = snapshot.pending
    returns = (one._replace(refused=True) if one == request else one for one in pending.returns)
    return Change(pending=pending._replace(returns=tuple(returns)))


def require_away(snapshot: Snapshot, request: RecoveryRequest) -> None:
    holder, taker = map(snapshot.table.member_with, (request.old_key, request.new_key))
    if holder is None:
        return
    just_traded = taker is not None and holder.lost == taker.id  # which looks like a departure
    # Not `is_here`: everyone who came through a tunnel that has died looks like a locked phone.
    reloading = not just_traded and snapshot.away_for(holder.id) < snapshot.timeouts.for_reload
    if holder.id in snapshot.online or reloading:
        raise TableError(f"{request.name} is still at a table, in the browser that they had.")


def grant(snapshot: Snapshot, request: RecoveryRequest) -> Change:
    """Carry out a request that the owner has granted, at any table of the old browser's."""
    require_away(snapshot, request)
    table, pending = snapshot.table, snapshot.pending
    holder, taker = table.member_with(request.old_key), table.member_with(request.new_key)
    others = (one for one in pending.returns if one.old_key != request.old_key)
    pending = pending._replace(returns=tuple(others))
    if holder is None or not _may_take(table, holder, taker, request.new_key):
        return Change(pending=pending)
    entries: list[Entry]
    if taker is None:
        entries = [table.peopled(holder.but(key=request.new_key, link=None))]
    else:
        entries = transfers.trade(snapshot, holder, taker)
        if pending.vote is not None and pending.vote.asker == taker.id:
            pending = pending._replace(vote=None)  # or a late yes would trade them back
    # Each new address leaves one browser behind. Only the latest is kept, to be told.
    behind = (one for one in table.members.values() if one.lost == holder.id and one != taker)
    if stale := [m.id for m in behind if _is_spare(table, m) and m.id not in snapshot.online]:
        entries.append(table.after(entries).peopled(without=stale))
    return Change([*entries, Announced.of("let_back_in", holder.name)], pending)


def _may_take(table: Table, holder: Member, taker: Member | None, key: str) -> bool:
    """Whether a browser may take a place: not if banned, there already, or seated in a game."""
    if taker is None:
        return key not in table.guard.barred
    return holder.lost != taker.id and (table.game is None or taker.id not in table.people)
