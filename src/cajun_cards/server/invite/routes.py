"""Invite: the links to pass on, and the owner's switches for the ways in."""

import re
from typing import Annotated

from fastapi import APIRouter, Depends, Response

from cajun_cards.server.computer import Computer, TheComputer
from cajun_cards.server.ways_in import installing, tailscale
from cajun_cards.server.ways_in.cloudflared import CLOUDFLARE, TERMS
from cajun_cards.server.ways_in.tailscale import TAILSCALE
from cajun_cards.site.common.dependencies import (
    TheForm,
    TheOwner,
    TheVisitor,
    page,
    private_json,
)
from cajun_cards.site.common.errors import PageError
from cajun_cards.site.common.invites import Invite
from cajun_cards.site.common.rendering import render
from cajun_cards.site.host import Visitor, Way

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
    """Invite as a page of its own, for where there is no table, such as at a score pad."""
    return page(visitor, render("invite/invite.html", path=path, back=path.removesuffix("/follow")))


@router.get("/same-link")
async def same_link(path: ThePath, visitor: TheVisitor) -> Response:
    """The steps to a far-away link that never changes."""
    installed = visitor.is_owner and bool(tailscale.find())
    html = render(
        "invite/same_link.html",
        path=path,
        done=installed + (installed and await tailscale.is_signed_in()),
        warning=TAILSCALE.warning,
    )
    return page(visitor, html)


@router.get("/ways")
async def ways(visitor: TheVisitor, computer: TheComputer) -> Response:
    return await _described(visitor, computer)


@router.post("/ways")
async def switch(form: TheForm, owner: TheOwner, computer: TheComputer) -> Response:
    way = next((one for one in Way if one == form.get("way")), None)
    if way is None or not computer.ways.can_switch(way) or form.get("on") not in ("true", "false"):
        raise PageError(422, "That cannot be switched", "Go back, and tap Invite again.")
    on, funnel, may_fetch = (form.get(name) == "true" for name in ("on", "funnel", "fetch"))
    await computer.ways.switch(way, on, funnel=funnel, may_fetch=may_fetch)
    return await _described(owner, computer)


@router.get("/qr")
async def qr_code(
    path: ThePath, visitor: TheVisitor, computer: TheComputer, at: str = ""
) -> Response:
    if not any(at in origins for origins in computer.origins_for(visitor).values()):
        raise _no_such_link()
    drawing = Invite(at + path).qr
    return Response(drawing, media_type="image/svg+xml", headers={"Cache-Control": "private"})


async def _described(visitor: Visitor, computer: Computer) -> Response:
    """The ways in, as `Invitation` in `ways-in.js`. A guest hears only of open ones."""
    offers = await _offers(computer) if visitor.is_owner else []
    origins = computer.origins_for(visitor)
    described: dict[Way, dict[str, object]] = {
        way: {"state": "open", "origins": found} for way, found in origins.items()
    }
    if visitor.is_owner:
        described = {
            way: status._asdict() | {"switchable": computer.ways.can_switch(way)}
            for way, status in computer.ways.status.items()
        }
        described[Way.FAR]["offers"] = offers
    ways = [
        {"way": way, "lasts": computer.address_lasts(way), **details}
        for way, details in described.items()
    ]
    answer = {"owner": visitor.is_owner, "ways": ways}
    return private_json(answer)


async def _offers(computer: Computer) -> list[dict[str, object]]:
    """How a far-away link can be made, the best first. Tailscale is asked only while none is."""
    fetches = "" if installing.find() else installing.FETCH_NOTICE
    quick = {"lasts": False, "warning": CLOUDFLARE.warning, "terms": TERMS, "fetches": fetches}
    if computer.ways.status[Way.FAR].state in ("off", "stuck") and await tailscale.is_signed_in():
        return [{"lasts": True, "warning": TAILSCALE.warning}, quick]
    return [quick]
