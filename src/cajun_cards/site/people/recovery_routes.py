"""Asking to come back in a new browser, and the server's owner's answer."""

from functools import partial

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from cajun_cards.engine.errors import CardsError, listed
from cajun_cards.site.common.dependencies import (
    AppState,
    TheApp,
    TheForm,
    TheOwner,
    TheVisitor,
    onward,
    page,
)
from cajun_cards.site.common.errors import PageError
from cajun_cards.site.common.rendering import render
from cajun_cards.site.host import Visitor
from cajun_cards.site.people import recovery
from cajun_cards.site.table.room import Room
from cajun_cards.storage.belongings import last_table_of
from cajun_cards.storage.errors import StoreError
from cajun_cards.table.errors import TableError
from cajun_cards.table.keys import is_code
from cajun_cards.table.limits import LONGEST_NAME
from cajun_cards.table.names import own_name
from cajun_cards.table.protocol import AskOwner
from cajun_cards.table.returns import NO_SUCH_NAME, refuse
from cajun_cards.table.snapshot import RecoveryRequest
from cajun_cards.text.narration import counted
from cajun_cards.text.rulebook import title_of

router = APIRouter()


@router.get("/return")
async def asking_page(visitor: TheVisitor, app: TheApp, table: str = "") -> Response:
    return _page(visitor, app, table)


@router.post("/return")
async def ask(form: TheForm, visitor: TheVisitor, app: TheApp) -> Response:
    """Ask to come back, at the form's table or else at the last where that name sat."""
    code, registry = form.get("table", ""), app.registry
    try:
        name = own_name(form.get("name", ""), taken=())
        if not app.quotas.returns.spend(visitor.network):
            raise TableError("That is too many tries. Wait a minute, and try again.")
        found: str | None = code
        if not code:
            found = await registry.store.read(partial(last_table_of, name, visitor.key))
        if not found or (room := await registry.find(found)) is None:
            raise TableError(NO_SUCH_NAME)
        await room.ask(visitor.key, AskOwner(name))
    except StoreError:
        raise
    except CardsError as error:
        return _page(visitor, app, code, error=str(error), status=422)
    return onward(visitor, f"/return/wait?table={code}" if code else "/return/wait")


@router.get("/return/wait")
async def waiting_page(visitor: TheVisitor, app: TheApp, table: str = "") -> Response:
    own = [pair for pair in recovery.requests(app.registry) if pair[1].new_key == visitor.key]
    if not own:
        async with app.registry.moving:  # so that the next page has all their games
            return onward(visitor, f"/t/{table}" if is_code(table) else "/")
    room, request = min(own, key=lambda pair: pair[1].refused)
    if request.refused:
        return _page(visitor, app, table, error="The server's owner said no.")
    await app.registry.find(room.table.code)  # so that it stays in memory, with the request
    response = _page(visitor, app, table, request=request)
    response.headers["Refresh"] = "2"
    return response


def _page(
    visitor: Visitor,
    app: AppState,
    code: str,
    *,
    request: RecoveryRequest | None = None,
    error: str = "",
    status: int = 200,
) -> Response:
    if not app.settings.has_owner:
        raise PageError(404, "There is nobody to ask", "Open your table's link, and ask there.")
    html = render(
        "people/recovery.html", table=code, request=request, error=error, longest=LONGEST_NAME
    )
    return page(visitor, html, status)


@router.get("/owner/returns")
async def questions(_: TheOwner, app: TheApp) -> Response:
    asked = [pair for pair in recovery.requests(app.registry) if not pair[1].refused]
    names = [request.old_key for _, request in asked]
    return JSONResponse(
        [_question(room, one, rivals=names.count(one.old_key) > 1) for room, one in asked],
        headers={"Cache-Control": "no-store"},
    )


def _question(room: Room, request: RecoveryRequest, *, rivals: bool) -> dict[str, str]:
    table, name = room.table, request.name
    others = [table.members[one].name for one in table.people if table.members[one].name != name]
    where = title_of(table.rules) + (f", with {listed(others)}" if others else "")
    care = (
        f"Another browser is asking too, so check that {name}'s screen shows {request.number}."
        if rivals
        else f"If it is really {name}, their screen shows the number {request.number}."
    )
    return {
        "table": table.code,
        "number": str(request.number),
        "question": f"Let {name} back in?",
        "advice": f"A new browser asks for {name}'s seat, cards and games ({where}). {care}",
    }


@router.post("/owner/returns")
async def answer(_: TheOwner, form: TheForm, app: TheApp) -> Response:
    try:
        room, request = recovery.find(app.registry, form.get("table", ""), form.get("number", ""))
        if form.get("agree") != "yes":
            await room.carry_out(partial(refuse, request=request))
            return JSONResponse({"said": ""})
        async with app.registry.moving:
            left = await recovery.let_back_in(app.registry, app.pads, room, request)
    except CardsError as error:
        return JSONResponse({"said": str(error)})
    trouble = f", but {counted(left, 'other game')} could not be moved" if left else ""
    return JSONResponse({"said": f"{request.name} is back{trouble}."})
