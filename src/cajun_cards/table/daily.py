"""The table at which one person plays today's deal of one game, date after date."""

from cajun_cards.games.registry import variant_of
from cajun_cards.table import entries as log
from cajun_cards.table import play
from cajun_cards.table import protocol as ask
from cajun_cards.table.context import Context
from cajun_cards.table.daily_deal import DAILIES, LEVEL, decks_for, first_dealer
from cajun_cards.table.entries import Entry, Seat
from cajun_cards.table.errors import TableError
from cajun_cards.table.names import NAMELESS, bot_name
from cajun_cards.table.snapshot import Change
from cajun_cards.table.state import Table

_ALLOWED = {ask.PlayDaily, ask.Play, ask.Rested, ask.Ready, ask.Deal, ask.Join, ask.ChoosePortrait}
"""All that may be asked of it. Any other request, and so any new kind, is refused."""


def opening(key: str, name: str, game: str, date: str) -> list[Entry]:
    """The log of a new one, with the cards dealt. Nobody else may watch it."""
    member = log.Member(id=1, name=name or NAMELESS, key=key, seen=1, distinct=True)
    entries: list[Entry] = [
        log.MembersSet(members=(member,), host=member.id),
        log.Guarded(closed=True),
    ]
    return entries + _new_set(Table("").after(entries), game, date)


def play_daily(context: Context, request: ask.PlayDaily) -> Change:
    """Deal a date's hands, unless she has had them. Another date's are put away."""
    table = context.table
    context.require_founder()
    if not table.date:
        raise TableError("Today's deal has a table of its own.")
    if request.date in table.tries:
        return Change()
    return Change(_new_set(table, table.rules.game, request.date))


def require_allowed(table: Table, command: ask.Command) -> None:
    if table.date and type(command) not in _ALLOWED:
        raise TableError("That cannot be done in today's deal, where everyone has one try.")
    if table.date and table.stage != "playing" and isinstance(command, ask.Ready):
        raise TableError("That was the last hand. There is a new deal each day.")


def _new_set(table: Table, game: str, date: str) -> list[Entry]:
    rules, (member,) = DAILIES[game].rules, table.members.values()
    names = [member.name]
    while len(names) < rules.players:
        names.append(bot_name(names))
    return [
        *play.cleared(table),
        log.Dated(date=date, score_before=table.tries.get(table.date)),
        log.Ruled.by(rules, f"Daily {variant_of(rules).title}"),
        log.Seated(seats=(Seat(member=member.id), *(Seat(bot=LEVEL, name=n) for n in names[1:]))),
        log.Started(dealer=first_dealer(date, game)),
        log.Dealt.of(decks_for(date, game, 1), ()).but(rated=True),
    ]
