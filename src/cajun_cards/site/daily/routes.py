"""The routes of today's deal."""

import asyncio
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

import sqlalchemy as sa
from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from cajun_cards.games.registry import VARIANTS
from cajun_cards.site.common.dependencies import (
    AppState,
    TheApp,
    TheForm,
    ThePerson,
    TheVisitor,
    onward,
    page,
)
from cajun_cards.site.daily import views
from cajun_cards.site.daily.calendar import date_for
from cajun_cards.site.host import BusyError
from cajun_cards.site.rules.presets import no_game
from cajun_cards.site.table.lookup import TheRoom, no_table
from cajun_cards.site.table.room import Room
from cajun_cards.storage.daily import daily_tables, family_tries
from cajun_cards.storage.listing import families_of, own_tables_of, places_of
from cajun_cards.storage.loading import DamagedTableError, last_members
from cajun_cards.table import daily
from cajun_cards.table.devices import Person
from cajun_cards.table.protocol import PlayDaily

router = APIRouter()

_STARTING = WeakValueDictionary[str, asyncio.Lock]()
"""By person, so that two taps at once cannot open two tables."""


def _families(person: Person, connection: sa.Connection) -> list[str]:
    return [one.code for one in families_of(places_of(person), connection)]


@router.get("/daily")
async def today(person: ThePerson, visitor: TheVisitor, app: TheApp, date: str = "") -> Response:
    """Without a `date` it goes by this computer's, and its script asks again if that is wrong."""
    day = date_for(date)

    def read(connection: sa.Connection) -> str:
        family = family_tries(_families(person, connection), day, connection)
        return views.today_page(day, date, daily_tables(person.keys, day, connection), family)

    return page(visitor, await app.store.read(read))


@router.post("/daily")
async def play(form: TheForm, person: ThePerson, visitor: TheVisitor, app: TheApp) -> Response:
    """Begin her try, or go back to it."""
    game, date = form.get("game", ""), form.get("date", "")
    if game not in VARIANTS:
        raise no_game()
    if date != date_for(date):  # the page was left open for a day or more
        return onward(visitor, "/daily")
    async with _STARTING.setdefault(person.key, asyncio.Lock()):
        room = await _own_room(person, game, date, app)
        if room is None:
            app.count_new_table(visitor)
            name = await app.store.read(partial(_usual_name, person))
            code = await app.registry.open_with(daily.opening(person.key, name, game, date))
            return onward(visitor, f"/t/{code}")
        await room.ask(person.at(room.table).person, PlayDaily(date))
    if room.table.date != date:
        return onward(visitor, f"/daily?date={date}")
    return onward(visitor, f"/t/{room.table.code}{'/daily' * (room.table.stage == 'over')}")


async def _own_room(person: Person, game: str, date: str, app: AppState) -> Room | None:
    """A damaged table is passed over, so that she can still play."""
    listed = (await app.store.read(partial(daily_tables, person.keys, date))).get(game)
    with suppress(DamagedTableError):
        return listed and await app.registry.find(listed.path.removeprefix("/t/"))
    return None


def _usual_name(person: Person, connection: sa.Connection) -> str:
    """What she is called at her family's table or her own, so that nothing need be asked."""
    own = [one.path.removeprefix("/t/") for one in own_tables_of(person, connection).values()]
    for code in _families(person, connection) + own:
        for member in last_members(code, connection):
            if member.key in person.keys_at(code):
                return member.name
    return ""


@router.get("/t/{code}/daily")
async def ending(room: TheRoom, visitor: TheVisitor, app: TheApp) -> Response:
    table = room.table
    if not table.date or table.game is None or not table.game.over:
        return onward(visitor, f"/t/{table.code}")
    invite = app.invite_to("/daily", visitor, to_keep=True)
    link = invite.url if invite and not invite.caveat else ""
    known = app.endings.known(table.date, table.game)
    return page(visitor, views.ending_page(table.date, table.game, known, link))


@router.post("/t/{code}/daily")
async def prepare_ending(room: TheRoom, _: TheForm, visitor: TheVisitor, app: TheApp) -> Response:
    """Work on the ending, for the hands that are finished. It tells only how that is going."""
    date, game = room.table.date, room.table.game
    if not date or game is None:
        raise no_table()
    try:
        if app.endings.known(date, game) is None:
            if not app.quotas.gradings.spend(visitor.network):
                raise BusyError
            await app.endings.advance(date, game)
    except BusyError:
        return JSONResponse("busy")
    return JSONResponse("ready" if app.endings.known(date, game) else "more")


@router.get("/t/{code}/daily.json")
async def who_has_played(room: TheRoom, person: ThePerson, app: TheApp, date: str = "") -> Response:
    """For the family's own, and not for whoever else has the table's link."""
    table, family = room.table, []
    if table.member_with(person.at(table).person):
        family = await app.store.read(partial(family_tries, [table.code], date_for(date)))
    played = [[one.member.name, lines] for one, lines in views.family_lines(family)]
    return JSONResponse(played, headers={"Cache-Control": "no-store"})
