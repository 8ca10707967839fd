"""A first lesson, from the home page or from a table. Nothing of it is stored."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from fastapi.responses import HTMLResponse, JSONResponse

from cajun_cards.engine.errors import CardsError
from cajun_cards.games.presets import nearest_preset
from cajun_cards.games.registry import PRESETS
from cajun_cards.lessons.course import Course
from cajun_cards.lessons.scenes import scene
from cajun_cards.site.common.dependencies import (
    TheApp,
    TheVisitor,
    page,
)
from cajun_cards.site.lessons.views import end_page, learn_page, lesson_page
from cajun_cards.site.rules.presets import ThePreset
from cajun_cards.site.table.lookup import TheRoom
from cajun_cards.table.seats import rules_in_force
from cajun_cards.text.rules_link import read_query

router = APIRouter()


@router.get("/learn")
async def ways_to_learn() -> Response:
    return HTMLResponse(learn_page())


@router.get("/learn/{preset}")
async def lesson(preset: ThePreset, visitor: TheVisitor) -> Response:
    return page(visitor, lesson_page(preset, visitor))


@router.get("/learn/{preset}/scene")
async def lesson_scene(
    preset: ThePreset,
    app: TheApp,
    answer: Annotated[list[str], Query(default_factory=list)],
    table: str = "",
) -> Response:
    """Where these answers lead. The browser keeps them, and the rules of the learner's table."""
    try:
        rules, here = PRESETS[preset].rules, read_query(table).rules if table else None
        return JSONResponse(await app.compute(lambda: scene(Course(rules, answer, here))))
    except CardsError as error:
        return JSONResponse({"error": str(error)}, 422)


@router.get("/learn/{preset}/end")
async def lesson_end(preset: ThePreset, visitor: TheVisitor) -> Response:
    return page(visitor, end_page(preset))


@router.get("/t/{code}/learn")
async def table_lesson(room: TheRoom, visitor: TheVisitor) -> Response:
    rules, path = rules_in_force(room.table), f"/t/{room.table.code}"
    return page(visitor, lesson_page(nearest_preset(rules), visitor, path, rules))


@router.get("/t/{code}/learn/{preset}/end")
async def table_lesson_end(room: TheRoom, preset: ThePreset) -> Response:
    """The end of a table's lesson. It names its preset, since the table's game may have changed."""
    return HTMLResponse(end_page(preset, f"/t/{room.table.code}", rules_in_force(room.table)))
