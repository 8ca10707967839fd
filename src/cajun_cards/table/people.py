"""Requests about who is at a table. Each gives the change that grants it, or raises."""

from hmac import compare_digest

from cajun_cards.table import entries as log
from cajun_cards.table import protocol as ask
from cajun_cards.table import returns, seats, transfers
from cajun_cards.table.context import Context
from cajun_cards.table.entries import Announced, Entry, Member
from cajun_cards.table.errors import TableError
from cajun_cards.table.keys import key_of, new_token
from cajun_cards.table.limits import LONGEST_TALK, MOST_MEMBERS
from cajun_cards.table.names import cleaned, own_name, taken_names
from cajun_cards.table.snapshot import Change
from cajun_cards.table.state import Table

SPENT_LINK = "That link has been used or replaced. Make a new one on the old device."


def join(context: Context, request: ask.Join) -> Change:
    table, typed = context.table, request.name
    if (member := table.member_with(context.key)) is not None:
        return _rename(table, member, own_name(typed, taken_names(table, besides=member.id)))
    # The log's length has never been anyone's id before.
    name, number = own_name(typed, taken_names(table)), table.version
    member = Member(id=number, name=name, key=context.key, seen=number)
    met = (
        one.but(seen=number if one.id in context.snapshot.online else number - 1)
        for one in table.members.values()
        if one.lost is None and (one.id in context.snapshot.online or one.seen is None)
    )
    entries: list[Entry] = [table.peopled(*met, member, without=_crowded_out(context))]
    if table.game is not None:
        return Change([*entries, Announced.of("came_to_watch", member.name)])
    if transfers.holder_for(context.snapshot, member):  # first they are asked who they are
        return Change(entries)
    return Change(entries + seats.seat_newcomer(table.after(entries), member.id))


def _crowded_out(context: Context) -> list[int]:
    table = context.table
    if len(table.members) < MOST_MEMBERS:
        return []
    staying = {*table.people, *context.snapshot.online, table.host}
    for member in table.members:
        if member not in staying:
            return [member]
    raise TableError(f"This table is full: it holds {MOST_MEMBERS} people.")


def _rename(table: Table, member: Member, name: str) -> Change:
    if name == member.name:
        return Change()
    wins = dict(table.tally)
    if member.name in wins:
        wins[name] = wins.get(name, 0) + wins.pop(member.name)
    notice = Announced.of("renamed", member.name, name)
    return Change([table.peopled(member.but(name=name)), log.Tallied(wins=wins), notice])


def leave(context: Context, _: ask.Leave) -> Change:
    table, member = context.table, context.member
    notice = Announced.of("left", member.name)
    entries = [*seats.vacate(table, member.id), table.peopled(without=[member.id]), notice]
    if table.guard.closed and len(table.members) == 1:  # or nobody could ever open it
        entries.append(table.guard.but(closed=False))
    return Change(entries, returns.without(context.snapshot, context.key))


def say(context: Context, request: ask.Say) -> Change:
    text = cleaned(request.text, "message", LONGEST_TALK)
    return Change([log.Said(name=context.member.name, text=text)] if text else [])


def make_link(context: Context, _: ask.MakeLink) -> Change:
    secret = new_token(context.rng)
    return Change([context.table.peopled(context.member.but(link=key_of(secret)))], secret=secret)


def move_device(context: Context, request: ask.MoveDevice) -> Change:
    """Give the place of whoever made a link to the asker's browser. The link is then spent."""
    table, link = context.table, key_of(request.secret)
    mover = next((m for m in table.members.values() if compare_digest(m.link or "", link)), None)
    if mover is None:
        raise TableError(SPENT_LINK)
    return to_browser(table, mover, context.key)


def to_browser(table: Table, mover: Member, key: str) -> Change:
    here = table.member_with(key)
    if here is not None and here.id != mover.id:
        raise TableError(
            f"This browser is already at the table, as {here.name}. Open the link in another, or "
            "first choose Leave the table in this one."
        )
    return Change([table.peopled(mover.but(key=key, link=None))])
