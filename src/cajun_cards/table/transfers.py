"""A seat that goes to another browser: handed over by the host, or asked for by its player.

A live hand changes browsers only by its holder's word, or by that of two seated people while the
holder is really away, or by the server's owner's, which is in `returns`. Any other transfer waits
until the hand is over.
"""

from collections.abc import Set
from dataclasses import dataclass

from cajun_cards.table import protocol as ask
from cajun_cards.table import seats, votes
from cajun_cards.table.context import Context
from cajun_cards.table.entries import Announced, Entry, Member
from cajun_cards.table.errors import TableError
from cajun_cards.table.names import is_namesake
from cajun_cards.table.snapshot import Change, Proposal, Snapshot
from cajun_cards.table.state import Table
from cajun_cards.text.narration import duration


def hand_over(context: Context, request: ask.HandOver) -> Change:
    context.require_host()
    owner, heir = context.occupant(request.seat).member, context.other(request.member)
    if owner is None:
        raise TableError("That is not a person's seat.")
    names = (context.table.names[request.seat], heir.name)
    return votes.propose(context, _HandOver(context.member.id, owner, heir.id, names))


def reclaim(context: Context, request: ask.Reclaim) -> Change:
    table, member = context.table, context.member
    holder = holder_for(context.snapshot, member)
    if holder is None:
        raise TableError("Nobody here has a place of yours.")
    if request.yes:
        return votes.propose(context, _Reclaim(member.id, holder.id, holder.name))
    entries: list[Entry] = [table.peopled(member.but(lost=None, inherits=None, distinct=True))]
    if table.game is None and member.lost is None and member.id not in table.people:
        entries += seats.seat_newcomer(table.after(entries), member.id)
    return Change(entries)


def holder_for(snapshot: Snapshot, member: Member) -> Member | None:
    """Whose place a member may ask for: the one that they lost, or an absent namesake's."""
    table = snapshot.table
    if table.game is not None and member.id in table.people:
        return None
    for other in (member.inherits, member.lost):
        holder = None if other is None else table.members.get(other)
        if holder is not None and _has_a_place(table, holder, member):
            return holder
    if member.distinct or not member.name.endswith(")"):
        return None
    away = (one for one in table.members.values() if one.id not in snapshot.online)
    return next((one for one in away if is_namesake(member.name, one.name)), None)


def _has_a_place(table: Table, holder: Member, asker: Member) -> bool:
    return holder.id in table.people or is_namesake(asker.name, holder.name)


def witnesses(snapshot: Snapshot, asker: Member, holder: Member) -> set[int]:
    """The members here who were at the table before the asker lost, or last had, the place."""
    if asker.lost == holder.id:
        last = asker.seen if asker.seen is not None else snapshot.table.version
    else:
        last = _last_to_meet(snapshot, holder)
    return {one for one in snapshot.online if one <= last or one == holder.id} - {asker.id}


def _last_to_meet(snapshot: Snapshot, member: Member) -> int:
    """The highest id of anyone who had joined when a member was last here. Ids only rise."""
    if member.id in snapshot.online or member.seen is None:
        return snapshot.table.version - 1
    left = snapshot.presence.left.get(member.id)
    return member.seen if left is None else max(member.seen, left.version - 1)


@dataclass(frozen=True)
class _HandOver(Proposal):
    """The host's wish to give an absent player's seat to someone who is watching."""

    host: int
    owner: int
    heir: int
    names: tuple[str, str]

    @property
    def wish(self) -> str:
        return "give {}'s seat to {}".format(*self.names)

    def voters(self, snapshot: Snapshot) -> set[int]:
        others = snapshot.online & set(snapshot.table.people) - {self.host, self.owner}
        return set(others) if snapshot.table.mid_hand else set()

    def grant(self, snapshot: Snapshot, agreed: Set[int]) -> list[Entry]:
        table, name = snapshot.table, self.names[0]
        if snapshot.host != self.host:
            raise TableError("Only the host can do that.")
        if self.owner not in table.people:
            raise TableError("That is not a person's seat.")
        if self.owner in snapshot.online:
            raise TableError(f"{name} is here, so that seat cannot be handed over.")
        if not snapshot.is_absent(self.owner):
            wait = duration(snapshot.timeouts.for_absence)
            raise TableError(f"A seat can be handed over once {name} has been away for {wait}.")
        if self.heir not in table.members or self.heir in table.people:
            raise TableError("A seat can go only to someone who is watching.")
        owner, heir = table.members[self.owner], table.members[self.heir]
        if not table.mid_hand or (agreed and self.host in table.people):
            return _transfer(snapshot, owner, heir)
        if heir.inherits == owner.id:
            return []
        return [*_put_off(snapshot, owner, heir), Announced.of("to_be_handed_over", *self.names)]

    def refused_by(self, name: str) -> Announced:
        return Announced.of("refused_hand_over", name, *self.names)


