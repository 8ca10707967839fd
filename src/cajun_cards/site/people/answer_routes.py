"""The questions for someone who can say yes, and their answers."""

import time
from collections import Counter
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from cajun_cards.engine.errors import listed
from cajun_cards.site.common.dependencies import TheApp, TheForm, TheVisitor, private_json
from cajun_cards.site.people.return_routes import room_if_any
from cajun_cards.site.table.lookup import require_code
from cajun_cards.site.table.room import Room
from cajun_cards.table.devices import Person

router = APIRouter()


async def _asked_of(
    request: Request, visitor: TheVisitor, app: TheApp
) -> tuple[Person, Room | None]:
    """The visitor, with the requests that they may be shown, and the table that they are at."""
    if code := request.path_params.get("code", ""):
        require_code(code, request)
    person = await app.recognition.person(visitor, asked_at=code)
    return person, await room_if_any(request, person, app)


_AskedOf = Annotated[tuple[Person, Room | None], Depends(_asked_of)]


@router.get("/asking")
@router.get("/t/{code}/asking")
async def questions(asked_of: _AskedOf, app: TheApp) -> Response:
    person, room = asked_of
    asked = app.recognition.questions(person, room)
    own = {row.person for row in person.own}
    counts = Counter(one for row in asked for one in (f"as {row.person}", row.key))
    shown = [
        {
            "handle": row.handle,
            "who": f"You, on another device ({row.label})" if row.person in own else row.about,
            "own": row.person in own,
            "number": row.number,
            # Two browsers for one person, or two people for one browser, take a choice.
            "likely": counts[f"as {row.person}"] == counts[row.key] == 1,
        }
        for row in asked
    ]
    again = person.is_owner or person.may_be_asked(time.time(), at_table=room is not None)
    answer = {"questions": shown, "again": again, "note": _also_here(person, room) if room else ""}
    return private_json(answer)


def _also_here(person: Person, room: Room) -> str:
    key = person.at(room.table).person
    if all(one.key != key or one.device == person.device for one in room.clients):
        return ""
    return "You are at this table on another device too. If that is not you, see Your record."


@router.post("/asking")
@router.post("/t/{code}/asking")
async def answer(form: TheForm, asked_of: _AskedOf, app: TheApp) -> Response:
    person, room = asked_of
    yes, no = form.get("yes", "").split(), form.get("no", "").split()
    granted = await app.recognition.answer(person, room, yes, no)
    said = "They are no longer asking." if yes else ""
    if names := [*dict.fromkeys(row.name or "your other device" for row in granted)]:
        said = f"You let in {listed(names)}."
    return private_json({"said": said})
