"""Named games: a visitor's own, one that a link or a file brings, and a table's."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse, PlainTextResponse, RedirectResponse

from cajun_cards.engine.errors import CardsError, RulesError
from cajun_cards.games.registry import PRESETS
from cajun_cards.site.common.dependencies import (
    AppState,
    TheApp,
    TheForm,
    TheVisitor,
    download,
    onward,
    page,
)
from cajun_cards.site.common.errors import PageError
from cajun_cards.site.common.forms import Form
from cajun_cards.site.common.invites import CAVEATS, Invite
from cajun_cards.site.common.security import read_post
from cajun_cards.site.host import Visitor, Way
from cajun_cards.site.rules.form import GAME_NAME, clash_in, form_of_game, read_game
from cajun_cards.site.rules.presets import ThePreset
from cajun_cards.site.rules.saved_games import SavedGames, TheSavedGames
from cajun_cards.site.rules.setup import setup_page
from cajun_cards.site.rules.views import games_page, glossary_list, our_rules_page, rules_page
from cajun_cards.storage.errors import StoreError
from cajun_cards.text import rules_file
from cajun_cards.text.named_games import NamedGame, find
from cajun_cards.text.rules_link import PATH, path_of, read_link, read_query

router = APIRouter()


@router.get("/new/clash")
async def clash(request: Request) -> Response:
    """Say why a form's rules cannot go together. The form asks as it is filled in."""
    return JSONResponse(clash_in(request.query_params))


@router.get("/games")
async def own_games(visitor: TheVisitor, saved: TheSavedGames) -> Response:
    return page(visitor, games_page(await saved.games()))


@router.get("/games/edit")
async def editor(visitor: TheVisitor, saved: TheSavedGames, name: str = "") -> Response:
    """The form for a saved game, or for a new one if none has the name."""
    game = find(name, await saved.games())
    form = {} if game is None else form_of_game(game) | {GAME_NAME: game.name, "editing": game.name}
    return page(visitor, setup_page("/games/edit", form, purpose="game"))


@router.post("/games/edit")
async def edit(form: TheForm, visitor: TheVisitor, saved: TheSavedGames) -> Response:
    try:
        game = await saved.save_as(read_game(form), form)
    except StoreError:
        raise
    except CardsError as error:
        return page(visitor, setup_page("/games/edit", form, error=error, purpose="game"), 422)
    return onward(visitor, path_of(game))


@router.post("/games/delete")
async def delete(form: TheForm, visitor: TheVisitor, saved: TheSavedGames) -> Response:
    try:
        await saved.delete(form.get(GAME_NAME, ""))
    except StoreError:
        raise
    except CardsError as error:
        return page(visitor, games_page(await saved.games(), error=str(error)), 422)
    return onward(visitor, "/games")


@router.post("/games/link")
async def open_link(form: TheForm, visitor: TheVisitor, saved: TheSavedGames) -> Response:
    link = form.get("link", "")
    try:
        return onward(visitor, path_of(read_link(link)))
    except RulesError as error:
        return page(visitor, games_page(await saved.games(), link=link, error=str(error)), 422)


@router.post("/games/file")
async def open_file(request: Request, visitor: TheVisitor) -> Response:
    """Read an uploaded rules file, and answer with its game's path or with what is wrong."""
    try:
        data = await read_post(request, visitor, rules_file.LARGEST_FILE)
        return PlainTextResponse(path_of(rules_file.read_game(data, "That file")))
    except PageError as error:
        return PlainTextResponse(f"{error.title}. {error.text}", error.status)
    except RulesError as error:
        return PlainTextResponse(str(error), 422)


def _linked(request: Request) -> NamedGame:
    try:
        return read_query(request.url.query)
    except RulesError as error:
        raise PageError(422, "We can't read those rules", str(error)) from None


@router.get("/glossary")
async def glossary(request: Request) -> Response:
    """What `terms.js` shows for the rules in the query."""
    return HTMLResponse(glossary_list(_linked(request).rules))


@router.get("/games/file")
async def game_file(request: Request) -> Response:
    game = _linked(request)
    return download(rules_file.file_text(game), rules_file.file_name(game), "application/toml")


async def show_our_rules(
    game: NamedGame,
    visitor: Visitor,
    app: AppState,
    saved: SavedGames,
    *,
    table: str = "",
    form: Form | None = None,
    error: CardsError | None = None,
) -> Response:
    path = path_of(game)
    if app.settings.alone:  # the host's own page is one folder up, and opens what follows its #
        link = Invite(f"{visitor.origin}{app.settings.root.rpartition('/')[0]}/#{path}")
    else:
        only_here = Invite(visitor.origin + path, CAVEATS[Way.HERE])
        link = app.invite_to(path, visitor, to_keep=True) or only_here
    html = our_rules_page(game, await saved.games(), link, table=table, form=form, error=error)
    return page(visitor, html, 422 if error else 200)


@router.get(PATH)
async def shared(
    request: Request, visitor: TheVisitor, app: TheApp, saved: TheSavedGames
) -> Response:
    return await show_our_rules(_linked(request), visitor, app, saved)


@router.post(PATH)
async def save_shared(
    request: Request, form: TheForm, visitor: TheVisitor, app: TheApp, saved: TheSavedGames
) -> Response:
    game = _linked(request)
    try:
        return onward(visitor, path_of(await saved.save_as(game, form)))
    except StoreError:
        raise
    except CardsError as error:
        return await show_our_rules(game, visitor, app, saved, form=form, error=error)


@router.get("/rules")
async def any_rules() -> Response:
    return RedirectResponse(f"/rules/{next(iter(PRESETS))}")


@router.get("/rules/{preset}")
async def rules(preset: ThePreset) -> Response:
    return HTMLResponse(rules_page(PRESETS[preset].rules))
