"""The routes of the home page, and of the health check."""

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse

from cajun_cards.site.common.dependencies import TheApp, TheVisitor, page
from cajun_cards.site.home.views import home_page
from cajun_cards.site.rules.saved_games import TheSavedGames
from cajun_cards.storage.listing import pads_of, tables_of

router = APIRouter()


@router.get("/")
async def home(visitor: TheVisitor, app: TheApp, saved: TheSavedGames) -> Response:
    listed = await app.store.read(
        lambda one: tables_of(visitor.key, one) + pads_of(visitor.key, one)
    )
    html = home_page(
        listed,
        await saved.games(),
        is_owner=visitor.is_owner,
        has_owner=app.settings.has_owner,
        address_lasts=app.settings.address_lasts,
        guests_refused=visitor.is_owner and bool(app.guests.why_not_start()),
    )
    return page(visitor, html)


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def health(app: TheApp) -> Response:
    if not await app.store.health.is_well():
        return PlainTextResponse("The database is not taking writes.\n", 503)
    return PlainTextResponse("ok\n")
