"""The score pad's routes. Anyone with its link can read it; only its scorekeeper can write."""

import logging
from functools import partial
from typing import Annotated

import sqlalchemy as sa
from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import HTMLResponse
from starlette.websockets import WebSocket

from cajun_cards.engine.errors import CardsError
from cajun_cards.pad import commands, setup
from cajun_cards.pad.entries import Changed, Entry, ScorekeeperSet, Undone
from cajun_cards.pad.setup import WhoIsThisError
from cajun_cards.pad.sheet import csv_of
from cajun_cards.pad.standing import PadError
from cajun_cards.pad.state import Pad
from cajun_cards.site.common.dependencies import (
    AppState,
    TheApp,
    TheForm,
    ThePerson,
    TheVisitor,
    download,
    onward,
    page,
)
from cajun_cards.site.common.errors import PageError, damage_advice, host_name
from cajun_cards.site.common.forms import Form
from cajun_cards.site.common.rendering import move_page, render
from cajun_cards.site.host import Visitor
from cajun_cards.site.pad import entry_form, setup_form
from cajun_cards.site.pad.views import pad_page, sheet_page
from cajun_cards.site.rules.saved_games import SavedGames, TheSavedGames
from cajun_cards.site.rules.setup import Purpose, setup_page
from cajun_cards.site.table.socket import REFUSED, TRY_AGAIN, serve_page
from cajun_cards.storage.erasing import book_of
from cajun_cards.storage.errors import DamagedError, StoreError
from cajun_cards.storage.listing import Family, families_of, places_of
from cajun_cards.table.devices import Person
from cajun_cards.table.errors import StaleError
from cajun_cards.table.keys import key_of, new_code, new_token

logger = logging.getLogger(__name__)
router = APIRouter(prefix="/score")

_STALE = "The pad had changed since that page was opened, so nothing was done."
_STALE_SETUP = PadError(
    "The pad has changed since this page was opened, so nothing was saved. Check the names, and "
    "try again."
)
_SHORT_SHEET = 200
"""Lines. A longer sheet is counted against the quota for long records."""


class _TooFastError(PadError):
    """A change refused by the quota. The page keeps what was tapped, and sends it again."""


async def _pad(code: str, app: TheApp) -> Pad:
    pad = await app.pads.load(code.lower())
    if pad is None:
        raise PageError(404, "There is no score pad here", "The link may have been cut short.")
    if pad.damage:
        logger.error("%s", DamagedError("score pad", pad.code, pad.damage))
    return pad


ThePad = Annotated[Pad, Depends(_pad)]


async def _sound_pad(pad: ThePad) -> Pad:
    if pad.damage:
        text = f"Nothing more can be written on it. {damage_advice()}"
        offer = "See what is sound", f"/score/{pad.code}/follow"
        raise PageError(500, "This score pad is damaged", text, offer)
    return pad


SoundPad = Annotated[Pad, Depends(_sound_pad)]


def _someone_else() -> PageError:
    return PageError(403, "Someone else is keeping this score", "Only they can change the pad.")


async def _own_pad(pad: SoundPad, person: ThePerson) -> Pad:
    if not person.keeps(pad.code, pad.key):
        raise _someone_else()
    return pad


OwnPad = Annotated[Pad, Depends(_own_pad)]


async def _whole_pad(pad: ThePad, visitor: TheVisitor, app: TheApp) -> Pad:
    if len(pad.lines) > _SHORT_SHEET and not app.quotas.reviews.spend(visitor.network):
        raise PageError(429, "That is too fast", "Wait a moment, and try again.")
    return pad


WholePad = Annotated[Pad, Depends(_whole_pad)]


async def _scorekeepers_page(
    app: AppState,
    visitor: Visitor,
    pad: Pad,
    form: Form,
    *,
    correcting: int | None = None,
    error: str = "",
    status: int = 200,
    family: Family | None = None,
) -> Response:
    invite = app.invite_to(f"/score/{pad.code}/follow", visitor)
    draw = partial(
        pad_page,
        pad,
        invite,
        is_scorekeeper=True,
        correcting=correcting,
        way=visitor.way,
        address_lasts=app.host.address_lasts(visitor.way),
    )
    return page(visitor, await app.compute(draw, form=form, error=error, family=family), status)


def _refusal(error: CardsError) -> tuple[CardsError, int]:
    """What to tell the scorekeeper, and the status."""
    if not isinstance(error, StoreError):
        return error, 429 if isinstance(error, _TooFastError) else 422
    logger.error("%s", error)
    return PadError(f"{host_name()} had trouble saving that. Try again in a moment."), 503


def _pace(app: AppState, visitor: Visitor) -> None:
    if not app.quotas.pad_changes.spend(visitor.network):
        raise _TooFastError("That is too fast. Wait a moment, and try again.")


async def _store(app: AppState, pad: Pad, entry: Entry) -> None:
    app.followers.tell(pad.code, await app.pads.append(pad, [entry]))


