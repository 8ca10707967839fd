"""The routes that start a table, and show it."""

import time
from functools import partial

from fastapi import APIRouter, Request, Response, WebSocket

from cajun_cards.engine.errors import CardsError
from cajun_cards.site.common.dependencies import (
    TheApp,
    TheForm,
    ThePerson,
    TheVisitor,
    onward,
    page,
)
from cajun_cards.site.common.rendering import render
from cajun_cards.site.host import Way
from cajun_cards.site.rules.saved_games import SavedGames, TheSavedGames
from cajun_cards.site.rules.setup import setup_page
from cajun_cards.site.table.lookup import TheRoom
from cajun_cards.site.table.socket import serve_page, serve_table
from cajun_cards.storage.devices import has_games
from cajun_cards.storage.errors import StoreError
from cajun_cards.storage.listing import families_of, places_of
from cajun_cards.table.seats import game_in_force

router = APIRouter()

_JUST_NOW = 300
"""Seconds after a member's yes for which the page says that more is waiting."""


@router.get("/new")
async def setup(
    request: Request, person: ThePerson, visitor: TheVisitor, app: TheApp, saved: TheSavedGames
) -> Response:
    families = await app.store.read(partial(families_of, places_of(person)))
    games = await saved.games()
    return page(visitor, setup_page("/new", request.query_params, saved=games, families=families))


@router.post("/new")
async def new_table(form: TheForm, person: ThePerson, visitor: TheVisitor, app: TheApp) -> Response:
    saved = SavedGames(person, visitor, app)
    try:
        house, name = await saved.chosen_in(form)
        app.count_new_table(visitor)
        code = await app.registry.open(person.key, form.get("name", ""), house, rules_name=name)
    except StoreError:
        raise
    except CardsError as error:
        html = setup_page("/new", form, error=error, saved=await saved.games())
        return page(visitor, html, 422)
    return onward(visitor, f"/t/{code}")


@router.get("/t/{code}")
async def table(room: TheRoom, person: ThePerson, visitor: TheVisitor, app: TheApp) -> Response:
    row = person.at(room.table)
    is_just_in = row == person.known_in_part() and time.time() - row.at < _JUST_NOW
    game = game_in_force(room.table)
    html = render(
        "table/table.html",
        title=room.table.name or room.table.title,
        is_own=bool(room.table.own_level or room.table.date),
        summary=game.summary,
        visitor=visitor,
        is_asked=person.is_owner,
        has_more=is_just_in
        and await app.store.read(partial(has_games, row.person, besides=row.code)),
        path=f"/t/{room.table.code}",
        other_origins=[
            one for one in app.host.origins_for(visitor).get(Way.HOME, []) if one != visitor.origin
        ],
        address_lasts=app.host.address_lasts(visitor.way),
    )
    return page(visitor, html)


@router.websocket("/t/{code}/socket")
async def socket(socket: WebSocket, code: str, visitor: TheVisitor, app: TheApp) -> None:
    await serve_page(socket, visitor, partial(serve_table, socket, code, visitor, app))
