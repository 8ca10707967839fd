"""The routes of playing alone, at the one table of her own that a person has for each game."""

from functools import partial

from fastapi import APIRouter, Response

from cajun_cards.book.runs import level_to_offer, outcomes
from cajun_cards.book.totals import Tally
from cajun_cards.engine.errors import CardsError
from cajun_cards.games.registry import VARIANTS
from cajun_cards.site.common.dependencies import (
    AppState,
    TheApp,
    TheForm,
    ThePerson,
    TheVisitor,
    onward,
    page,
    private_json,
)
from cajun_cards.site.common.errors import PageError
from cajun_cards.site.common.forms import Form
from cajun_cards.site.rules.form import base_of, form_of_game, form_switched, with_players
from cajun_cards.site.rules.presets import no_game
from cajun_cards.site.rules.saved_games import SavedGames, TheSavedGames
from cajun_cards.site.rules.setup import setup_page
from cajun_cards.site.table.lookup import TheRoom
from cajun_cards.site.table.room import Room
from cajun_cards.storage import books
from cajun_cards.storage.errors import StoreError
from cajun_cards.storage.listing import own_tables_of
from cajun_cards.storage.loading import DamagedTableError
from cajun_cards.table import solo
from cajun_cards.table.devices import Person
from cajun_cards.table.keys import SECURE
from cajun_cards.table.names import NAMELESS
from cajun_cards.table.protocol import PlayAlone
from cajun_cards.table.state import Table
from cajun_cards.text.levels import MIDDLE_LEVEL

router = APIRouter()

_LATEST = 30
"""Games that are read for a run. The longest that it takes is 16 losses, among eight players."""
_SHOWN = 10


async def _own_room(person: Person, game: str, app: AppState) -> Room | None:
    """A damaged table is passed over, so that she can still play."""
    if (listed := (await app.store.read(partial(own_tables_of, person))).get(game)) is None:
        return None
    try:
        room = await app.registry.find(listed.path.removeprefix("/t/"))
    except DamagedTableError:
        return None
    return room if room is not None and room.table.own_level else None


def _as_it_is(table: Table) -> PlayAlone:
    (member,) = table.members.values()
    return PlayAlone(member.name, table.named_game, table.own_level)


async def _usual_answers(room: Room | None, person: Person, app: AppState) -> dict[str, str]:
    """Her level at a game, and her name: from its table or, failing that, another game's."""
    answers = {"level": room.table.own_level if room else MIDDLE_LEVEL}
    for game in VARIANTS:
        room = room or await _own_room(person, game, app)
    if room is not None and (name := _as_it_is(room.table).name) != NAMELESS:
        answers["name"] = name
    return answers


def _game_named(game: str) -> str:
    if game not in VARIANTS:
        raise no_game()
    return game


async def _form_page(
    form: Form, room: Room | None, saved: SavedGames, error: CardsError | None = None
) -> str:
    is_playing = room is not None and room.table.stage == "playing"
    games = await saved.games()
    return setup_page(
        "/play", form, error=error, purpose="solo", saved=games, is_playing=is_playing
    )


@router.get("/play/{game}")
async def ask(
    game: str,
    person: ThePerson,
    visitor: TheVisitor,
    app: TheApp,
    saved: TheSavedGames,
    preset: str = "",
    level: str = "",
) -> Response:
    """Her name, level and rules, as they stand. A link may suggest a `preset` and a `level`."""
    usual = next(iter(VARIANTS[_game_named(game)].presets))
    form = {"preset": preset or usual}
    if room := await _own_room(person, game, app):
        own = room.table.named_game
        if not preset:
            form = form_of_game(own)
        elif preset in VARIANTS[game].presets:
            form = form_switched(own, preset)
        form["players"] = str(own.rules.players)
    form |= await _usual_answers(room, person, app) | ({"level": level} if level else {})
    return page(visitor, await _form_page(form, room, saved))


@router.post("/play")
async def play(
    form: TheForm, person: ThePerson, visitor: TheVisitor, app: TheApp, saved: TheSavedGames
) -> Response:
    room = None
    try:
        room = await _own_room(person, base_of(form).rules.game, app)
        form = {"name": "", **await _usual_answers(room, person, app), **form}
        chosen = with_players(await saved.chosen_in(form), form)
        request = PlayAlone(form["name"], chosen, form["level"])
        if room:
            await room.ask(person.at(room.table).person, request)
            return onward(visitor, f"/t/{room.table.code}")
        entries = solo.opening(person.key, request, SECURE)
        app.count_new_table(visitor)
        return onward(visitor, f"/t/{await app.registry.open_with(entries)}")
    except StoreError:
        raise
    except CardsError as error:
        return page(visitor, await _form_page(form, room, saved, error), 422)


@router.post("/play/{game}")
async def play_again(
    game: str, _: TheForm, person: ThePerson, visitor: TheVisitor, app: TheApp
) -> Response:
    """Resume her game, or deal another like the last. Only a first game asks anything."""
    room = await _own_room(person, _game_named(game), app)
    if room is None:
        return onward(visitor, f"/play/{game}")
    try:
        await room.ask(person.at(room.table).person, _as_it_is(room.table))
    except StoreError:
        raise
    except CardsError as error:
        raise PageError(422, "The game could not start", str(error)) from error
    return onward(visitor, f"/t/{room.table.code}")


@router.get("/t/{code}/standing.json")
async def standing(room: TheRoom, app: TheApp) -> Response:
    """The founder's record in the table's book, and the level that her latest games suggest."""
    table, tally, latest = room.table, Tally(), []
    book = await app.books.current(table.code)
    if book is not None and table.host is not None:
        if totals := book.totals.by_game.get(table.rules.game):
            person = book.latest.known[table.host].person
            tally = totals.people.get(book.totals.aliases.get(person, person), tally)
        games = await app.books.read([table.code], partial(books.newest, table.code, 0, _LATEST))
        latest = outcomes(games, table.host)
    answer = tally.model_dump(include={"played", "won", "streak", "longest"}) | {
        "latest": [one.won for one in latest[:_SHOWN]][::-1],
        "offer": level_to_offer(latest, table.own_level),
    }
    return private_json(answer)
