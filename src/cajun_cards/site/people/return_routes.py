"""Saying who one is, in a browser that is not known, and waiting for a yes."""

import time
from collections.abc import Sequence
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from cajun_cards.site.common.dates import ago
from cajun_cards.site.common.dependencies import (
    AppState,
    TheApp,
    TheForm,
    ThePerson,
    TheVisitor,
    onward,
    page,
)
from cajun_cards.site.common.errors import damaged
from cajun_cards.site.common.forms import Form
from cajun_cards.site.common.rendering import render
from cajun_cards.site.host import Visitor
from cajun_cards.site.table import lookup
from cajun_cards.site.table.room import Room
from cajun_cards.storage import devices, roster
from cajun_cards.storage.roster import Someone
from cajun_cards.table.access import why_kept_out
from cajun_cards.table.devices import NOBODY, Person
from cajun_cards.table.errors import TableError
from cajun_cards.table.limits import LONGEST_NAME
from cajun_cards.table.names import is_namesake, own_name

router = APIRouter()

_MOST_NAMESAKES = 4


async def room_if_any(request: Request, person: ThePerson, app: TheApp) -> Room | None:
    """The table in the address, if there is one, even for a browser that it keeps out."""
    if (code := request.path_params.get("code")) is None:
        return None
    if (found := await lookup.find(code, request, person, app)) is None:
        raise lookup.no_table()
    if not isinstance(found, Room):
        raise damaged("table")
    return found


RoomIfAny = Annotated[Room | None, Depends(room_if_any)]


def _home(room: Room | None) -> str:
    return f"/t/{room.table.code}" if room else ""


def _may_see_names(person: Person, room: Room | None) -> bool:
    if room is None or person.is_owner:
        return person.is_owner
    return not why_kept_out(room.table, person.at(room.table).person)


async def _people(room: Room | None, app: AppState) -> list[Someone]:
    return await app.store.read(
        partial(roster.roster_of, room.table.code) if room else roster.everyone
    )


@router.get("/return")
@router.get("/t/{code}/return")
async def show(
    request: Request, room: RoomIfAny, person: ThePerson, visitor: TheVisitor, app: TheApp
) -> Response:
    now, table = time.time(), room.table if room else None
    if waiting := person.waiting(table, now):
        if doubted := [r for r in waiting if r.status == "doubted" and not r.is_open(now)]:
            await app.recognition.save([row._replace(asked=now) for row in doubted])
        html = render("people/waiting.html", request=waiting[0], home=_home(room), person=person)
        return page(visitor, html)
    has_asked = "asked" in request.query_params
    is_in = table is not None and table.member_with(person.at(table).person)
    if is_in or (has_asked and person.was_let_in):
        return onward(visitor, _home(room) or "/")
    error = "You were not let in. You can ask again." * has_asked
    return await _page(room, person, visitor, app, error)


async def _page(
    room: Room | None,
    person: Person,
    visitor: Visitor,
    app: AppState,
    error: str,
    status: int = 200,
) -> Response:
    people = await _people(room, app) if _may_see_names(person, room) else None
    html = render(
        "people/return.html",
        people=people and [one for one in people if one.key not in person.keys],
        home=_home(room),
        error=error,
        longest=LONGEST_NAME,
        ago=ago,
    )
    return page(visitor, html, status)


@router.post("/return")
@router.post("/t/{code}/return")
async def ask(
    form: TheForm, room: RoomIfAny, person: ThePerson, visitor: TheVisitor, app: TheApp
) -> Response:
    """Ask to be someone, in place of any earlier request, or with `cancel`, to be nobody."""
    given_up = {
        *person.with_status("asking"),
        *person.waiting(room.table if room else None, time.time()),
    }
    rows, path = {row[:3]: row.refused() for row in given_up}, f"{_home(room)}/return"
    if "cancel" in form:
        await app.recognition.save([*rows.values()])
        return onward(visitor, path)
    code = room.table.code if room else ""
    try:
        if not (person.is_owner or app.quotas.returns.spend(visitor.network)):
            raise TableError("That is too many tries. Wait a minute, and try again.")
        name, found = await _meant(form, room, person, app)
    except TableError as error:
        return await _page(room, person, visitor, app, str(error), 422)
    about = {one.key: _about(one) for one in found} or {NOBODY: ""}
    asked = person.asking(about, code, name, visitor.label, time.time())
    await app.recognition.save([*(rows | {row[:3]: row for row in asked}).values()])
    await app.store.write(partial(devices.forget_requests, code))
    if person.is_owner and "who" in form:
        owner = await app.recognition.person(visitor)
        await app.recognition.answer(owner, room, [row.handle for row in asked], ())
    return onward(visitor, f"{path}?asked")


async def _meant(
    form: Form, room: Room | None, person: Person, app: AppState
) -> tuple[str, Sequence[Someone]]:
    """The name that a form gives, and those whom it may stand for."""
    if room and (key := person.at(room.table).person) in room.table.guard.barred:
        raise TableError(why_kept_out(room.table, key))
    if "more" in form and (row := person.known_in_part()):
        found = await app.store.read(partial(roster.roster_of, row.code))
        found = [one for one in found if one.key == row.person]
    elif "who" in form and _may_see_names(person, room):
        found = [
            one for one in await _people(room, app) if f"{one.code}-{one.member}" == form["who"]
        ]
    else:
        name = own_name(form.get("name", ""), taken=())
        namesakes = [one for one in await _people(room, app) if is_namesake(name, one.name)]
        return name, namesakes[:_MOST_NAMESAKES]
    if not found:
        raise TableError("That person has left the table.")
    return found[0].name, found


def _about(one: Someone) -> str:
    return f"{one.name}, who last played at {one.place}, {ago(one.played_at)}"
