"""The site's addresses."""

from collections.abc import Mapping
from functools import cache, partial
from hashlib import sha256

from fastapi import APIRouter, Request, Response, WebSocket
from fastapi.responses import HTMLResponse, PlainTextResponse, RedirectResponse

from cajun_cards.engine.errors import CardsError
from cajun_cards.games.registry import PRESETS
from cajun_cards.server.dependencies import AppState, TheApp, TheForm, TheVisitor, onward, page
from cajun_cards.server.pages import site
from cajun_cards.server.pages.card_art import sprite
from cajun_cards.server.pages.rendering import TABLE_SCRIPTS
from cajun_cards.server.pages.rules_form import form_switched
from cajun_cards.server.room import Room
from cajun_cards.server.routes.lookup import (
    Found,
    ThePreset,
    TheRoom,
    damaged,
    no_table,
    redirect_to,
)
from cajun_cards.server.saved_games import SavedGames, TheSavedGames
from cajun_cards.server.security import Visitor
from cajun_cards.server.socket import serve_socket
from cajun_cards.server.ways import Way
from cajun_cards.storage import old_codes
from cajun_cards.storage.errors import StoreError
from cajun_cards.storage.listing import tables_of
from cajun_cards.storage.loading import Remains
from cajun_cards.storage.pads import pads_of
from cajun_cards.table.people import SPENT_LINK
from cajun_cards.table.protocol import ChangeRules, MoveDevice
from cajun_cards.table.seats import game_in_force, rules_in_force

router = APIRouter()

NAMELESS = "Cher"
"""Someone who plays at once, before giving a name."""


@router.get("/")
async def home(visitor: TheVisitor, app: TheApp, saved: TheSavedGames) -> Response:
    listed = await app.registry.store.read(
        lambda one: tables_of(visitor.key, one) + pads_of(visitor.key, one)
    )
    html = site.home(
        listed,
        await saved.games(),
        is_owner=visitor.is_owner,
        has_owner=app.settings.has_owner,
        address_lasts=app.settings.address_lasts,
        guests_refused=visitor.is_owner and bool(app.guests.why_not_start()),
    )
    return page(visitor, html)


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def health(app: TheApp) -> Response:
    if not await app.registry.store.health.is_well():
        return PlainTextResponse("The database is not taking writes.\n", 503)
    return PlainTextResponse("ok\n")


@router.get("/rules")
async def any_rules() -> Response:
    return RedirectResponse(f"/rules/{next(iter(PRESETS))}")


@router.get("/rules/{preset}")
async def rules(preset: ThePreset) -> Response:
    return HTMLResponse(site.rules_page(PRESETS[preset].rules))


@cache
def _deck() -> tuple[str, str]:
    drawing = sprite()
    return drawing, f'"{sha256(drawing.encode()).hexdigest()[:16]}"'


@router.get("/cards.svg")
async def cards(request: Request) -> Response:
    drawing, tag = _deck()
    if tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers={"ETag": tag})
    return Response(drawing, media_type="image/svg+xml", headers={"ETag": tag})


@router.get("/new")
async def setup(request: Request, visitor: TheVisitor, saved: TheSavedGames) -> Response:
    return page(visitor, site.setup_page("/new", request.query_params, saved=await saved.games()))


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
        html = site.setup_page("/new", form, error=error, saved=await saved.games())
        return page(visitor, html, 422)
    return onward(visitor, f"/t/{code}")


@router.get("/t/{code}")
async def table(room: TheRoom, visitor: TheVisitor, app: TheApp) -> Response:
    game = game_in_force(room.table)
    html = site.render(
        "table.html",
        scripts=TABLE_SCRIPTS,
        title=room.table.named_game.title,
        summary=game.summary,
        visitor=visitor,
        path=f"/t/{room.table.code}",
        other_origins=[
            one for one in app.origins_for(visitor).get(Way.HOME, []) if one != visitor.origin
        ],
        address_lasts=app.settings.address_lasts,
    )
    return page(visitor, html)


@router.websocket("/t/{code}/socket")
async def socket(socket: WebSocket, code: str, visitor: TheVisitor, app: TheApp) -> None:
    await serve_socket(socket, code, visitor, app)


@router.get("/t/{code}/rules")
async def table_rules(room: TheRoom) -> Response:
    table = room.table
    return HTMLResponse(
        site.rules_page(rules_in_force(table), back=f"/t/{table.code}", name=table.rules_name)
    )


@router.get("/t/{code}/setup")
async def table_setup(
    room: TheRoom, visitor: TheVisitor, saved: TheSavedGames, preset: str = ""
) -> Response:
    form = form_switched(room.table.named_game, preset)
    return page(visitor, await _setup_page(room, saved, form))


@router.post("/t/{code}/setup")
async def change_rules(
    room: TheRoom, form: TheForm, visitor: TheVisitor, saved: TheSavedGames
) -> Response:
    try:
        await room.ask(visitor.key, ChangeRules(*await saved.chosen_in(form)))
    except StoreError:
        raise
    except CardsError as error:
        return page(visitor, await _setup_page(room, saved, form, error), 422)
    return onward(visitor, f"/t/{room.table.code}")


async def _setup_page(
    room: Room, saved: SavedGames, form: Mapping[str, str], error: CardsError | None = None
) -> str:
    action, games = f"/t/{room.table.code}/setup", await saved.games()
    return site.setup_page(action, form, error=error, purpose="old table", saved=games)


async def _room_to_move_to(code: str, found: Found, app: AppState) -> Room | None:
    """A private link works for a browser that is kept out, and at an old code, which gives None."""
    if isinstance(found, Remains):
        raise damaged("table")
    if found is None and not await app.registry.store.read(partial(old_codes.latest, code)):
        raise no_table()
    return found


@router.get("/t/{code}/move")
async def move_page(code: str, found: Found, visitor: TheVisitor, app: TheApp) -> Response:
    await _room_to_move_to(code, found, app)
    return page(visitor, site.move_page(f"/t/{code}"))


@router.post("/t/{code}/move")
async def move_device(
    code: str, request: Request, found: Found, form: TheForm, visitor: TheVisitor, app: TheApp
) -> Response:
    room, secret = await _room_to_move_to(code, found, app), form.get("secret", "")
    if room is None:
        if latest := await app.registry.store.read(partial(old_codes.for_link, code, secret)):
            raise redirect_to(latest, request)
        return page(visitor, site.move_page(f"/t/{code}", SPENT_LINK), 422)
    try:
        await room.ask(visitor.key, MoveDevice(secret))
    except StoreError:
        raise
    except CardsError as error:
        return page(visitor, site.move_page(f"/t/{code}", str(error)), 422)
    return onward(visitor, f"/t/{code}")
