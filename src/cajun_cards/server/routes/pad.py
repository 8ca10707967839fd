"""The score pad's addresses. Anyone with its link can read it, and only its keeper can write."""

import asyncio
import logging
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import HTMLResponse

from cajun_cards.engine.errors import CardsError
from cajun_cards.pad import commands
from cajun_cards.pad import entries as log
from cajun_cards.pad.commands import PadError
from cajun_cards.pad.entries import Entry
from cajun_cards.pad.spreadsheet import as_csv
from cajun_cards.pad.state import Pad
from cajun_cards.server.dependencies import AppState, TheApp, TheForm, TheVisitor, onward, page
from cajun_cards.server.pages import pad_form, site
from cajun_cards.server.pages.forms import Form
from cajun_cards.server.pages.pad import pad_page
from cajun_cards.server.security import PageError, Visitor
from cajun_cards.storage import pads
from cajun_cards.storage.errors import StoreError
from cajun_cards.table.errors import StaleError
from cajun_cards.table.keys import key_of, new_code, new_token

logger = logging.getLogger(__name__)
router = APIRouter(prefix="/score")

_STALE = "The pad had changed since that page was opened, so nothing was done. Here it is now."


async def _pad(code: str, app: TheApp) -> Pad:
    pad = await pads.load(app.registry.store, code.lower())
    if pad is None:
        raise PageError(404, "There is no score pad here", "The link may have been cut short.")
    return pad


ThePad = Annotated[Pad, Depends(_pad)]


async def _own_pad(pad: ThePad, visitor: TheVisitor) -> Pad:
    if pad.key != visitor.key:
        raise PageError(
            403, "Someone else is keeping this score", "Only their browser can change the pad."
        )
    return pad


OwnPad = Annotated[Pad, Depends(_own_pad)]


async def _keepers_page(
    app: AppState,
    visitor: Visitor,
    pad: Pad,
    form: Form,
    *,
    correcting: int | None = None,
    error: str = "",
    status: int = 200,
) -> Response:
    invite = app.invite_to(f"/score/{pad.code}/follow", visitor)
    draw = partial(pad_page, pad, invite, is_keeper=True, correcting=correcting)
    return page(visitor, await asyncio.to_thread(draw, form=form, error=error), status)


def _refusal(error: CardsError) -> tuple[CardsError, int]:
    """What to tell the keeper, and the status."""
    if not isinstance(error, StoreError):
        return error, 422
    logger.error("%s", error)
    return PadError("The server had trouble saving that. Try again in a moment."), 503


async def _store(app: AppState, visitor: Visitor, pad: Pad, entry: Entry) -> None:
    if not app.quotas.pad_changes.spend(visitor.network):
        raise PadError("That is too fast. Wait a moment, and try again.")
    await pads.append(app.registry.store, pad, [entry])


@router.get("")
async def setup_page(request: Request, visitor: TheVisitor) -> Response:
    return page(visitor, site.setup_page("/score", request.query_params, purpose="pad"))


@router.post("")
async def new_pad(form: TheForm, visitor: TheVisitor, app: TheApp) -> Response:
    blank = Pad(new_code())
    try:
        entries: list[Entry] = [pad_form.read_setup(blank, form), log.Held(key=visitor.key)]
    except CardsError as error:
        return page(visitor, site.setup_page("/score", form, error=error, purpose="pad"), 422)
    app.count_new_table(visitor)
    await pads.append(app.registry.store, blank, entries)
    return onward(visitor, f"/score/{blank.code}")


@router.get("/{code}")
async def show(request: Request, pad: ThePad, visitor: TheVisitor, app: TheApp) -> Response:
    if pad.key != visitor.key:
        return onward(visitor, f"/score/{pad.code}/follow")
    return await _keepers_page(app, visitor, pad, request.query_params)


@router.get("/{code}/follow")
async def follow(code: str, app: TheApp, seen: str = "") -> Response:
    """With `seen`, there is a page only if the pad has changed since that version."""
    if seen and seen == str(await pads.version_of(app.registry.store, code.lower())):
        return Response(status_code=204)
    pad = await _pad(code, app)
    return HTMLResponse(await asyncio.to_thread(pad_page, pad, None, is_keeper=False, form={}))


