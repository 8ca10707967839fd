"""The routes that start a table, show it, and move a seat to another device."""

from collections.abc import Mapping
from functools import partial

from fastapi import APIRouter, Request, Response, WebSocket

from cajun_cards.engine.errors import CardsError
from cajun_cards.site.common.dependencies import AppState, TheApp, TheForm, TheVisitor, onward, page
from cajun_cards.site.common.errors import damaged
from cajun_cards.site.common.rendering import move_page, render
from cajun_cards.site.host import Visitor, Way
from cajun_cards.site.rules.saved_games import SavedGames, TheSavedGames
from cajun_cards.site.rules.setup import setup_page
from cajun_cards.site.table.lookup import Found, TheRoom, no_table, redirect_to
from cajun_cards.site.table.room import Room
from cajun_cards.site.table.socket import serve_page, serve_table
from cajun_cards.storage import old_codes
from cajun_cards.storage.errors import StoreError
from cajun_cards.storage.loading import RecoverableState
from cajun_cards.table.people import SPENT_LINK
from cajun_cards.table.protocol import MoveDevice
from cajun_cards.table.seats import game_in_force

router = APIRouter()

NAMELESS = "Cher"
"""Someone who plays at once, before giving a name."""


@router.get("/new")
async def setup(request: Request, visitor: TheVisitor, saved: TheSavedGames) -> Response:
    return page(visitor, setup_page("/new", request.query_params, saved=await saved.games()))


@router.post("/new")
async def new_table(form: TheForm, visitor: TheVisitor, app: TheApp) -> Response:
    return await _open(visitor, app, form, deal=False)


@router.post("/play")
async def play_now(form: TheForm, visitor: TheVisitor, app: TheApp) -> Response:
    named = {**form, "name": form.get("name", "").strip() or NAMELESS}
    return await _open(visitor, app, named, deal=True)


async def _open(
    visitor: Visitor, app: AppState, form: Mapping[str, str], *, deal: bool
) -> Response:
    saved = SavedGames(visitor, app)
    try:
        house, name = await saved.chosen_in(form)
        app.count_new_table(visitor)
        code = await app.registry.open(
            visitor.key, form.get("name", ""), house, deal=deal, rules_name=name
        )
    except StoreError:
        raise
    except CardsError as error:
        html = setup_page("/new", form, error=error, saved=await saved.games())
        return page(visitor, html, 422)
    return onward(visitor, f"/t/{code}")


@router.get("/t/{code}")
async def table(room: TheRoom, visitor: TheVisitor, app: TheApp) -> Response:
    game = game_in_force(room.table)
    html = render(
        "table/table.html",
        title=room.table.named_game.title,
        summary=game.summary,
        visitor=visitor,
        path=f"/t/{room.table.code}",
        other_origins=[
            one for one in app.host.origins_for(visitor).get(Way.HOME, []) if one != visitor.origin
        ],
        address_lasts=app.settings.address_lasts,
    )
    return page(visitor, html)


@router.websocket("/t/{code}/socket")
async def socket(socket: WebSocket, code: str, visitor: TheVisitor, app: TheApp) -> None:
    await serve_page(socket, visitor, partial(serve_table, socket, code, visitor, app))


async def _room_to_move_to(code: str, found: Found, app: AppState) -> Room | None:
    """The room for a private link, even if the browser is kept out. None at an old code."""
    if isinstance(found, RecoverableState):
        raise damaged("table")
    if found is None and not await app.store.read(partial(old_codes.latest, code)):
        raise no_table()
    return found


@router.get("/t/{code}/move")
async def show_move(code: str, found: Found, visitor: TheVisitor, app: TheApp) -> Response:
    await _room_to_move_to(code, found, app)
    return page(visitor, move_page(f"/t/{code}"))


@router.post("/t/{code}/move")
async def move_device(
    code: str, request: Request, found: Found, form: TheForm, visitor: TheVisitor, app: TheApp
) -> Response:
    room, secret = await _room_to_move_to(code, found, app), form.get("secret", "")
    if room is None:
        if latest := await app.store.read(partial(old_codes.for_link, code, secret)):
            raise redirect_to(latest, request)
        return page(visitor, move_page(f"/t/{code}", SPENT_LINK), 422)
    try:
        await room.ask(visitor.key, MoveDevice(secret))
    except StoreError:
        raise
    except CardsError as error:
        return page(visitor, move_page(f"/t/{code}", str(error)), 422)
    return onward(visitor, f"/t/{code}")
