"""Requests about who is at a table. Each gives the entries that grant it, or raises."""

from hmac import compare_digest

from cajun_cards.table import entries as log
from cajun_cards.table import seating
from cajun_cards.table.context import Asker
from cajun_cards.table.entries import Entry, Member
from cajun_cards.table.errors import TableError
from cajun_cards.table.keys import key_of
from cajun_cards.table.limits import LONGEST_TALK, MOST_MEMBERS
from cajun_cards.table.names import cleaned, is_namesake, own_name, taken_names
from cajun_cards.table.state import Table


def join(asker: Asker, typed: str) -> list[Entry]:
    table = asker.table
    if (member := table.member_with(asker.key)) is not None:
        return _rename(table, member, own_name(typed, taken_names(table, besides=member.id)))
    # The log's length has never been anyone's id before.
    member = Member(id=table.version, name=own_name(typed, taken_names(table)), key=asker.key)
    entries: list[Entry] = [table.peopled(member, without=_crowded_out(asker))]
    if table.game is None:
        return entries + seating.seat_newcomer(table.after(entries), member.id)
    return [*entries, log.Said(text=f"{member.name} came to watch.")]


def _crowded_out(asker: Asker) -> list[int]:
    table = asker.table
    if len(table.members) < MOST_MEMBERS:
        return []
    staying = {*table.people, *asker.online, table.host}
    for member in table.members:
        if member not in staying:
            return [member]
    raise TableError(f"This table is full: it holds {MOST_MEMBERS} people.")


def _rename(table: Table, member: Member, name: str) -> list[Entry]:
    if name == member.name:
        return []
    wins = dict(table.tally)
    if member.name in wins:
        wins[name] = wins.get(name, 0) + wins.pop(member.name)
    notice = log.Said(text=f"{member.name} is now called {name}.")
    return [table.peopled(member.but(name=name)), log.Tallied(wins=wins), notice]


def leave(asker: Asker) -> list[Entry]:
    table, member = asker.table, asker.member
    notice = log.Said(text=f"{member.name} left the table.")
    entries = [*seating.vacate(table, member.id), table.peopled(without=[member.id]), notice]
    return entries + seating.rescue(table.after(entries))


def say(asker: Asker, typed: str) -> list[Entry]:
    text = cleaned(typed, "message", LONGEST_TALK)
    return [log.Said(name=asker.member.name, text=text)] if text else []


def make_link(asker: Asker, secret: str) -> list[Entry]:
    return [asker.table.peopled(asker.member.but(link=key_of(secret)))]


def move_device(asker: Asker, secret: str) -> list[Entry]:
    """Give the place of whoever made a link to the asker's browser. The link is then spent."""
    table, link = asker.table, key_of(secret)
    mover = next((m for m in table.members.values() if compare_digest(m.link or "", link)), None)
    if mover is None:
        raise TableError("That link has been used or replaced. Make a new one on the old device.")
    here = table.member_with(asker.key)
    replaced = [] if here is None or here.id == mover.id else [here.id]
    if set(replaced) & set(table.people) and table.game is not None:
        raise TableError("This browser has another seat at this table. Leave that one first.")
    vacated = [entry for member in replaced for entry in seating.vacate(table, member)]
    return [*vacated, table.peopled(mover.but(key=asker.key, link=None), without=replaced)]


def hand_over(table: Table, online: set[int], owner: int | None, to: int) -> list[Entry]:
    """Give an absent player's seat to someone watching. The old browser is nobody here again."""
    place = table.seat_of(owner)
    if owner is None or place is None:
        raise TableError("That is not a person's seat.")
    old, new = table.members[owner], table.members.get(to)
    if old.id in online:
        raise TableError(f"{old.name} is here, so that seat cannot be handed over.")
    if new is None or new.id in table.people:
        raise TableError("A seat can go only to someone who is watching.")
    name = old.name if is_namesake(new.name, old.name) else new.name
    peopled = table.peopled(new.but(name=name, claim=None), without=[old.id])
    return [
        table.seated({place: table.seats[place].but(member=new.id, bot=None)}),
        peopled.but(host=new.id) if table.host == old.id else peopled,
        log.Said(text=f"{old.name}'s seat was handed over to {new.name}."),
    ]
