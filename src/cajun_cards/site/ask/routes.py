"""Putting a question together, its link, and the verdict on it."""

from dataclasses import replace
from functools import partial
from urllib.parse import parse_qsl, urlencode

from fastapi import APIRouter, Request, Response

from cajun_cards.ask import link
from cajun_cards.ask.draft import Draft
from cajun_cards.ask.question import Position
from cajun_cards.engine.errors import CardsError
from cajun_cards.site.ask import tasks, views
from cajun_cards.site.common.dependencies import TheApp, TheVisitor, onward, page
from cajun_cards.site.common.errors import PageError
from cajun_cards.site.host import BusyError
from cajun_cards.site.rules.saved_games import TheSavedGames

router = APIRouter(prefix="/ask")


def _refused(error: CardsError) -> PageError:
    return PageError(422, "That cannot be asked", str(error), ("Ask a question", "/ask"))


@router.get("")
async def put_together(
    request: Request, saved: TheSavedGames, visitor: TheVisitor, app: TheApp
) -> Response:
    """Ask for the next thing that a question lacks or, when it lacks nothing, go to its link."""
    fields, pairs = request.query_params, parse_qsl(request.url.query, keep_blank_values=True)
    if "preset" not in fields:
        return page(visitor, views.start_page(await saved.games()))
    try:
        question = link.read_query(
            urlencode([one for one in pairs if one[0] not in views.STEERING])
        )
        drafts = {str(draft.about): draft for draft in Draft.each_for(question)}
    except CardsError as error:
        raise _refused(error) from None
    if (draft := drafts.get(fields.get("about", ""))) is None:
        return page(visitor, views.topics_page(question))
    app.host.is_ready("expert", question.game.rules.game)  # it loads while the cards are tapped
    places = {str(place): place for place in draft.places()}
    draft = replace(draft, place=places.get(fields.get("seat", ""))).hurried()
    step = "cards" if "change" in fields else draft.step
    if step != "done":
        return page(visitor, views.step_page(draft, step))
    try:
        draft.question.posed()
    except CardsError as error:
        return page(visitor, views.step_page(draft, step, str(error)), 422)
    return onward(visitor, link.path_of(draft.question))


def _position(number: str, request: Request) -> Position:
    try:
        return link.read(number, request.url.query).posed()
    except CardsError as error:
        raise _refused(error) from None


@router.get("/{number}")
async def show(number: str, request: Request, visitor: TheVisitor, app: TheApp) -> Response:
    """A question's page. Its script asks for the verdict, so a link's preview takes no search."""
    position = _position(number, request)
    invite = app.invite_to(link.path_of(position.question), visitor, to_keep=True)
    return page(visitor, views.question_page(position, invite))


@router.get("/{number}/verdict")
async def verdict(number: str, request: Request, visitor: TheVisitor, app: TheApp) -> Response:
    position = _position(number, request)
    try:
        if not app.quotas.reviews.spend(visitor.network):
            raise BusyError("That is a lot at once. The coach will answer in a moment.")
        rows = await app.host.run("hint", partial(tasks.rows, position.view, position.did))
    except BusyError as error:
        return page(visitor, views.waiting_part(str(error)), 202)
    return page(visitor, views.verdict_part(position, rows))
