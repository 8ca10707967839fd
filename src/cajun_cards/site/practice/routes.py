"""Practice: a player's own mistakes, and drills."""

import secrets
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar
from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response

from cajun_cards.book.hands import StoredHand
from cajun_cards.engine.errors import CardsError
from cajun_cards.practice.kinds import DRILLS
from cajun_cards.site.common.dependencies import AppState, TheApp, TheForm, TheVisitor, onward, page
from cajun_cards.site.common.errors import PageError, damaged
from cajun_cards.site.common.forms import Form, whole_number
from cajun_cards.site.common.game_order import GAMES_IN_ORDER
from cajun_cards.site.host import BusyError, Visitor
from cajun_cards.site.people import queries
from cajun_cards.site.people.history import TheHistory
from cajun_cards.site.people.queries import Mistake
from cajun_cards.site.practice import tasks, views
from cajun_cards.site.rules.saved_games import TheSavedGames
from cajun_cards.text.named_games import NamedGame
from cajun_cards.text.rules_link import read_query

if TYPE_CHECKING:
    from cajun_cards.coach.grades import Decision

T = TypeVar("T")

router = APIRouter(prefix="/practice")

_BACK = "Back to practice", "/practice"


async def _coach(work: Callable[[], T], visitor: Visitor, app: AppState) -> T:
    if not app.quotas.reviews.spend(visitor.network):
        raise BusyError("That is a lot at once. Wait a moment, and try again.")
    return await app.host.run("review", work)


@router.get("")
async def show(history: TheHistory, saved: TheSavedGames, visitor: TheVisitor) -> Response:
    """The practice page. Drills go by the rules last played, or else last saved, or the usual."""
    counts, played = await history.read(queries.practice_page)
    usual = (NamedGame(next(iter(one.presets.values())).rules) for one in GAMES_IN_ORDER)
    choices = [*usual, *reversed(await saved.games()), *map(read_query, played)]
    games = {game.rules.game: game for game in choices}
    return page(visitor, views.practice_page(counts, games.values()))


@router.post("/grade")
async def grade(_: TheForm, history: TheHistory, visitor: TheVisitor) -> Response:
    await history.grade_some()
    return page(visitor, views.mistakes_part(await history.read(queries.counts_of)))


def _position(mistake: Mistake) -> StoredHand:
    try:
        return StoredHand.model_validate_json(mistake.body)
    except ValueError:
        raise damaged("position") from None


def _asked(mistake: Mistake) -> views.Asked:
    which = {"token": mistake.token, "missed": str(mistake.missed_at)}
    position, path = _position(mistake), "/practice/mistake"
    return views.Asked(position, path, which, fields={}, is_own=True, faces=mistake.faces)


async def _named_in(form: Form, history: TheHistory) -> Mistake:
    if (found := await history.read(partial(queries.find_mistake, form.get("token", "")))) is None:
        raise PageError(
            404, "That position has gone", "Its hand is no longer in your record.", _BACK
        )
    return found


@router.get("/mistake")
async def mistake(
    request: Request, history: TheHistory, visitor: TheVisitor, app: TheApp
) -> Response:
    """Ask the next mistake or, given a token and a move, show what the coach makes of that."""
    form = request.query_params
    if "token" in form:
        return await _answer_page(_asked(await _named_in(form, history)), form, visitor, app)
    if (found := await history.read(queries.next_mistake)) is None:
        return onward(visitor, "/practice")
    return page(visitor, views.question_page(_asked(found)))


@router.post("/mistake")
async def answer_mistake(
    form: TheForm, history: TheHistory, visitor: TheVisitor, app: TheApp
) -> Response:
    found = await _named_in(form, history)
    asked = _asked(found)
    try:
        decision = await _judged(asked, form, visitor, app)
    except CardsError as error:
        return _asked_again(asked, error, visitor)
    # Only the first answer to each asking counts, since Back leads to the question again.
    if not found.solved and form.get("missed") == asked.which["missed"]:
        await app.store.write(partial(queries.answer, history.keys, found, not decision.is_blamed))
    answer = urlencode({"token": found.token, "move": ",".join(map(str, decision.moves))})
    return onward(visitor, f"{asked.path}?{answer}")


async def _judged(asked: views.Asked, form: Form, visitor: Visitor, app: AppState) -> "Decision":
    step = views.step_in(form, asked.position.last_view())
    work = partial(tasks.judge, asked.position.model_dump_json(), step)
    return await _coach(work, visitor, app)


def _asked_again(asked: views.Asked, error: CardsError, visitor: Visitor) -> Response:
    status = 503 if isinstance(error, BusyError) else 422
    return page(visitor, views.question_page(asked, str(error)), status)


async def _answer_page(asked: views.Asked, form: Form, visitor: Visitor, app: AppState) -> Response:
    try:
        return page(visitor, views.answer_page(asked, await _judged(asked, form, visitor, app)))
    except CardsError as error:
        return _asked_again(asked, error, visitor)


def _drill_in(form: Form) -> tuple[NamedGame, str, dict[str, str]]:
    """A drill's rules and kind, and the fields that ask for another."""
    try:
        game, kind = read_query(form.get("rules", "")), form.get("kind", "")
    except CardsError as error:
        raise PageError(422, "That drill cannot be dealt", str(error), _BACK) from None
    if kind not in DRILLS[game.rules.game]:
        raise PageError(404, "There is no such drill", "Choose one from the list.", _BACK)
    return game, kind, {"rules": form["rules"], "kind": kind}


async def _dealt(form: Form, visitor: Visitor, app: AppState) -> views.Asked:
    game, kind, another = _drill_in(form)
    try:
        seed = whole_number(form.get("seed", ""), "That link has been cut short.")
        position = await _coach(partial(tasks.drill, game, kind, seed), visitor, app)
    except CardsError as error:
        status = 503 if isinstance(error, BusyError) else 422
        raise PageError(status, "That drill cannot be dealt", str(error), _BACK) from None
    if position is None:
        raise PageError(404, "There is no such drill", "Choose one from the list.", _BACK)
    return views.Asked(position, "/practice/drill", another | {"seed": str(seed)}, another)


@router.get("/drill")
async def drill(request: Request, visitor: TheVisitor, app: TheApp) -> Response:
    """Ask a drill, or with a move, answer it. With no seed, find one that deals a clear choice."""
    form = request.query_params
    if "move" in form:
        return await _answer_page(await _dealt(form, visitor, app), form, visitor, app)
    if "seed" in form:
        return page(visitor, views.question_page(await _dealt(form, visitor, app)))
    game, kind, fields = _drill_in(form)
    try:
        work = partial(tasks.drill_seed, game, kind, secrets.randbelow(10**8))
        seed = await _coach(work, visitor, app)
    except BusyError as error:
        response = page(visitor, views.waiting_page(str(error)), 202)
        response.headers["Refresh"] = "2"
        return response
    if seed is None:
        text = (
            "By these rules, no deal had one clearly best choice. Try again, or try another drill."
        )
        raise PageError(404, "Nothing clear came up", text, _BACK)
    return onward(visitor, f"/practice/drill?{urlencode(fields | {'seed': seed})}")
