"""Requests about who is at a table. Each gives the change that grants it, or raises."""

from cajun_cards.table import claims, returns, seats, transfers
from cajun_cards.table import entries as log
from cajun_cards.table import protocol as ask
from cajun_cards.table.context import Context
from cajun_cards.table.entries import Announced, Entry, Member
from cajun_cards.table.errors import NamesakeError, TableError
from cajun_cards.table.limits import LONGEST_TALK, MOST_MEMBERS
from cajun_cards.table.names import (
    NAMELESS,
    ONCE_NAMELESS,
    cleaned,
    is_namesake,
    own_name,
    taken_names,
)
from cajun_cards.table.snapshot import Change
from cajun_cards.table.state import Table
from cajun_cards.text.faces import INITIAL, PORTRAITS


def join(context: Context, request: ask.Join) -> Change:
    table, typed = context.table, request.name
    if (member := table.member_with(context.key)) is not None:
        return _rename(table, member, own_name(typed, taken_names(table, besides=member.id)))
    # The log's length has never been anyone's id before.
    name, number = own_name(typed, taken_names(table)), table.version
    for other in () if request.new else returns.roster(table.members.values()):
        if is_namesake(name, other.name):
            raise NamesakeError(other.name, other.id)
    member = Member(id=number, name=name, key=context.key, seen=number, distinct=True)
    met = returns.meeting(context.snapshot, number)
    peopled = table.peopled(*met, member, without=_crowded_out(context))
    if table.own_level and (founder := peopled.members[0]).name == NAMELESS:
        renamed = founder.but(name=own_name(ONCE_NAMELESS, [name]))
        peopled = peopled.but(members=(renamed, member))
    entries: list[Entry] = [peopled]
    if table.game is not None:
        return Change([*entries, Announced.of("came_to_watch", member.name)])
    return Change(entries + seats.seat_newcomer(table.after(entries), member.id))


def _crowded_out(context: Context) -> list[int]:
    """Who makes room at a full table: the last to have come and gone, so that the family stays."""
    table = context.table
    if len(table.members) < MOST_MEMBERS:
        return []
    if idle := table.members.keys() - {*table.people, *context.snapshot.online, table.host}:
        spare = idle - {one.id for one in returns.roster(table.members.values())}
        return [max(spare or idle)]
    raise TableError(f"This table is full: it holds {MOST_MEMBERS} people.")


def _rename(table: Table, member: Member, name: str) -> Change:
    if name == member.name:
        return Change()
    renamed = member.but(name=name, distinct=True)
    told = [] if table.own_level or table.date else [Announced.of("renamed", member.name, name)]
    return Change([table.peopled(renamed), *told])


def choose_portrait(context: Context, request: ask.ChoosePortrait) -> Change:
    if request.portrait not in (*PORTRAITS, INITIAL):
        raise TableError("There is no such picture. Choose one of those shown.")
    return Change([context.table.peopled(context.member.but(portrait=request.portrait))])


def leave(context: Context, request: ask.Leave) -> Change:
    """Get up and stay one of the family or, `for_good`, come off its roster too."""
    table, member = context.table, context.member
    if not request.for_good:
        peopled = table.peopled(member.but(up=True, claim=None, inherits=None, lost_in=0))
    elif member.id == table.host and len(table.members) > 1:
        raise TableError("This is your table. Pass it on to someone else first.")
    else:
        peopled = table.peopled(without=[member.id])
    entries = [*seats.vacate(table, member.id), peopled, Announced.of("left", member.name)]
    if table.guard.closed and not peopled.members:  # or nobody could ever open it
        entries.append(table.guard.but(closed=False))
    return Change(entries)


def sit_down(context: Context, _: ask.SitDown) -> Change:
    """Come back after getting up: to a free seat, or the line for one."""
    table, member = context.table, context.member
    if not member.up or transfers.holder_for(table, member):
        return Change()
    return claims.claim(context, ask.Claim(do="claim", seat="next_game"))


def say(context: Context, request: ask.Say) -> Change:
    text = cleaned(request.text, "message", LONGEST_TALK)
    return Change([log.Said(name=context.member.name, text=text)] if text else [])
