"""The routes of a table's rules: reading, changing and saving them."""

from collections.abc import Mapping

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse

from cajun_cards.engine.errors import CardsError
from cajun_cards.site.common.dependencies import (
    TheApp,
    TheForm,
    ThePerson,
    TheVisitor,
    onward,
    page,
)
from cajun_cards.site.rules.form import form_switched
from cajun_cards.site.rules.routes import show_our_rules
from cajun_cards.site.rules.saved_games import SavedGames, TheSavedGames
from cajun_cards.site.rules.setup import setup_page
from cajun_cards.site.rules.views import rules_page
from cajun_cards.site.table.lookup import TheRoom
from cajun_cards.site.table.room import Room
from cajun_cards.storage.errors import StoreError
from cajun_cards.table.context import Context
from cajun_cards.table.keys import SECURE
from cajun_cards.table.protocol import ChangeRules, NameGame
from cajun_cards.table.seats import rules_in_force
from cajun_cards.text.rules_link import path_of

router = APIRouter()


@router.get("/t/{code}/rules")
async def table_rules(room: TheRoom) -> Response:
    table = room.table
    return HTMLResponse(
        rules_page(rules_in_force(table), back=f"/t/{table.code}", name=table.rules_name)
    )


@router.get("/t/{code}/setup")
async def table_setup(
    room: TheRoom, visitor: TheVisitor, saved: TheSavedGames, preset: str = ""
) -> Response:
    form = form_switched(room.table.named_game, preset)
    return page(visitor, await _setup_page(room, saved, form))


@router.post("/t/{code}/setup")
async def change_rules(
    room: TheRoom, form: TheForm, person: ThePerson, visitor: TheVisitor, saved: TheSavedGames
) -> Response:
    try:
        await room.ask(person.at(room.table).person, ChangeRules(*await saved.chosen_in(form)))
    except StoreError:
        raise
    except CardsError as error:
        return page(visitor, await _setup_page(room, saved, form, error), 422)
    return onward(visitor, f"/t/{room.table.code}")


async def _setup_page(
    room: Room, saved: SavedGames, form: Mapping[str, str], error: CardsError | None = None
) -> str:
    action, games = f"/t/{room.table.code}/setup", await saved.games()
    return setup_page(action, form, error=error, purpose="old table", saved=games)


@router.get("/t/{code}/our-rules")
async def our_table_rules(
    room: TheRoom, visitor: TheVisitor, app: TheApp, saved: TheSavedGames
) -> Response:
    table = room.table
    return await show_our_rules(table.named_game, visitor, app, saved, table=f"/t/{table.code}")


@router.post("/t/{code}/our-rules")
async def save_table_rules(
    room: TheRoom,
    form: TheForm,
    person: ThePerson,
    visitor: TheVisitor,
    app: TheApp,
    saved: TheSavedGames,
) -> Response:
    """Save a table's rules under a name, as anyone may. For the host, the table takes the name."""
    game, path = room.table.named_game, f"/t/{room.table.code}"
    key = person.at(room.table).person
    try:
        named = await saved.save_as(game, form)
        is_host = room.table.member_with(key) and Context(room.now, key, SECURE).is_host
        if is_host and not room.table.date:  # today's deal keeps its name
            await room.ask(key, NameGame(named))
        elif named != game:
            return onward(visitor, path_of(named))
    except StoreError:
        raise
    except CardsError as error:
        return await show_our_rules(game, visitor, app, saved, table=path, form=form, error=error)
    return onward(visitor, f"{path}/our-rules")
