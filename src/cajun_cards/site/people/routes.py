"""A browser's own record. No address leads to anyone else's."""

import asyncio
from functools import partial

from fastapi import APIRouter, Request, Response

from cajun_cards.site.common.dependencies import TheApp, TheForm, TheVisitor, onward, page
from cajun_cards.site.common.errors import PageError
from cajun_cards.site.common.paging import A_PAGE, page_number
from cajun_cards.site.common.rendering import move_page, render
from cajun_cards.site.people import queries, recovery, views
from cajun_cards.site.people.history import TheHistory
from cajun_cards.table.keys import key_of, new_token
from cajun_cards.table.people import SPENT_LINK
from cajun_cards.text.narration import counted

router = APIRouter(prefix="/me")


@router.get("")
async def show(request: Request, history: TheHistory, visitor: TheVisitor, app: TheApp) -> Response:
    number = page_number(request.query_params.get("page", ""))
    record = await history.read(partial(queries.record_page, A_PAGE * (number - 1), A_PAGE))
    return page(visitor, await app.compute(views.record_page, record, history.unread, number))


@router.post("/grade")
async def grade(_: TheForm, history: TheHistory, visitor: TheVisitor, app: TheApp) -> Response:
    await history.grade_some()
    record = await history.read(partial(queries.record_page, 0, 0))
    return page(visitor, await app.compute(views.coach_part, record))


@router.post("/remove")
async def remove(_: TheForm, visitor: TheVisitor, app: TheApp, history: TheHistory) -> Response:
    while await history.read_books():  # or games that were not yet read would come back
        pass
    await app.store.write(partial(queries.remove, visitor.key))
    return onward(visitor, "/me")


@router.post("/link")
async def make_link(_: TheForm, visitor: TheVisitor, app: TheApp) -> Response:
    if not app.quotas.returns.spend(visitor.network):
        raise PageError(429, "That is a lot of links", "Wait a minute, and try again.")
    secret = new_token()
    await app.store.write(partial(queries.set_link, visitor.key, key_of(secret)))
    path = f"/me/move#{secret}"
    html = render("people/record_link.html", path=path, invite=app.invite_to(path, visitor))
    return page(visitor, html)


@router.get("/move")
async def show_move(visitor: TheVisitor) -> Response:
    return page(visitor, move_page("/me"))


@router.post("/move")
async def move(form: TheForm, visitor: TheVisitor, app: TheApp) -> Response:
    spend = partial(queries.spend_link, key_of(form.get("secret", "")))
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
