"""The routes of the files that pages load."""

from functools import cache
from hashlib import sha256
from mimetypes import MimeTypes
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response

from cajun_cards.site.common.card_art import sprite
from cajun_cards.site.common.rendering import PACKAGE

router = APIRouter()

_TYPES = MimeTypes()
"""Python's own, since some Windows machines register scripts as plain text."""


@cache
def _deck() -> tuple[str, str]:
    drawing = sprite()
    return drawing, f'"{sha256(drawing.encode()).hexdigest()[:16]}"'


@router.get("/cards.svg")
async def cards(request: Request) -> Response:
    drawing, tag = _deck()
    if tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers={"ETag": tag})
    return Response(drawing, media_type="image/svg+xml", headers={"ETag": tag})


@cache
def _files() -> dict[str, Path]:
    found = PACKAGE.glob("*/*/static/*.*")
    return {file.relative_to(PACKAGE).as_posix(): file for file in found}


@router.get("/static/{name:path}")
async def static(name: str, request: Request) -> Response:
    if name not in _files():
        raise HTTPException(404)
    content = _files()[name].read_bytes()
    tag = f'"{sha256(content).hexdigest()[:16]}"'
    if tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers={"ETag": tag})
    return Response(content, media_type=_TYPES.guess_type(name)[0], headers={"ETag": tag})