async def _store_once(app: AppState, pad: Pad, entry: Changed | Undone | None, form: Form) -> None:
    if entry is not None:
        await _store(app, pad, entry.but(tap=entry_form.tap_of(form)))


async def _setup_page(
    action: str,
    form: Form,
    saved: SavedGames,
    purpose: Purpose,
    error: CardsError | None = None,
) -> str:
    return setup_page(action, form, error=error, purpose=purpose, saved=await saved.games())


@router.get("")
async def show_setup(request: Request, visitor: TheVisitor, saved: TheSavedGames) -> Response:
    return page(visitor, await _setup_page("/score", request.query_params, saved, "pad"))


@router.post("")
async def new_pad(
    form: TheForm, person: ThePerson, visitor: TheVisitor, app: TheApp, saved: TheSavedGames
) -> Response:
    blank = Pad(new_code())
    try:
        game = await saved.chosen_in(setup_form.with_length(form))
        first = setup.begin(blank, setup_form.read_setup(form, game))
    except CardsError as error:
        refusal, status = _refusal(error)
        return page(visitor, await _setup_page("/score", form, saved, "pad", refusal), status)
    app.count_new_table(visitor)
    await app.pads.append(blank, [first, ScorekeeperSet(key=person.key)])
    return onward(visitor, f"/score/{blank.code}")


@router.get("/{code}")
async def show(
    request: Request, pad: ThePad, person: ThePerson, visitor: TheVisitor, app: TheApp
) -> Response:
    if not (pad.damage or person.keeps(pad.code, pad.key)):
        return onward(visitor, f"/score/{pad.code}/follow")
    is_new = len(pad.lines) == 1 and not pad.damage
    family = await app.store.read(partial(_book_to_offer, pad, person)) if is_new else None
    return await _scorekeepers_page(app, visitor, pad, request.query_params, family=family)


def _book_to_offer(pad: Pad, person: Person, connection: sa.Connection) -> Family | None:
    for family in families_of(places_of(person), connection)[:1]:
        if (book := book_of(family.code, connection)) and pad.code not in book.pads:
            return family
    return None


@router.get("/{code}/follow")
async def follow(pad: ThePad, visitor: TheVisitor, app: TheApp, seen: str = "") -> Response:
    """A follower's page. With `seen`, there is one only if the pad is at another version."""
    if seen == str(pad.version) and not pad.damage:
        return Response(status_code=204)
    draw = partial(
        pad_page,
        pad,
        None,
        is_scorekeeper=False,
        form={},
        way=visitor.way,
        address_lasts=app.host.address_lasts(visitor.way),
    )
    return HTMLResponse(await app.compute(draw))


@router.websocket("/{code}/socket")
async def changes(socket: WebSocket, code: str, visitor: TheVisitor, app: TheApp) -> None:
    async def serve() -> tuple[int, str]:
        if (pad := await app.pads.load(code.lower())) is None:
            return REFUSED, "This score pad is no longer here."
        is_own = (await app.recognition.person(visitor)).keeps(pad.code, pad.key)
        await app.followers.serve(socket, pad.code, visitor.device, is_scorekeeper=is_own)
        return TRY_AGAIN, ""

    await serve_page(socket, visitor, serve)


@router.get("/{code}/sheet")
async def whole_sheet(
    pad: WholePad, person: ThePerson, visitor: TheVisitor, app: TheApp
) -> Response:
    is_own = person.keeps(pad.code, pad.key)
    return page(visitor, await app.compute(sheet_page, pad, is_scorekeeper=is_own))


@router.get("/{code}/sheet.csv")
async def spreadsheet(pad: WholePad, app: TheApp, game: str = "") -> Response:
    """The CSV of the game in hand or, with `game`, of the night's game of that number."""
    games = {str(one.number): one for one in pad.games} | {"": pad.now}
    if (one := games.get(game)) is None:
        raise PageError(404, "There is no such game on this pad", "Check the link.")
    name = f"{one.rules.game}-{pad.code[:4]}" + f"-{one.number}" * bool(pad.now.earlier)
    return download(await app.compute(csv_of, pad, one.number), f"{name}.csv", "text/csv")


def _correcting(pad: Pad, form: Form) -> int | None:
    try:
        at = entry_form.line_meant(pad, form)
    except CardsError:
        return None
    return at if at is not None and at <= len(pad.standings) else None


@router.get("/{code}/line/{number}")
async def correction(
    number: str, request: Request, pad: OwnPad, visitor: TheVisitor, app: TheApp
) -> Response:
    """The form that corrects a line, by its place."""
    if (at := _correcting(pad, {"line": number})) is None:
        return onward(visitor, f"/score/{pad.code}")
    query = dict(request.query_params)
    form = query if "missed" in query else entry_form.line_form(pad, at) | query
    return await _scorekeepers_page(app, visitor, pad, form, correcting=at)