@router.get("/{code}/sheet.csv")
async def spreadsheet(pad: ThePad) -> Response:
    download = f'attachment; filename="{pad.rules.game}-{pad.code[:4]}.csv"'
    text = await asyncio.to_thread(lambda: as_csv(pad.ledger))
    return Response(text, media_type="text/csv", headers={"Content-Disposition": download})


@router.get("/{code}/hand/{hand}")
async def correction(
    hand: str, request: Request, pad: OwnPad, visitor: TheVisitor, app: TheApp
) -> Response:
    number = pad_form.written_hand(pad, hand)
    if number is None:
        return onward(visitor, f"/score/{pad.code}")
    form = pad_form.result_form(pad.results[number - 1]) | dict(request.query_params)
    return await _keepers_page(app, visitor, pad, form, correcting=number)


@router.post("/{code}")
async def change(form: TheForm, pad: OwnPad, visitor: TheVisitor, app: TheApp) -> Response:
    if form.get("version") != str(pad.version):
        return await _stale(app, visitor, pad, form)
    try:
        entry = pad_form.read_entry(pad, form)
        await asyncio.to_thread(commands.check, pad, entry)
        await _store(app, visitor, pad, entry)
    except StaleError:
        return await _stale(app, visitor, await _own_pad(await _pad(pad.code, app), visitor), form)
    except CardsError as error:
        writing = form.get("do") == "write"
        correcting = pad_form.written_hand(pad, form.get("hand", "")) if writing else None
        refusal, status = _refusal(error)
        return await _keepers_page(
            app, visitor, pad, form, correcting=correcting, error=str(refusal), status=status
        )
    return onward(visitor, f"/score/{pad.code}")


async def _stale(app: AppState, visitor: Visitor, pad: Pad, form: Form) -> Response:
    """A form from an earlier version is a double tap, which has been done, or from an old page."""
    if pad_form.is_repeat(pad, form):
        return onward(visitor, f"/score/{pad.code}")
    return await _keepers_page(app, visitor, pad, {}, error=_STALE, status=409)


@router.get("/{code}/setup")
async def change_setup_page(pad: OwnPad, visitor: TheVisitor) -> Response:
    action = f"/score/{pad.code}/setup"
    return page(visitor, site.setup_page(action, pad_form.setup_form(pad), purpose="old pad"))


@router.post("/{code}/setup")
async def change_setup(form: TheForm, pad: OwnPad, visitor: TheVisitor, app: TheApp) -> Response:
    try:
        await _store(app, visitor, pad, pad_form.read_setup(pad, form))
    except CardsError as error:
        action = f"/score/{pad.code}/setup"
        refusal, status = _refusal(error)
        html = site.setup_page(action, form, error=refusal, purpose="old pad")
        return page(visitor, html, status)
    return onward(visitor, f"/score/{pad.code}")


@router.post("/{code}/link")
async def make_link(_: TheForm, pad: OwnPad, visitor: TheVisitor, app: TheApp) -> Response:
    secret = new_token()
    try:
        await _store(app, visitor, pad, log.Held(key=pad.key, link=key_of(secret)))
    except (PadError, StaleError) as error:
        return await _keepers_page(app, visitor, pad, {}, error=str(error), status=422)
    path = f"/score/{pad.code}/move#{secret}"
    invite = app.invite_to(path, visitor)
    return page(visitor, site.render("pad_link.html", code=pad.code, path=path, invite=invite))


@router.get("/{code}/move")
async def move_page(pad: ThePad, visitor: TheVisitor) -> Response:
    return page(visitor, site.move_page(f"/score/{pad.code}"))


@router.post("/{code}/move")
async def take_over(form: TheForm, pad: ThePad, visitor: TheVisitor, app: TheApp) -> Response:
    try:
        await _store(
            app, visitor, pad, commands.take_over(pad, visitor.key, form.get("secret", ""))
        )
    except (PadError, StaleError) as error:
        return page(visitor, site.move_page(f"/score/{pad.code}", str(error)), 422)
    return onward(visitor, f"/score/{pad.code}")
