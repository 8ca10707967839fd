"""Who sits where: the lobby's seats, the line for them, and stand-ins."""

from collections.abc import Iterable, Set

from cajun_cards.bots import DEFAULT_LEVEL, check_level
from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.table import entries as log
from cajun_cards.table import protocol as ask
from cajun_cards.table.context import Context
from cajun_cards.table.entries import Entry, Member, Seat
from cajun_cards.table.errors import TableError
from cajun_cards.table.limits import LONGEST_NAME
from cajun_cards.table.names import bot_name, cleaned, taken_names
from cajun_cards.table.snapshot import Change
from cajun_cards.table.state import Table, rules_for
from cajun_cards.text.named_games import NamedGame

EMPTY = Seat()


def laid_out(table: Table, seats: Iterable[Seat], away: Set[int] = frozenset()) -> log.Seated:
    """A lobby's seats: those that the game needs or, if that varies, those taken and one more."""
    counts, kept = table.variant.seats, list(seats)
    if len(counts) > 1:
        kept = [*(seat for seat in kept if not seat.empty), EMPTY]
    else:
        kept += [EMPTY] * (counts[0] - len(kept))
    while len(kept) > counts[-1]:
        # An empty seat goes first, then a bot, then someone who is away.
        ranks = [(_standing(one), one.member not in away, -at) for at, one in enumerate(kept)]
        kept.pop(ranks.index(min(ranks)))
    return log.Seated(seats=tuple(kept))


def _standing(seat: Seat) -> int:
    return 2 if seat.member is not None else int(seat.bot is not None)


def _changed(table: Table, changes: dict[int, Seat]) -> log.Seated:
    return laid_out(table, table.seated(changes).seats)


def bot_seat(table: Table) -> Seat:
    return Seat(bot=DEFAULT_LEVEL, name=bot_name(taken_names(table)))


def seat_newcomer(table: Table, member: int, absent: Set[int] = frozenset()) -> list[Entry]:
    """Seat a member in the lobby: in an empty seat, a bot's, or that of one of the `absent`."""
    free = [at for at, one in enumerate(table.seats) if one.member is None or one.member in absent]
    if not free:
        return []
    seat = min(free, key=lambda seat: _standing(table.seats[seat]))
    return _with_members(table, _changed(table, {seat: Seat(member=member)}))


def _with_members(table: Table, seated: log.Seated) -> list[Entry]:
    """New seats, and what they change in those who get one, and in those who lose one."""
    after = {seat.member for seat in seated.seats}
    changed = [
        one.but(claim=None, up=False) if one.id in after else one.but(up=True)
        for one in table.members.values()
        if (one.id in after) != (one.id in table.people)
    ]
    is_same = all(table.members[one.id] == one for one in changed)
    return [seated] if is_same else [seated, table.peopled(*changed)]


def vacate(table: Table, member: int) -> list[Entry]:
    """Empty a member's seat. While a game is being played, a bot takes it."""
    seat = table.seat_of(member)
    if seat is None:
        return []
    if table.game is None:
        return [_changed(table, {seat: EMPTY})]
    if table.game.over:  # the result stays in their name
        return [table.seated({seat: Seat(name=table.names[seat])})]
    return [table.seated({seat: bot_seat(table)})]


def sit(context: Context, request: ask.Sit) -> Change:
    context.require_lobby()
    table, seat, asker = context.table, request.seat, context.member.id
    sitter = asker if request.member is None else context.other(request.member).id
    if sitter != asker:
        context.require_host()
    if seat is None:
        return Change(vacate(table, sitter))
    there = context.occupant(seat)
    if there.member not in (None, sitter) and not context.is_host:
        raise TableError(f"{table.names[seat]} has that seat. The host can move people.")
    old = table.seat_of(sitter)
    swap = {} if old is None else {old: there}
    return Change(_with_members(table, _changed(table, swap | {seat: Seat(member=sitter)})))


def seat_bot(context: Context, request: ask.SeatBot) -> Change:
    context.require_lobby()
    context.require_host()
    table, seat, there = context.table, request.seat, context.occupant(request.seat)
    if there.member is not None:
        raise TableError(f"{table.names[seat]} has that seat.")
    if request.level is None:
        return Change([_changed(table, {seat: EMPTY})])
    bot = bot_seat(table) if there.empty else there
    return Change([_changed(table, {seat: bot.but(bot=check_level(request.level))})])


def name_team(context: Context, request: ask.NameTeam) -> Change:
    table = context.table
    if not context.is_host and table.variant.side_of(context.require_seat()) != request.team:
        raise TableError("You can name only your own team.")
    name, names = cleaned(request.name, "team name", LONGEST_NAME), table.teams
    return Change([log.TeamsNamed(names=(names[0], name) if request.team else (name, names[1]))])


def line(table: Table) -> list[Member]:
    """Those who have asked for a seat in the next game, the first to ask first."""
    asking = [member for member in table.members.values() if member.claim == "next_game"]
    return sorted(asking, key=lambda member: member.queued)


def seat_line(table: Table, absent: Set[int]) -> list[Entry]:
    """In the lobby, seat as many of the line as there is room for. The rest keep their places."""
    entries: list[Entry] = []
    for member in line(table):
        if not (seated := seat_newcomer(table, member.id, absent)):
            break
        entries, table = entries + seated, table.after(seated)
    return entries


def stand_in(table: Table, member: int) -> list[Entry]:
    """Have a bot play for a seated member, unless one does."""
    seat = table.seat_of(member)
    if seat is None or table.seats[seat].bot is not None:
        return []
    return [table.seated({seat: table.seats[seat].but(bot=DEFAULT_LEVEL)})]


def rules_in_force(table: Table) -> HouseRules:
    """The rules of the game on the table, or of the one that would start now."""
    return (
        rules_for(table.rules, len(for_a_game(table))) if table.game is None else table.game.rules
    )


def game_in_force(table: Table) -> NamedGame:
    return NamedGame(rules_in_force(table), table.rules_name)


def for_a_game(table: Table) -> list[Seat]:
    """The seats that a game would start with. Bots will take those that are empty."""
    taken = [seat for seat in table.seats if not seat.empty]
    if len(table.variant.seats) == 1:
        return list(table.seats)
    too_few = len(taken) < table.variant.seats[0]
    return taken + [EMPTY] * (table.rules.players - len(taken)) if too_few else taken


def fill(table: Table) -> log.Seated:
    seats = for_a_game(table)
    for at, seat in enumerate(seats):
        if seat.empty:
            seats[at] = bot_seat(table.after([log.Seated(seats=tuple(seats))]))
    return log.Seated(seats=tuple(seats))


def sit_out(context: Context, request: ask.SitOut) -> Change:
    context.require_game().require_sitting_out()
    table, seat = context.table, context.require_seat()
    return Change([table.seated({seat: table.seats[seat].but(sitting_out=request.out)})])
