"""Invite: the links to pass on, and the owner's switches for the ways in."""

import re
from typing import Annotated

from fastapi import APIRouter, Depends, Response
from fastapi.responses import JSONResponse

from cajun_cards.server.dependencies import AppState, TheApp, TheForm, TheOwner, TheVisitor, page
from cajun_cards.server.pages.rendering import render
from cajun_cards.server.security import PageError, Visitor
from cajun_cards.server.ways import Way
from cajun_cards.server.ways_in import installing
from cajun_cards.server.ways_in.invites import Invite
from cajun_cards.server.ways_in.tunnel import TERMS, WARNING

router = APIRouter(prefix="/invite")


def _no_such_link() -> PageError:
    return PageError(404, "There is no such invite", "Go back, and tap Invite again.")


async def _path(to: str = "/") -> str:
    if not re.fullmatch(r"/|(/[a-z0-9]{1,20}){1,3}", to):
        raise _no_such_link()
    return to


ThePath = Annotated[str, Depends(_path)]
"""What the links are to lead to."""


@router.get("")
async def invite_page(path: ThePath, visitor: TheVisitor) -> Response:
    """For where there is no table, such as a score pad."""
    return page(visitor, render("invite.html", path=path, back=path.removesuffix("/follow")))


@router.get("/ways")
async def ways(visitor: TheVisitor, app: TheApp) -> Response:
    return _described(visitor, app)


@router.post("/ways")
async def switch(form: TheForm, owner: TheOwner, app: TheApp) -> Response:
    way = next((one for one in Way if one == form.get("way")), None)
    if way is None or not app.ways.can_switch(way) or form.get("on") not in ("true", "false"):
        raise PageError(422, "That cannot be switched", "Go back, and tap Invite again.")
    await app.ways.switch(way, form["on"] == "true", may_fetch=form.get("fetch") == "true")
    return _described(owner, app)


@router.get("/qr")
async def qr_code(path: ThePath, visitor: TheVisitor, app: TheApp, at: str = "") -> Response:
    if not any(at in origins for origins in app.origins_for(visitor).values()):
        raise _no_such_link()
    drawing = Invite(at + path).qr
    return Response(drawing, media_type="image/svg+xml", headers={"Cache-Control": "private"})


def _described(visitor: Visitor, app: AppState) -> Response:
    """As `Invitation` in `static/table/ways-in.js`. A guest hears only of ways that are open."""
    origins = app.origins_for(visitor)
    described: dict[Way, dict[str, object]] = {
        way: {"state": "open", "origins": found} for way, found in origins.items()
    }
    if visitor.is_owner:
        described = {
            way: status._asdict() | {"switchable": app.ways.can_switch(way)}
            for way, status in app.ways.status.items()
        }
        described[Way.FAR] |= {
            "warning": WARNING,
            "terms": TERMS,
            "fetches": "" if installing.find() else installing.FETCH_NOTICE,
        }
    ways = [{"way": way, **details} for way, details in described.items()]
    answer = {"owner": visitor.is_owner, "ways": ways}
    return JSONResponse(answer, headers={"Cache-Control": "no-store"})
