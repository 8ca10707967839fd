"""Coming back in a browser that is not known: who may say yes, and how far that reaches.

One's own yes reaches as far as the device that gives it. The owner's reaches everywhere. A member's
reaches their table, and no hand that is being played. Only the first can be given while one of the
person's devices is connected.
"""

from collections.abc import Iterable, Sequence

from cajun_cards.table import seats
from cajun_cards.table.devices import NOBODY, Device, Person
from cajun_cards.table.entries import Announced, Entry, Member
from cajun_cards.table.names import unnumbered
from cajun_cards.table.snapshot import Change, Snapshot
from cajun_cards.table.state import Table


def roster(members: Iterable[Member]) -> list[Member]:
    """The people among a table's members. Up to 0.2.0, each change of browser left a spare one."""
    return [one for one in members if not _is_spare(one)]


def _is_spare(member: Member) -> bool:
    is_numbered = unnumbered(member.name) != member.name
    return is_numbered and not (member.distinct and (member.lost is None or member.lost_in))


def questions(
    by: Person, here: Snapshot | None, tables: Sequence[Snapshot], now: float
) -> dict[Device, Device]:
    """The requests that are for someone to answer, each with what their yes would make of it.

    The earliest is first. `here` is the table that they are at, and `tables` are all at which
    anyone is connected.
    """
    asked = sorted((row for row in by.rows if row.is_open(now)), key=lambda row: row.asked)
    # No two are let in at one moment, or neither would ever have to answer for the other.
    found = (_granted(row, by, here, tables, now + n / 10**5) for n, row in enumerate(asked))
    return {row: grant for row, grant in zip(asked, found, strict=True) if grant}


def _granted(
    request: Device, by: Person, here: Snapshot | None, tables: Sequence[Snapshot], now: float
) -> Device | None:
    if request.person == NOBODY:
        return None
    known = request._replace(status="known", at=now, asked=0)
    if own := _own_device(request, by):
        code = own.code and request.code
        return known._replace(code=code, since=own.since, after=own.after if code else 0)
    is_members_turn = here is not None and _may_vouch(here, by, request)
    if request.status != "asking" or not (by.is_owner or is_members_turn):
        return None
    if request.key == by.device and any(_play_together(one.table, by, request) for one in tables):
        return None  # the owner may pick herself, and not an opponent whose phone has locked
    # A browser that is asking for more may itself be connected, where it is known already.
    known_at = {row.code for row in Person(request.key, by.rows).own if row.overlaps(request)}
    if any(_is_connected(one, request.person) for one in tables if one.table.code not in known_at):
        return None
    if here is None or by.is_owner:
        return known._replace(code="", since=now, after=0)
    return known._replace(since=now, after=here.table.version)


def _play_together(table: Table, by: Person, request: Device) -> bool:
    return table.is_playing(request.person) and any(map(table.is_playing, by.keys_at(table.code)))


def _own_device(request: Device, by: Person) -> Device | None:
    """A name typed with no table's link is for the owner alone, or strangers could pester."""
    if request.key == by.device or not (request.code or request.status == "doubted"):
        return None
    own = (row for row in by.own if row.overlaps(request))
    able = (row for row in own if request.status == "asking" or row.outranks(request))
    return min(able, key=lambda row: (row.code, row.since), default=None)


def _is_connected(snapshot: Snapshot, person: str) -> bool:
    """Not `is_here`: everyone who came through a tunnel that has died looks like a locked phone."""
    if person in snapshot.presence.keys:
        return True
    member = snapshot.table.member_with(person)
    left = snapshot.presence.left.get(member.id) if member else None
    return left is not None and snapshot.now - left.at < snapshot.timeouts.for_reload


def _may_vouch(snapshot: Snapshot, by: Person, request: Device) -> bool:
    """Whether someone is a member who knows the person, and that person is really away."""
    table = snapshot.table
    voucher, member = table.member_with(by.at(table).person), table.member_with(request.person)
    if request.code != table.code or voucher is None or member is None or voucher == member:
        return False
    if table.is_playing(member.key) and not snapshot.is_absent(member.id):
        return False
    # Or a stranger could join in one browser, and vouch for another.
    return voucher.id == table.host or voucher.id <= _last_to_meet(snapshot, member)


def _last_to_meet(snapshot: Snapshot, member: Member) -> int:
    """The highest id of anyone who had joined when a member was last here. Ids only rise."""
    if member.seen is None:
        return snapshot.table.version - 1
    left = snapshot.presence.left.get(member.id)
    return member.seen if left is None else max(member.seen, left.version - 1)


def meeting(snapshot: Snapshot, latest: int) -> list[Member]:
    """The members who change when those online meet everyone who has joined, up to `latest`."""
    return [
        one.but(seen=latest if one.id in snapshot.online else latest - 1)
        for one in snapshot.table.members.values()
        if one.seen is None or (one.id in snapshot.online and one.seen < latest)
    ]


def welcome(snapshot: Snapshot, rows: Iterable[Device], by: Person) -> Change:
    """Tell a table of a yes. A bot plays a hand that its person may not see, so that it ends."""
    table, entries = snapshot.table, list[Entry]()
    for row in {row.person: row for row in rows}.values():
        if member := table.member_with(row.person):
            entries.append(_notice(table, member, by))
            if row.waits_out(table):
                entries += seats.stand_in(table.after(entries), member.id)
    return Change(entries)


def _notice(table: Table, member: Member, by: Person) -> Announced:
    if voucher := table.member_with(by.at(table).person):
        return Announced.of("vouched", member.name, voucher.name)
    return Announced.of("let_back_in", member.name)
