"""What an address leads to, for the browser that asks."""

import time
from functools import partial
from typing import Annotated

from fastapi import Depends, HTTPException, Request

from cajun_cards.site.common.alone import is_alone
from cajun_cards.site.common.dependencies import AppState, TheApp, ThePerson
from cajun_cards.site.common.errors import PageError, damaged
from cajun_cards.site.table.room import Room
from cajun_cards.storage import old_codes
from cajun_cards.storage.loading import DamagedTableError, RecoverableState
from cajun_cards.table.access import why_kept_out
from cajun_cards.table.devices import Person
from cajun_cards.table.keys import is_code


def no_table() -> PageError:
    if is_alone():
        return PageError(404, "There is no table here", "This device does not have that game.")
    return PageError(
        404,
        "There is no table here",
        "The link may have been cut short, or replaced. Ask for it again, or start a table of "
        "your own.",
    )


def redirect_to(code: str, request: Request) -> HTTPException:
    """The same request, of another code. A proxy routes by code, so it may be another server's."""
    path = "/".join(["/t", code, *request.url.path.split("/")[3:]])
    location = f"{path}?{request.url.query}" if request.url.query else path
    return HTTPException(307, headers={"Location": location, "Cache-Control": "no-store"})


def private(code: str, refusal: str) -> PageError:
    way_back = ("I've played here before", f"/t/{code}/return")
    return PageError(403, "This table is private", refusal, way_back)


def require_code(code: str, request: Request) -> None:
    if code != code.lower() and is_code(code.lower()):
        raise redirect_to(code.lower(), request)
    if not is_code(code):
        raise no_table()


async def follow_new_link(code: str, request: Request, person: Person, app: AppState) -> None:
    """Send a member on from a code that their table no longer has."""
    if latest := await app.store.read(partial(old_codes.for_member, code, person)):
        raise redirect_to(latest, request)


async def find(
    code: str, request: Request, person: ThePerson, app: TheApp
) -> Room | RecoverableState | None:
    require_code(code, request)
    try:
        room = await app.registry.find(code)
    except DamagedTableError as error:
        return error.recoverable
    if room is None:
        await follow_new_link(code, request, person, app)
    return room


Found = Annotated[Room | RecoverableState | None, Depends(find)]
"""The table at an address, even for a browser that is kept out."""


async def _admitted(code: str, found: Found, person: ThePerson) -> Room | RecoverableState:
    if found is None:
        raise no_table()
    if not isinstance(found, Room):
        refusal = found.why_kept_out(person)
    elif person.waiting(found.table, time.time()):
        raise HTTPException(303, headers={"Location": f"/t/{code}/return"})
    else:
        refusal = why_kept_out(found.table, person.at(found.table).person)
        if found.table.date and (refusal or found.table.game is None):
            # Someone who was sent the link to another's try wants one of their own.
            raise HTTPException(303, headers={"Location": "/daily"})
    if refusal:
        raise private(code, refusal)
    return found


Admitted = Annotated[Room | RecoverableState, Depends(_admitted)]


async def _room(found: Admitted) -> Room:
    if isinstance(found, RecoverableState):
        raise damaged("table", f"/t/{found.code}/record.json" if found.game_ends else None)
    return found


TheRoom = Annotated[Room, Depends(_room)]
