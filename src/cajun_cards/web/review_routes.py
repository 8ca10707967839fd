"""Reviews and retries. They are given a record and never a table, so no live hand is in reach."""

from collections.abc import Callable, Mapping
from typing import Annotated, TypeVar

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import JSONResponse

from cajun_cards.errors import CardsError, RulesError, quoted
from cajun_cards.game import Game
from cajun_cards.records import loads
from cajun_cards.tables import retrying
from cajun_cards.tables.entries import Entry
from cajun_cards.web import site
from cajun_cards.web.analysts import BusyError
from cajun_cards.web.choices import Json
from cajun_cards.web.guards import PageError, Visitor, read_post
from cajun_cards.web.needs import Here, Premises, TheVisitor, onward, page

T = TypeVar("T")

router = APIRouter()


async def _form(request: Request, visitor: TheVisitor, here: Here) -> dict[str, str]:
    return await read_post(request, visitor, here.settings.limits.record_bytes)


WithRecord = Annotated[Mapping[str, str], Depends(_form)]


async def _analysed(
    here: Premises, visitor: Visitor, form: Mapping[str, str], work: Callable[[Game], T]
) -> T:
    if not here.quotas.reviews.spend(visitor.network):
        raise BusyError("That is a lot of reviews at once. Wait a moment.")
    return await here.analysts.reviews.run(lambda: work(loads(form.get("record", ""))))


def _number(form: Mapping[str, str], field: str) -> int:
    text = form.get(field, "")
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise RulesError(f"The {field} must be a number, not {quoted(text)}.")
    return int(text)


@router.get("/review")
async def review_page(visitor: TheVisitor) -> Response:
    return page(visitor, site.render("review.html"))


@router.post("/review")
async def review(form: WithRecord, visitor: TheVisitor, here: Here) -> Response:
    def work(game: Game) -> Json:
        from cajun_cards.web import coaching  # Numba is slow to load, so not on the event loop

        if "hand" in form:
            return coaching.hand_review(game, _number(form, "hand"))
        return coaching.summary(game)

    try:
        return JSONResponse(await _analysed(here, visitor, form, work))
    except CardsError as error:
        # The page waits and asks again if the coach is busy, which is no fault of the request.
        busy = isinstance(error, BusyError)
        return JSONResponse({"error": str(error), "busy": busy}, 202 if busy else 422)


@router.post("/review/retry")
async def retry(form: WithRecord, visitor: TheVisitor, here: Here) -> Response:
    def work(game: Game) -> list[Entry]:
        from cajun_cards.coach.retracing import rewound

        again = rewound(game, _number(form, "hand"), _number(form, "move"))
        return retrying.entries_for(again, visitor.key)

    try:
        entries = await _analysed(here, visitor, form, work)
    except CardsError as error:
        status = 503 if isinstance(error, BusyError) else 422
        raise PageError(status, "That cannot be tried again", str(error)) from None
    here.quotas.open_table(visitor.network)
    return onward(visitor, f"/t/{await here.hall.open_with(entries)}")
