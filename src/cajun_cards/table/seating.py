"""Requests about seats. Each gives the entries that grant it, or raises a `TableError`."""

from collections.abc import Iterable

from cajun_cards.bots import DEFAULT_LEVEL, check_level
from cajun_cards.engine.bits import MOST_SEATS
from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.games.pedro.scoring import team_of
from cajun_cards.table import entries as log
from cajun_cards.table.context import Asker
from cajun_cards.table.entries import Entry, Seat
from cajun_cards.table.errors import TableError
from cajun_cards.table.limits import LONGEST_NAME
from cajun_cards.table.names import bot_name, cleaned, taken_names
from cajun_cards.table.state import Table

EMPTY = Seat()


def laid_out(rules: HouseRules, seats: Iterable[Seat]) -> log.Seated:
    """A lobby's seats: Pedro's four, or those taken in Bourré and one to grow by."""
    if rules.game == "bourre":
        return log.Seated(seats=(*(seat for seat in seats if not seat.empty), EMPTY)[:MOST_SEATS])
    kept = list(seats)
    while len(kept) > rules.players:
        # An empty seat goes before a bot does, and a bot before a person.
        kept.pop(min(range(len(kept)), key=lambda at: (_standing(kept[at]), -at)))
    return log.Seated(seats=(*kept, *[EMPTY] * (rules.players - len(kept))))


def _standing(seat: Seat) -> int:
    return 2 if seat.member is not None else int(seat.bot is not None)


def _changed(table: Table, changes: dict[int, Seat]) -> log.Seated:
    return laid_out(table.rules, table.seated(changes).seats)


def bot_seat(table: Table, level: str = DEFAULT_LEVEL) -> Seat:
    return Seat(bot=level, name=bot_name(taken_names(table)))


def seat_newcomer(table: Table, member: int) -> list[Entry]:
    """In the lobby, the first empty seat, or failing that a bot's."""
    free = [place for place, seat in enumerate(table.seats) if seat.member is None]
    if not free:
        return []
    place = min(free, key=lambda place: _standing(table.seats[place]))
    return [_changed(table, {place: Seat(member=member)})]


def vacate(table: Table, member: int) -> list[Entry]:
    """Empty a member's seat. While a game is being played, a bot takes it."""
    place = table.seat_of(member)
    if place is None:
        return []
    if table.game is None:
        return [_changed(table, {place: EMPTY})]
    if table.game.over:  # the result, and the win, stay in their name
        return [table.seated({place: Seat(name=table.names[place])})]
    return [table.seated({place: bot_seat(table)})]


def sit(asker: Asker, place: int | None, member: int | None) -> list[Entry]:
    asker.require_lobby()
    table = asker.table
    sitter = asker.member.id if member is None else asker.other(member).id
    if sitter != asker.member.id:
        asker.require_host()
    if place is None:
        return vacate(table, sitter)
    there = asker.seat(place)
    if there.member not in (None, sitter) and asker.member.id != asker.host:
        raise TableError(f"{table.names[place]} has that seat. The host can move people.")
    old = table.seat_of(sitter)
    swap = {} if old is None else {old: there}
    return [_changed(table, swap | {place: Seat(member=sitter)})]


def seat_bot(asker: Asker, place: int, level: str | None) -> list[Entry]:
    asker.require_lobby()
    asker.require_host()
    table, there = asker.table, asker.seat(place)
    if there.member is not None:
        raise TableError(f"{table.names[place]} has that seat.")
    if level is None:
        return [_changed(table, {place: EMPTY})]
    bot = bot_seat(table) if there.empty else there
    return [_changed(table, {place: bot.but(bot=check_level(level))})]


def name_team(asker: Asker, team: int, typed: str) -> list[Entry]:
    if asker.member.id != asker.host and team_of(asker.place) != team:
        raise TableError("You can name only your own team.")
    name, names = cleaned(typed, "team name", LONGEST_NAME), asker.table.teams
    return [log.TeamsNamed(names=(name, names[1]) if team == 0 else (names[0], name))]


def claim(asker: Asker, wish: int | str | None) -> list[Entry]:
    table, member = asker.table, asker.member
    if table.game is None or member.id in table.people:
        raise TableError("Only someone watching a game can ask for a seat in it.")
    if isinstance(wish, int):
        if asker.seat(wish).member is not None:
            raise TableError(f"{table.names[wish]} has that seat.")
        if any(other.claim == wish and other != member for other in table.members.values()):
            raise TableError("Someone else has asked for that seat.")
    entries: list[Entry] = [table.peopled(member.but(claim=wish))]
    return entries + rescue(table.after(entries))


def rescue(table: Table) -> list[Entry]:
    """Bots do not play on their own, so with no person seated a claim cannot wait for a deal."""
    return grant_claims(table) if table.stage == "playing" and not table.people else []


def grant_claims(table: Table) -> list[Entry]:
    """At a deal, seat those who asked for a bot's place."""
    claims = {m.claim: m for m in table.members.values() if isinstance(m.claim, int)}
    if not claims:
        return []
    return [
        table.seated({place: Seat(member=member.id) for place, member in claims.items()}),
        table.peopled(*(member.but(claim=None) for member in claims.values())),
        *(log.Said(text=f"{m.name} took {table.names[at]}'s seat.") for at, m in claims.items()),
    ]


def reseat(table: Table) -> list[Entry]:
    """With the game put away: everyone back in their own seats, and those who waited seated."""
    entries = grant_claims(table)
    seats = table.after(entries).seats
    own = [seat if seat.member is None and seat.bot else Seat(member=seat.member) for seat in seats]
    entries.append(laid_out(table.rules, own))
    waiting = [member for member in table.members.values() if member.claim == "next_game"]
    for member in waiting:
        entries += seat_newcomer(table.after(entries), member.id)
    if waiting:
        entries.append(table.after(entries).peopled(*(one.but(claim=None) for one in waiting)))
    return entries


def fill(table: Table) -> list[Entry]:
    """The seats for a game. Bots take those that it needs, and all the rest for a lone player."""
    bourre = table.rules.game == "bourre"
    seats = [seat for seat in table.seats if not (bourre and seat.empty)]
    if len(seats) < 2:
        seats += [EMPTY] * (table.rules.players - len(seats))
    for place, seat in enumerate(seats):
        if seat.empty:
            seats[place] = bot_seat(table.after([log.Seated(seats=tuple(seats))]))
    return [log.Seated(seats=tuple(seats))]


def stand_in(asker: Asker, place: int) -> list[Entry]:
    table = asker.table
    notice = f"{asker.member.name} asked a computer player to play for {table.names[place]}."
    if place == asker.place:
        notice = f"A computer player is playing for {asker.member.name}."
    return [table.seated({place: asker.seat(place).but(bot=DEFAULT_LEVEL)}), log.Said(text=notice)]


def take_seat_back(asker: Asker) -> list[Entry]:
    seat = asker.seat(asker.place)
    if seat.bot is None:
        return []
    notice = log.Said(text=f"{asker.member.name} is back.")
    return [asker.table.seated({asker.place: seat.but(bot=None)}), notice]


def sit_out(asker: Asker, out: bool) -> list[Entry]:
    game, seats = asker.game, asker.table.seats
    if game.rules.game != "bourre":
        raise TableError("Pedro needs all four players, so nobody can sit out.")
    return [asker.table.seated({asker.place: seats[asker.place].but(sitting_out=out)})]
