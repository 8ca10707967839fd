"""Requests about the game. Each gives the entries that grant it, or raises."""

from collections.abc import Sequence
from copy import copy

from cajun_cards.bots import bot
from cajun_cards.engine.game import Game
from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.engine.moves import Keep, Move
from cajun_cards.engine.view import View
from cajun_cards.games.pedro.view import PedroView
from cajun_cards.games.presets import start as start_game
from cajun_cards.table import entries as log
from cajun_cards.table import seating
from cajun_cards.table.context import Asker
from cajun_cards.table.entries import Entry
from cajun_cards.table.errors import TableError
from cajun_cards.table.state import Table, rules_for
from cajun_cards.text.narration import counted


def set_rules(table: Table, rules: HouseRules) -> list[Entry]:
    # The new game has its say on the number of seats before those who waited are given theirs.
    entries = [*_cleared(table), log.Ruled.by(rules)]
    return entries + seating.reseat(table.after(entries))


def change_rules(asker: Asker, rules: HouseRules) -> list[Entry]:
    asker.require_host()
    asker.require_no_live_game()
    return set_rules(asker.table, rules)


def put_away(table: Table) -> list[Entry]:
    """Count a finished game's winners, and go back to the lobby."""
    entries = _cleared(table)
    return entries and entries + seating.reseat(table.after(entries))


def _cleared(table: Table) -> list[Entry]:
    return [] if table.game is None else [log.Tallied(wins=table.wins), log.Cleared()]


def start(table: Table) -> list[Entry]:
    entries = put_away(table)
    if not table.after(entries).people:
        raise TableError("Somebody has to take a seat first.")
    entries += seating.fill(table.after(entries))
    rules = rules_for(table.rules, len(table.after(entries).seats))
    entries.append(log.Started(dealer=start_game(rules).dealer))
    return entries + deal(table.after(entries))


def deal(table: Table) -> list[Entry]:
    trial = copy(table.game)
    assert trial is not None
    out = tuple(place for place, seat in enumerate(table.seats) if seat.sitting_out)
    trial.deal(sitting_out=out)
    *_, hand = trial.history()
    entries = seating.grant_claims(table)
    if out:
        back_in = {place: table.seats[place].but(sitting_out=False) for place in out}
        entries.append(table.after(entries).seated(back_in))
    return [*entries, log.Dealt.of(hand)]


def can_deal(table: Table) -> bool:
    """Whether enough players have chips and are sitting in."""
    game = table.game
    out = {place for place, seat in enumerate(table.seats) if seat.sitting_out}
    return game is not None and len(table.seats) - len(out | game.broke) >= 2


def allow_hints(asker: Asker, on: bool) -> list[Entry]:
    if on == asker.table.hints_allowed:
        return []
    notice = f"{asker.member.name} turned hints {'on' if on else 'off'} for everyone."
    return [log.HintsAllowed(on=on), log.Said(text=notice)]


def view_for_hint(asker: Asker) -> View:
    place = _place_to_move(asker)
    if not asker.table.hints:
        raise TableError("Hints are off at this table. The host can turn them on.")
    return asker.game.view(place)


def _place_to_move(asker: Asker) -> int:
    game, place = asker.game, asker.place
    if game.turn != place:
        raise TableError("It is not your turn.")
    if asker.seat(place).bot is not None:
        raise TableError("A computer player is playing for you. Take your seat back first.")
    return place


def move(asker: Asker, typed: Sequence[str]) -> list[Entry]:
    game, place = asker.game, _place_to_move(asker)
    moves = [Move.parse(text) for text in typed]
    wanted = _moves_in_step(game, place)
    if len(moves) != wanted:
        keeping = game.view(place).phase == "keep"
        raise TableError(f"Choose {counted(wanted, 'card')}." if keeping else "One move at a time.")
    return [log.Moved(moves=tuple(map(str, moves)), member=asker.member.id)]


def bot_step(game: Game, level: str, effort: float = 1.0) -> log.Moved:
    """A bot's step for the seat to move. It may think for a while, and leaves `game` alone."""
    player = bot(level, effort=effort)
    place, trial = game.turn, copy(game)
    moves = []
    for _ in range(_moves_in_step(game, place)):
        moves.append(player.choose(trial.view(place)))
        trial.play(moves[-1])
    return log.Moved(moves=tuple(map(str, moves)), member=None)


def _moves_in_step(game: Game, place: int | None) -> int:
    """A seat's keeps are one step, or the table's version would tell others how many it made."""
    if not isinstance(game.legal_moves()[0], Keep):
        return 1
    view = game.view(place)
    assert isinstance(view, PedroView)
    return view.to_keep


def _steps_back(table: Table, member: int) -> int:
    """How many steps a take-back of a member's last move undoes."""
    for count, step in enumerate(reversed(table.steps), 1):
        if step.member == member:
            return count
    return 0


def why_no_take_back(table: Table, member: int) -> str | None:
    place, count = table.seat_of(member), _steps_back(table, member)
    if place is None or not count:
        return "You have no move to take back."
    if table.seats[place].bot is not None:
        return "Take your seat back first."
    alone = table.people == [member] and not any(seat.empty for seat in table.seats)
    if not alone and any(step.final for step in table.steps[-count:]):
        return "It is too late: new cards have been dealt, or the hand has ended."
    return None


def take_back(table: Table, member: int) -> list[Entry]:
    if refusal := why_no_take_back(table, member):
        raise TableError(refusal)
    entries: list[Entry] = [log.TookBack(steps=_steps_back(table, member))]
    if table.people != [member]:
        entries.append(log.Said(text=f"{table.members[member].name} took back a move."))
    return entries
