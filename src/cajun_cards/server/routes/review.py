"""Reviews and retries. They are given a record and never a table, so no live hand is in reach."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import JSONResponse

from cajun_cards.engine.errors import CardsError
from cajun_cards.server import review_requests
from cajun_cards.server.coach_pool import BusyError
from cajun_cards.server.dependencies import AppState, TheApp, TheVisitor, onward, page
from cajun_cards.server.pages import site
from cajun_cards.server.record_cache import ForgottenError
from cajun_cards.server.security import PageError, Visitor, read_post

router = APIRouter()


async def _body(request: Request, visitor: TheVisitor, app: TheApp) -> bytes:
    return await read_post(request, visitor, app.settings.limits.record_bytes)


WithRecord = Annotated[bytes, Depends(_body)]
"""A form that is still encoded, since decoding a long one is work for the worker."""


def _spend_review(app: AppState, visitor: Visitor) -> None:
    if not app.quotas.reviews.spend(visitor.network):
        raise BusyError("That is a lot of reviews at once. Wait a moment.")


@router.get("/review")
async def review_page(visitor: TheVisitor) -> Response:
    return page(visitor, site.render("review.html"))


@router.post("/review")
async def review(body: WithRecord, visitor: TheVisitor, app: TheApp) -> Response:
    try:
        _spend_review(app, visitor)
        answer = await app.coach_pool.reviews.run(review_requests.review, body)
    except ForgottenError as error:
        return JSONResponse({"error": str(error), "resend": True}, 202)
    except CardsError as error:
        # The page waits and asks again if the coach is busy, which is no fault of the request.
        busy = isinstance(error, BusyError)
        return JSONResponse({"error": str(error), "busy": busy}, 202 if busy else 422)
    return Response(answer, media_type="application/json")


@router.post("/review/retry")
async def try_again(body: WithRecord, visitor: TheVisitor, app: TheApp) -> Response:
    try:
        _spend_review(app, visitor)
        entries = await app.coach_pool.reviews.run(review_requests.retry_log, body, visitor.key)
    except CardsError as error:
        status = 503 if isinstance(error, BusyError) else 422
        raise PageError(status, "That cannot be tried again", str(error)) from None
    app.count_new_table(visitor)
    return onward(visitor, f"/t/{await app.registry.open_with(entries)}")
