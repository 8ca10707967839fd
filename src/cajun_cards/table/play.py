"""The course of a game: its rules, its start, its deals, its moves and its end."""

from collections.abc import Set
from copy import copy
from random import Random

from cajun_cards.bots import Bot
from cajun_cards.engine.cards import deck_numbered, shuffle
from cajun_cards.engine.game import Game
from cajun_cards.engine.hand import Decks
from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.engine.moves import Move
from cajun_cards.engine.view import View
from cajun_cards.table import claims, returns, seats
from cajun_cards.table import entries as log
from cajun_cards.table import protocol as ask
from cajun_cards.table.context import Context
from cajun_cards.table.daily_deal import decks_for
from cajun_cards.table.entries import Announced, Entry
from cajun_cards.table.errors import TableError
from cajun_cards.table.limits import GAME_ENTRIES
from cajun_cards.table.snapshot import Change, Snapshot
from cajun_cards.table.state import Table
from cajun_cards.text.narration import counted


def set_rules(
    table: Table, rules: HouseRules, name: str = "", away: Set[int] = frozenset()
) -> list[Entry]:
    # The new game has its say on the number of seats before those who waited are given theirs.
    entries = [*cleared(table), log.Ruled.by(rules, name)]
    return entries + claims.reseat(table.after(entries), away)


def change_rules(context: Context, request: ask.ChangeRules) -> Change:
    context.require_host()
    context.require_no_live_game()
    snapshot = context.snapshot
    away = {one for one in context.table.people if not snapshot.is_here(one)} - {context.member.id}
    return Change(set_rules(context.table, request.rules, request.name, away))


def name_game(context: Context, request: ask.NameGame) -> Change:
    """Name the table's rules. A game in progress goes on."""
    context.require_host()
    game = request.game.played_by(context.table.rules)
    if not game.name:
        raise TableError("The table's rules have just been changed.")
    return Change([log.Ruled.by(game.rules, game.name)])


def to_lobby(context: Context, _: ask.ToLobby) -> Change:
    context.require_host()
    context.require_no_live_game()
    return Change(put_away(context.table, context.snapshot.absent))


def put_away(table: Table, absent: Set[int] = frozenset()) -> list[Entry]:
    """Go back to the lobby, where the line has the seats of the `absent`."""
    entries = cleared(table)
    return entries and entries + claims.reseat(table.after(entries), absent)


def cleared(table: Table) -> list[Entry]:
    return [] if table.game is None else [log.Cleared()]


def start(context: Context, _: ask.Start) -> Change:
    context.require_host()
    context.require_no_live_game()
    return Change(next_game(context.snapshot, context.rng))


def next_game(snapshot: Snapshot, rng: Random) -> list[Entry]:
    """Start a game, with those who are here seated before those who are not."""
    table, absent = snapshot.table, snapshot.absent
    met = returns.meeting(snapshot, max(table.members))
    entries: list[Entry] = [table.peopled(*met)] if met else []
    entries += put_away(table.after(entries), absent)
    entries += seats.seat_line(table.after(entries), absent)
    return entries + new_game(table.after(entries), rng)


def new_game(lobby: Table, rng: Random) -> list[Entry]:
    if not lobby.people:
        raise TableError("Somebody has to take a seat first.")
    seated = seats.fill(lobby)
    entries: list[Entry] = [seated, log.Started(dealer=rng.randrange(len(seated.seats)))]
    return entries + new_hand(lobby.after(entries), rng)


def deal(context: Context, _: ask.Deal) -> Change:
    context.require_host()
    context.require_between_hands()
    return Change(new_hand(context.table, context.rng))


def new_hand(table: Table, rng: Random) -> list[Entry]:
    game = table.game
    assert game is not None
    if table.game_entries >= GAME_ENTRIES:
        return [log.Stopped(), Announced.of("game_too_long")]
    entries = claims.grant(table)
    table = table.after(entries)
    if wishes := [seat for seat, one in enumerate(table.seats) if one.sitting_out]:
        back_in = {seat: table.seats[seat].but(sitting_out=False) for seat in wishes}
        entries.append(table.seated(back_in))
    # A deal that was taken back may have been read in the record, so only a lone player gets it.
    decks = game.undone if len(table.visitors) == 1 else None
    if table.date:
        decks = decks_for(table.date, game.rules.game, game.hand_number + 1)
    elif decks is None:
        decks = Decks(
            deck_numbered(shuffle(rng)), shuffle(rng) if game.variant.reshuffles else None
        )
    return [*entries, log.Dealt.of(decks, _sitting_out(table)).but(rated=True)]


def _sitting_out(table: Table) -> tuple[int, ...]:
    """The seats that sit the next hand out. If too few would be left, bots' are dealt in."""
    out = tuple([seat for seat, one in enumerate(table.seats) if one.sitting_out])
    return out if _is_enough(table, out) else tuple(at for at in out if not table.seats[at].bot)


def _is_enough(table: Table, out: tuple[int, ...]) -> bool:
    game = table.game
    assert game is not None
    return len(table.seats) - len(game.broke.union(out)) >= game.variant.seats[0]


def can_deal(table: Table) -> bool:
    """Whether enough players have chips and are sitting in."""
    return table.game is not None and _is_enough(table, _sitting_out(table))


def stop(context: Context, _: ask.Stop) -> Change:
    context.require_host()
    context.require_between_hands()
    return Change([log.Stopped()])


def allow_hints(context: Context, request: ask.AllowHints) -> Change:
    context.require_host()
    if request.on == context.table.hints_allowed:
        return Change()
    notice = Announced.of("hints_on" if request.on else "hints_off", context.member.name)
    return Change([log.HintsAllowed(on=request.on), notice])


def view_for_hint(context: Context) -> View:
    game = _require_turn(context)
    if context.table.date:
        raise TableError("Today's deal has no hints.")
    if not context.table.hints:
        raise TableError("Hints are off at this table. The host can turn them on.")
    return game.view(game.turn)


def _require_turn(context: Context) -> Game:
    game, seat = context.require_game(), context.require_seat()
    if game.decided:
        raise TableError("Nothing is left to play for, so the rest of this hand plays itself.")
    if game.turn != seat:
        raise TableError("It is not your turn.")
    if context.table.seats[seat].bot is not None:
        raise TableError("A computer player is playing for you. Take your seat back first.")
    return game


def move(context: Context, request: ask.Play) -> Change:
    """Make a step. A seat's keeps are one, or the version would tell others how many it made."""
    game = _require_turn(context)
    moves, wanted = tuple([str(Move.parse(text)) for text in request.moves]), game.moves_in_step
    if len(moves) != wanted:
        choosing = game.view(game.turn).on_offer
        raise TableError(
            f"Choose {counted(wanted, 'card')}." if choosing else "One move at a time."
        )
    return Change([log.Moved(moves=moves, member=context.member.id)])


def bot_step(game: Game, player: Bot) -> log.Moved:
    """A bot's step for the seat to move. It may think for a while, and leaves `game` alone."""
    trial, moves = copy(game), []
    for _ in range(game.moves_in_step):
        moves.append(player.choose(trial.view(game.turn)))
        trial.play(moves[-1])
    return log.Moved(moves=tuple(map(str, moves)), member=None)
