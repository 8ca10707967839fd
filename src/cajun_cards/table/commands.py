"""The table as a function: a snapshot, a person and their request go in, and a change comes out."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from random import Random
from typing import Any

from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.engine.view import View
from cajun_cards.table import (
    access,
    book,
    call,
    claims,
    daily,
    people,
    play,
    play_out,
    seats,
    solo,
    take_backs,
    transfers,
    votes,
    waiting,
)
from cajun_cards.table import protocol as ask
from cajun_cards.table.context import Context
from cajun_cards.table.entries import Entry, Hinted, MembersSet, Ruled, Seated, TeamsNamed
from cajun_cards.table.errors import StaleError, TableError
from cajun_cards.table.limits import ENTRIES_A_DAY, Timeouts
from cajun_cards.table.snapshot import Change, Snapshot
from cajun_cards.table.state import Table

_HANDLERS: dict[type, Callable[[Context, Any], Change]] = {
    ask.Join: people.join,
    ask.ChoosePortrait: people.choose_portrait,
    ask.Leave: people.leave,
    ask.Say: people.say,
    ask.PinCall: call.pin,
    ask.SitDown: people.sit_down,
    ask.NameTable: access.name_table,
    ask.PassOn: access.pass_on,
    ask.Remove: access.remove,
    ask.Close: access.close,
    ask.NewLink: access.new_link,
    ask.Sit: seats.sit,
    ask.SeatBot: seats.seat_bot,
    ask.NameTeam: seats.name_team,
    ask.Claim: claims.claim,
    ask.Rotate: claims.rotate,
    ask.SitOut: seats.sit_out,
    ask.ChangeRules: play.change_rules,
    ask.NameGame: play.name_game,
    ask.ToLobby: play.to_lobby,
    ask.Start: play.start,
    ask.NewGame: solo.new_game,
    ask.PlayAlone: solo.play_alone,
    ask.PlayDaily: daily.play_daily,
    ask.Deal: play.deal,
    ask.Stop: play.stop,
    ask.Play: play.move,
    ask.AllowHints: play.allow_hints,
    ask.Ready: waiting.ready,
    ask.Rested: play_out.rested,
    ask.Nudge: waiting.nudge,
    ask.StandIn: waiting.stand_in,
    ask.ResumeSeat: waiting.take_seat_back,
    ask.TakeBack: take_backs.take_back,
    ask.HandOver: transfers.hand_over,
    ask.Reclaim: transfers.reclaim,
    ask.Answer: votes.answer,
}
_GAME_REQUESTS = {ask.Play, ask.Deal, ask.Stop, ask.TakeBack, ask.Answer}
"""What a game needs to go on, which has a limit of its own."""
_STATEMENTS = {MembersSet, Seated, TeamsNamed, Ruled}
"""Entries that say how things stand, and so may say nothing new."""


def decide(snapshot: Snapshot, key: str, command: ask.Command, rng: Random) -> Change:
    """What a person's request changes, or a `CardsError` that says why it may not.

    The engine has the last word: `Table.after` raises if the entries hold an illegal move or deal.
    """
    if isinstance(command, ask.AtVersion):
        _require_current(snapshot.table, command)
    table, kind = snapshot.table, type(command)
    if refusal := access.why_kept_out(table, key):
        raise TableError(refusal)
    daily.require_allowed(table, command)
    change = _HANDLERS[kind](Context(snapshot, key, rng), command)
    if _leads_to_entries(snapshot, change):
        _require_allowance(snapshot, key)
    if kind in _GAME_REQUESTS or not change.entries:
        return change
    if _STATEMENTS.issuperset(map(type, change.entries)) and _same(table, change.entries):
        return change._replace(entries=())
    _require_allowance(snapshot, key)
    return change


def edit_book(snapshot: Snapshot, key: str, edit: book.Edit, *, is_owner: bool) -> Change:
    """`decide`, for the book, over which the server's owner has the founder's say."""
    table = snapshot.table
    if not is_owner and (refusal := access.why_kept_out(table, key)):
        raise TableError(refusal)
    entries = book.entries_for(table, key, edit, is_owner=is_owner)
    if entries and not is_owner:
        _require_allowance(snapshot, key)
    return Change(entries)


def _leads_to_entries(snapshot: Snapshot, change: Change) -> bool:
    """Whether it opens a vote or asks for a new game, which the table will store by itself."""
    old, new = snapshot.pending, change.pending or snapshot.pending
    new_game = new.ready != old.ready and snapshot.table.stage != "playing"
    return new_game or new.votes_asked != old.votes_asked


def _same(table: Table, entries: Sequence[Entry]) -> bool:
    new = table.after(entries)
    stated = attrgetter("members", "host", "seats", "teams", "named_game")
    return bool(stated(new) == stated(table))


def _require_allowance(snapshot: Snapshot, key: str) -> None:
    """Raise if the day's entries are used up. Those who only watch may use just half."""
    table, member = snapshot.table, snapshot.table.member_with(key)
    playing = member is not None and member.id in (*table.people, table.host)
    if snapshot.usage.entries >= (ENTRIES_A_DAY if playing else ENTRIES_A_DAY // 2):
        raise TableError("This table has had all the talk and changes that it takes in one day.")


def view_for_hint(snapshot: Snapshot, key: str, request: ask.Hint, rng: Random) -> View:
    """The asker's view, which is all that the coach is given."""
    _require_current(snapshot.table, request)
    return play.view_for_hint(Context(snapshot, key, rng))


def hint_given(snapshot: Snapshot, request: ask.Hint) -> Change:
    """Log a hint, once for a decision. One that came after the move was no help."""
    table = snapshot.table
    is_news = table.hinted_at < table.game_version <= request.version
    return Change([Hinted()] if is_news else [])


def _require_current(table: Table, request: ask.AtVersion) -> None:
    if not table.game_version <= request.version <= table.version:
        raise StaleError


def opening(
    key: str, name: str, rules: HouseRules, rng: Random, *, rules_name: str = ""
) -> list[Entry]:
    """A new table's log, with its host seated."""
    blank = Table("")
    entries = play.set_rules(blank, rules, rules_name)
    lobby = Snapshot.loaded(blank.after(entries), Timeouts(), now=0)
    return [*entries, *decide(lobby, key, ask.Join(do="join", name=name), rng).entries]


def due(snapshot: Snapshot, rng: Random) -> Change | None:
    """What the table should do by itself now, besides a bot's move."""
    if vote := votes.carried(snapshot):
        entries = vote.proposal.grant(snapshot, vote.agreed)
        return Change(entries, snapshot.pending._replace(vote=None))
    table = snapshot.table
    if table.decided and (rest := play_out.due(snapshot)):
        return Change(rest)
    if table.mid_hand and len(table.members) == len(table.people):
        return None  # the usual case, in which there is nobody to seat and nothing to deal
    entries = transfers.due(snapshot) or claims.due(snapshot) or waiting.due(snapshot, rng)
    return Change(entries) if entries else None


def bot_to_move(snapshot: Snapshot) -> str | None:
    """The level that should move now, if one should."""
    game = snapshot.table.game
    if game is None or game.turn is None:
        return None
    level = snapshot.table.seats[game.turn].bot
    return level if level is not None and snapshot.attended and not game.decided else None
