"""Requests about who is at a table. Each gives the change that grants it, or raises."""

from hmac import compare_digest

from cajun_cards.table import entries as log
from cajun_cards.table import protocol as ask
from cajun_cards.table import seats
from cajun_cards.table.context import Context
from cajun_cards.table.entries import Announced, Entry, Member
from cajun_cards.table.errors import TableError
from cajun_cards.table.keys import key_of, new_token
from cajun_cards.table.limits import LONGEST_TALK, MOST_MEMBERS
from cajun_cards.table.names import cleaned, own_name, taken_names
from cajun_cards.table.snapshot import Change
from cajun_cards.table.state import Table


def join(context: Context, request: ask.Join) -> Change:
    table, typed = context.table, request.name
    if (member := table.member_with(context.key)) is not None:
        return _rename(table, member, own_name(typed, taken_names(table, besides=member.id)))
    # The log's length has never been anyone's id before.
    member = Member(id=table.version, name=own_name(typed, taken_names(table)), key=context.key)
    entries: list[Entry] = [table.peopled(member, without=_crowded_out(context))]
    if table.game is None:
        return Change(entries + seats.seat_newcomer(table.after(entries), member.id))
    return Change([*entries, Announced.of("came_to_watch", member.name)])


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
    return Change(entries + seats.rescue(table.after(entries)))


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
        raise TableError("That link has been used or replaced. Make a new one on the old device.")
    here = table.member_with(context.key)
    replaced = [] if here is None or here.id == mover.id else [here.id]
    if set(replaced) & set(table.people) and table.game is not None:
        raise TableError("This browser has another seat at this table. Leave that one first.")
    vacated = [entry for member in replaced for entry in seats.vacate(table, member)]
    moved = mover.but(key=context.key, link=None)
    return Change([*vacated, table.peopled(moved, without=replaced)])
