"""The table as a function: a snapshot, a browser and its request go in, and a change comes out."""

from collections.abc import Callable
from random import Random
from typing import Any

from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.engine.view import View
from cajun_cards.table import hand_overs, people, play, seats, take_backs, votes, waiting
from cajun_cards.table import protocol as ask
from cajun_cards.table.context import Context
from cajun_cards.table.entries import Entry
from cajun_cards.table.errors import StaleError
from cajun_cards.table.limits import Timeouts
from cajun_cards.table.snapshot import Change, Snapshot
from cajun_cards.table.state import Table

_HANDLERS: dict[type, Callable[[Context, Any], Change]] = {
    ask.Join: people.join,
    ask.Leave: people.leave,
    ask.Say: people.say,
    ask.MakeLink: people.make_link,
    ask.MoveDevice: people.move_device,
    ask.Sit: seats.sit,
    ask.SeatBot: seats.seat_bot,
    ask.NameTeam: seats.name_team,
    ask.Claim: seats.claim,
    ask.SitOut: seats.sit_out,
    ask.ChangeRules: play.change_rules,
    ask.ToLobby: play.to_lobby,
    ask.Start: play.start,
    ask.Deal: play.deal,
    ask.Stop: play.stop,
    ask.Play: play.move,
    ask.AllowHints: play.allow_hints,
    ask.Ready: waiting.ready,
    ask.Nudge: waiting.nudge,
    ask.StandIn: waiting.stand_in,
    ask.Return: waiting.take_seat_back,
    ask.TakeBack: take_backs.take_back,
    ask.HandOver: hand_overs.hand_over,
    ask.Answer: votes.answer,
}


def decide(snapshot: Snapshot, key: str, command: ask.Command, rng: Random) -> Change:
    """What a browser's request changes, or a `CardsError` that says why it may not.

    The engine has the last word: `Table.after` raises if the entries hold an illegal move or deal.
    """
    if isinstance(command, ask.AtVersion):
        _require_current(snapshot.table, command)
    return _HANDLERS[type(command)](Context(snapshot, key, rng), command)


def view_for_hint(snapshot: Snapshot, key: str, request: ask.Hint, rng: Random) -> View:
    """All that the coach is given."""
    _require_current(snapshot.table, request)
    return play.view_for_hint(Context(snapshot, key, rng))


def _require_current(table: Table, request: ask.AtVersion) -> None:
    if not table.game_version <= request.version <= table.version:
        raise StaleError


def opening(key: str, name: str, rules: HouseRules, rng: Random, *, deal: bool) -> list[Entry]:
    """A new table's log, with its host seated. `deal` starts a game against bots."""
    blank = Table("")
    entries = play.set_rules(blank, rules)
    lobby = Snapshot.loaded(blank.after(entries), Timeouts(), now=0)
    entries += decide(lobby, key, ask.Join(do="join", name=name), rng).entries
    return entries + play.new_game(blank.after(entries), rng) if deal else entries


def is_due(snapshot: Snapshot) -> bool:
    """Whether the table has something to do by itself, besides a bot's move."""
    return votes.carried(snapshot) is not None or _deal_is_due(snapshot)


def due(snapshot: Snapshot, rng: Random) -> Change:
    """Grant a vote that has carried, or deal a hand that everyone is ready for."""
    if vote := votes.carried(snapshot):
        return Change(vote.proposal.grant(snapshot), snapshot.pending._replace(vote=None))
    return Change(play.new_hand(snapshot.table, rng) if _deal_is_due(snapshot) else ())


def _deal_is_due(snapshot: Snapshot) -> bool:
    table = snapshot.table
    between_hands = table.game is not None and table.game.turn is None and not table.game.over
    return between_hands and snapshot.all_ready and play.can_deal(table)


def bot_to_move(snapshot: Snapshot) -> str | None:
    """The level that should move now, if one should."""
    game = snapshot.table.game
    if game is None or game.turn is None:
        return None
    level = snapshot.table.seats[game.turn].bot
    return level if level is not None and snapshot.attended else None
