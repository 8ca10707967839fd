"""Where the owner's link leads."""

from fastapi import APIRouter, Request, Response

from cajun_cards.server.computer import TheComputer
from cajun_cards.server.owner_secret import ENTRANCE
from cajun_cards.server.visitors import visitor_of
from cajun_cards.site.common.dependencies import TheForm, TheVisitor, onward, page
from cajun_cards.site.common.errors import PageError
from cajun_cards.site.common.rendering import render

router = APIRouter()


@router.get(ENTRANCE)
async def entrance(visitor: TheVisitor) -> Response:
    return page(visitor, render("owner/entrance.html"))


@router.post(ENTRANCE)
async def enter(request: Request, form: TheForm, computer: TheComputer) -> Response:
    visitor = visitor_of(request, computer.config, form.get("secret", ""))
    if not visitor.is_owner:
        raise PageError(
            403,
            "That link does not work here",
            "It works only on the computer that runs Cajun Cards, and only whole. Start Cajun "
            "Cards there again, or copy the link from its window.",
        )
    return onward(visitor, "/")
