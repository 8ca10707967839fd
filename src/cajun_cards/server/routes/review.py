"""Reviews and retries. They are given a record and never a table, so no live hand is in reach."""

from collections.abc import Callable, Mapping
from typing import Annotated, TypeVar

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import JSONResponse

from cajun_cards.engine.errors import CardsError, quoted
from cajun_cards.engine.game import Game
from cajun_cards.records import loads
from cajun_cards.server.coach_pool import BusyError
from cajun_cards.server.dependencies import AppState, TheApp, TheVisitor, onward, page
from cajun_cards.server.pages import site
from cajun_cards.server.pages.forms import whole_number
from cajun_cards.server.review_types import HandReview, Summary
from cajun_cards.server.security import PageError, Visitor, read_post
from cajun_cards.table import retry
from cajun_cards.table.entries import Entry

T = TypeVar("T")

router = APIRouter()


async def _form(request: Request, visitor: TheVisitor, app: TheApp) -> dict[str, str]:
    return await read_post(request, visitor, app.settings.limits.record_bytes)


WithRecord = Annotated[Mapping[str, str], Depends(_form)]


async def _analysed(
    app: AppState, visitor: Visitor, form: Mapping[str, str], work: Callable[[Game], T]
) -> T:
    if not app.quotas.reviews.spend(visitor.network):
        raise BusyError("That is a lot of reviews at once. Wait a moment.")
    return await app.coach_pool.reviews.run(lambda: work(loads(form.get("record", ""))))


def _number(form: Mapping[str, str], field: str) -> int:
    text = form.get(field, "")
    return whole_number(text, f"The {field} must be a number, not {quoted(text)}.")


@router.get("/review")
async def review_page(visitor: TheVisitor) -> Response:
    return page(visitor, site.render("review.html"))


@router.post("/review")
async def review(form: WithRecord, visitor: TheVisitor, app: TheApp) -> Response:
    def work(game: Game) -> HandReview | Summary:
        from cajun_cards.server import (
            review_frames,  # Numba is slow to load, so not on the event loop
        )

        if "hand" in form:
            return review_frames.hand_review(game, _number(form, "hand"))
        return review_frames.summary(game)

    try:
        return JSONResponse(await _analysed(app, visitor, form, work))
    except CardsError as error:
        # The page waits and asks again if the coach is busy, which is no fault of the request.
        busy = isinstance(error, BusyError)
        return JSONResponse({"error": str(error), "busy": busy}, 202 if busy else 422)


@router.post("/review/retry")
async def try_again(form: WithRecord, visitor: TheVisitor, app: TheApp) -> Response:
    def work(game: Game) -> list[Entry]:
        from cajun_cards.coach.replay import rewound

        again = rewound(game, _number(form, "hand"), _number(form, "move"))
        return retry.entries_for(again, visitor.key)

    try:
        entries = await _analysed(app, visitor, form, work)
    except CardsError as error:
        status = 503 if isinstance(error, BusyError) else 422
        raise PageError(status, "That cannot be tried again", str(error)) from None
    app.quotas.open_table(visitor.network)
    return onward(visitor, f"/t/{await app.registry.open_with(entries)}")