@router.post("/{code}")
async def change(
    form: TheForm, pad: SoundPad, person: ThePerson, visitor: TheVisitor, app: TheApp
) -> Response:
    # This comes first, since a tap whose answer was lost may be sent again after a hand-over.
    if entry_form.tap_of(form) in pad.taps:
        return onward(visitor, f"/score/{pad.code}")
    await _own_pad(pad, person)
    if form.get("version") != str(pad.version):
        return await _stale(app, visitor, pad, form)
    try:
        _pace(app, visitor)
        await _store_once(app, pad, await app.compute(entry_form.read_entry, pad, form), form)
    except StaleError:
        return await _stale(app, visitor, await _again(app, pad), form)
    except CardsError as error:
        (refusal, status), at = _refusal(error), _correcting(pad, form)
        return await _scorekeepers_page(
            app, visitor, pad, form, correcting=at, error=str(refusal), status=status
        )
    return onward(visitor, f"/score/{pad.code}")


async def _again(app: AppState, pad: Pad) -> Pad:
    """One's own pad as it now stands, unless it has been handed over."""
    if (now := await _sound_pad(await _pad(pad.code, app))).key != pad.key:
        raise _someone_else()
    return now


async def _stale(app: AppState, visitor: Visitor, pad: Pad, form: Form) -> Response:
    """Answer a form from an earlier version: one that is done already, or from an old page."""
    if entry_form.tap_of(form) in pad.taps:
        return onward(visitor, f"/score/{pad.code}")
    same_chairs = form.get("seats") == " ".join(map(str, pad.now.seats)) and "line" not in form
    return await _scorekeepers_page(
        app, visitor, pad, form if same_chairs else {}, error=_STALE, status=409
    )


@router.get("/{code}/setup")
async def change_setup_page(pad: OwnPad, visitor: TheVisitor, saved: TheSavedGames) -> Response:
    action = f"/score/{pad.code}/setup"
    return page(visitor, await _setup_page(action, setup_form.change_form(pad), saved, "old pad"))


@router.get("/{code}/next")
async def next_game_page(pad: OwnPad, visitor: TheVisitor, saved: TheSavedGames) -> Response:
    action = f"/score/{pad.code}/next"
    return page(visitor, await _setup_page(action, setup_form.setup_form(pad), saved, "next pad"))


@router.post("/{code}/setup")
@router.post("/{code}/next")
async def change_setup(
    request: Request,
    form: TheForm,
    pad: OwnPad,
    visitor: TheVisitor,
    app: TheApp,
    saved: TheSavedGames,
) -> Response:
    action = request.url.path
    is_next = action.endswith("/next")
    purpose: Purpose = "next pad" if is_next else "old pad"
    try:
        if form.get("version") != str(pad.version):
            raise StaleError
        _pace(app, visitor)
        game = await saved.chosen_in(setup_form.with_length(form))
        read = setup_form.read_next_game if is_next else setup_form.read_change
        entry = await app.compute(read, pad, form, game)
        if entry is not None and form.get("past") and "confirmed" not in form:
            return page(visitor, setup_form.preview_page(action, pad, form, entry))
        await _store_once(app, pad, entry, form)
    except WhoIsThisError as question:
        return page(visitor, setup_form.who_is_this_page(action, pad, form, question))
    except StaleError:
        typed = {**form, "version": str((await _again(app, pad)).version)}
        return page(visitor, await _setup_page(action, typed, saved, purpose, _STALE_SETUP), 409)
    except CardsError as error:
        refusal, status = _refusal(error)
        html = await _setup_page(action, form, saved, purpose, refusal)
        return page(visitor, html, status)
    return onward(visitor, f"/score/{pad.code}")


@router.post("/{code}/link")
async def make_link(_: TheForm, pad: OwnPad, visitor: TheVisitor, app: TheApp) -> Response:
    secret = new_token()
    try:
        _pace(app, visitor)
        await _store(app, pad, ScorekeeperSet(key=pad.key, link=key_of(secret)))
    except (PadError, StaleError) as error:
        return await _scorekeepers_page(app, visitor, pad, {}, error=str(error), status=422)
    path = f"/score/{pad.code}/move#{secret}"
    invite = app.invite_to(path, visitor)
    return page(visitor, render("pad/link.html", code=pad.code, path=path, invite=invite))


@router.get("/{code}/move")
async def show_move(pad: ThePad, visitor: TheVisitor) -> Response:
    return page(visitor, move_page(f"/score/{pad.code}"))


@router.post("/{code}/move")
async def take_over(
    form: TheForm, pad: SoundPad, person: ThePerson, visitor: TheVisitor, app: TheApp
) -> Response:
    # A family's pad goes to who they are at its table, so that it is theirs next time.
    key = dict(person.pads).get(pad.code, person.key)
    try:
        entry = commands.take_over(pad, key, form.get("secret", ""))
        _pace(app, visitor)
        await _store(app, pad, entry)
    except (PadError, StaleError) as error:
        return page(visitor, move_page(f"/score/{pad.code}", str(error)), 422)
    return onward(visitor, f"/score/{pad.code}")