@dataclass(frozen=True)
class _Reclaim(Proposal):
    """A member's wish for a place that they say is theirs."""

    asker: int
    holder: int
    name: str

    @property
    def wish(self) -> str:
        return f"have {self.name}'s place back"

    def voters(self, snapshot: Snapshot) -> set[int]:
        members = snapshot.table.members
        return witnesses(snapshot, members[self.asker], members[self.holder])

    def grant(self, snapshot: Snapshot, agreed: Set[int]) -> list[Entry]:
        table = snapshot.table
        asker = table.members.get(self.asker)
        holder = asker and holder_for(snapshot, asker)
        if asker is None or holder is None or holder.id != self.holder:
            raise TableError("That place is no longer to be had.")
        if not agreed and not self.voters(snapshot):
            raise TableError("Nobody who can vouch for you is here. Ask again when someone is.")
        names = [table.members[one].name for one in agreed if one in table.members]
        told = [Announced.of("recognized", name, asker.name, holder.name) for name in names[:1]]
        if holder.id in agreed or _may_go_now(snapshot, holder, asker):
            return [*told, *_transfer(snapshot, holder, asker)]
        return [*told, *_put_off(snapshot, holder, asker)]

    def refused_by(self, name: str) -> Announced:
        return Announced.of("refused_reclaim", name, self.name)


def _may_go_now(snapshot: Snapshot, holder: Member, taker: Member) -> bool:
    table = snapshot.table
    if holder.id not in table.people or table.stage != "playing":
        return True
    return not table.mid_hand and (taker.lost == holder.id or snapshot.is_absent(holder.id))


def _put_off(snapshot: Snapshot, holder: Member, taker: Member) -> list[Entry]:
    """Promise a seat for after the hand. A bot plays for an absent holder, so that it does end."""
    table = snapshot.table
    rivals = [one.but(inherits=None) for one in table.members.values() if one.inherits == holder.id]
    entries: list[Entry] = [table.peopled(*rivals, taker.but(inherits=holder.id))]
    return entries if holder.id in snapshot.online else entries + seats.stand_in(table, holder.id)


def due(snapshot: Snapshot) -> list[Entry]:
    """Make a transfer that was put off, or drop it if the holder has come back."""
    table = snapshot.table
    for taker in table.members.values():
        if taker.inherits is None:
            continue
        holder = holder_for(snapshot, taker)
        back = taker.inherits in snapshot.online and taker.lost != taker.inherits
        if back or holder is None or holder.id != taker.inherits:
            return [table.peopled(taker.but(inherits=None))]
        if _may_go_now(snapshot, holder, taker):
            return _transfer(snapshot, holder, taker)
    return []


def _transfer(snapshot: Snapshot, holder: Member, taker: Member) -> list[Entry]:
    """Give a place to the taker. The holder's browser stays, watching, and may ask for it back."""
    if is_namesake(taker.name, holder.name):
        return [*trade(snapshot, holder, taker), Announced.of("changed_browser", holder.name)]
    lost = None if taker.lost == holder.id else taker.id
    entries = _change_places(snapshot, holder, taker, winner=taker, loser=holder.but(lost=lost))
    return [*entries, Announced.of("handed_over", holder.name, taker.name)]


def trade(snapshot: Snapshot, holder: Member, taker: Member) -> list[Entry]:
    """Swap two members' browsers, so that name, seat, games won and hosting stay together."""
    winner = holder.but(key=taker.key, link=None)
    loser = taker.but(key=holder.key, link=None, lost=holder.id)
    return _change_places(snapshot, holder, taker, winner=winner, loser=loser)


def _change_places(
    snapshot: Snapshot, holder: Member, taker: Member, *, winner: Member, loser: Member
) -> list[Entry]:
    table, met = snapshot.table, _last_to_meet(snapshot, holder)
    entries = seats.vacate(table, taker.id)
    table = table.after(entries)
    seat = table.seat_of(holder.id)
    settled = {"claim": None, "inherits": None, "distinct": True}
    peopled = table.peopled(winner.but(**settled, lost=None), loser.but(**settled, seen=met))
    entries.append(peopled.but(host=winner.id) if table.host == taker.id else peopled)
    if seat is not None:
        entries.append(table.seated({seat: table.seats[seat].but(member=winner.id, bot=None)}))
    elif table.game is None:
        entries += seats.seat_newcomer(snapshot.table.after(entries), winner.id)
    return entries
