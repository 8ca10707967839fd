"""Where the owner's link leads."""

from fastapi import APIRouter, Response

from cajun_cards.server.dependencies import TheForm, TheVisitor, onward, page
from cajun_cards.server.owner import ENTRANCE
from cajun_cards.server.pages.rendering import render
from cajun_cards.server.security import PageError

router = APIRouter()


@router.get(ENTRANCE)
async def entrance(visitor: TheVisitor) -> Response:
    return page(visitor, render("owner_entrance.html"))


@router.post(ENTRANCE)
async def enter(form: TheForm, visitor: TheVisitor) -> Response:
    if not visitor.prove_owner(form.get("secret", "")) and not visitor.is_owner:
        raise PageError(
            403,
            "That link does not work here",
            "It works only on the computer that runs Cajun Cards, and only whole. Start Cajun "
            "Cards there again, or copy the link from its window.",
        )
    return onward(visitor, "/")
