"""The routes of the home page, and of the health check."""

import time
from functools import partial

import sqlalchemy as sa
from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse

from cajun_cards.site.common.dependencies import TheApp, ThePerson, TheVisitor, page
from cajun_cards.site.home.views import home_page, more_page
from cajun_cards.site.rules.saved_games import TheSavedGames
from cajun_cards.storage.devices import has_games
from cajun_cards.storage.listing import (
    Family,
    Listed,
    families_of,
    own_tables_of,
    pads_of,
    places_of,
    tables_of,
)
from cajun_cards.table.devices import Person

router = APIRouter()


def _belongings(person: Person, connection: sa.Connection) -> tuple[list[Listed], list[Family]]:
    listed = tables_of(person, connection) + pads_of(person, connection)
    return listed, families_of(places_of(person), connection)


@router.get("/")
async def home(person: ThePerson, visitor: TheVisitor, app: TheApp) -> Response:
    def read(
        connection: sa.Connection,
    ) -> tuple[list[Listed], list[Family], dict[str, Listed], bool]:
        row = person.known_in_part()
        has_more = row is not None and has_games(row.person, connection, row.code)
        return *_belongings(person, connection), own_tables_of(person, connection), has_more

    listed, families, own, has_more = await app.store.read(read)
    html = home_page(
        listed,
        own,
        families=families,
        is_asked=person.is_owner or person.may_be_asked(time.time(), at_table=False),
        is_doubted=bool(person.with_status("doubted")),
        has_more=has_more,
        address_lasts=app.host.address_lasts(visitor.way),
        guests_refused=visitor.is_owner and bool(app.guests.why_not_start()),
    )
    return page(visitor, html)


@router.get("/more")
async def more(
    person: ThePerson, visitor: TheVisitor, app: TheApp, saved: TheSavedGames
) -> Response:
    listed, families = await app.store.read(partial(_belongings, person))
    games = await saved.games()
    return page(visitor, more_page(listed, games, families=families, is_owner=visitor.is_owner))


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def health(app: TheApp) -> Response:
    if not await app.store.health.is_well():
        return PlainTextResponse("The database is not taking writes.\n", 503)
    return PlainTextResponse("ok\n")
