"""A browser's own record. No address leads to anyone else's."""

import asyncio
from functools import partial

from fastapi import APIRouter, Request, Response

from cajun_cards.site.common.dependencies import TheApp, TheForm, TheVisitor, onward, page
from cajun_cards.site.common.errors import PageError
from cajun_cards.site.common.paging import page_number
from cajun_cards.site.common.rendering import move_page, render
from cajun_cards.site.people import recovery, views
from cajun_cards.site.people.history import TheRecord
from cajun_cards.storage import own_records
from cajun_cards.table.keys import key_of, new_token
from cajun_cards.table.people import SPENT_LINK
from cajun_cards.text.narration import counted

router = APIRouter(prefix="/me")


@router.get("")
async def show(request: Request, record: TheRecord, visitor: TheVisitor, app: TheApp) -> Response:
    found, number = await record.gather(), page_number(request.query_params.get("page", ""))
    draw = partial(views.record_page, found.games, found.graded, found.unread, number)
    return page(visitor, await app.compute(draw))


@router.post("/grade")
async def grade(_: TheForm, record: TheRecord, visitor: TheVisitor, app: TheApp) -> Response:
    found = await record.grade_some()
    return page(visitor, await app.compute(views.coach_part, found.games, found.graded))


@router.post("/remove")
async def remove(_: TheForm, visitor: TheVisitor, app: TheApp, record: TheRecord) -> Response:
    while (await record.gather()).unread:  # or games that were not yet read would come back
        pass
    await app.store.write(partial(own_records.remove, visitor.key))
    return onward(visitor, "/me")


@router.post("/link")
async def make_link(_: TheForm, visitor: TheVisitor, app: TheApp) -> Response:
    if not app.quotas.returns.spend(visitor.network):
        raise PageError(429, "That is a lot of links", "Wait a minute, and try again.")
    secret = new_token()
    await app.store.write(partial(own_records.set_link, visitor.key, key_of(secret)))
    path = f"/me/move#{secret}"
    html = render("people/record_link.html", path=path, invite=app.invite_to(path, visitor))
    return page(visitor, html)


@router.get("/move")
async def show_move(visitor: TheVisitor) -> Response:
    return page(visitor, move_page("/me"))


@router.post("/move")
async def move(form: TheForm, visitor: TheVisitor, app: TheApp) -> Response:
    spend = partial(own_records.spend_link, key_of(form.get("secret", "")))
    if (old_key := await app.store.write(spend)) is None:
        return page(visitor, move_page("/me", SPENT_LINK), 422)
    if old_key == visitor.key:
        return onward(visitor, "/me")
    moving = recovery.follow_link(app.registry, app.pads, old_key, visitor.key)
    if left := await asyncio.shield(moving):  # the link is spent, so it must not stop halfway
        text = (
            f"{counted(left, 'table')} stayed with the old device. If this one has joined the "
            "same table, choose Leave the table here, and make a new link there."
        )
        raise PageError(200, "Most of it is here", text, ("Open your record", "/me"))
    return onward(visitor, "/me")
