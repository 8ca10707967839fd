"""A copy of what `memory.js` remembers, in cookies that only this route is sent.

After seven days without a visit Safari clears all that a script stored, but not a server's cookies.
"""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping
from contextlib import suppress

from fastapi import APIRouter, Request, Response

from cajun_cards.server.dependencies import TheForm, TheVisitor
from cajun_cards.server.security import A_YEAR, PageError, Visitor

router = APIRouter()

PATH = "/memory"
_KEY = re.compile(r"cajun\.[a-z.-]{1,30}")
_LONGEST_COOKIE = 2000
"""A few of them must fit the 8 KB that a proxy allows a header."""
_LONGEST_TEXT = 8192


@router.get(PATH)
async def recall(request: Request, visitor: TheVisitor) -> Response:
    """As a script, so that a page has it before its modules run."""
    kept = {}
    for key, cookie in request.cookies.items():
        if _KEY.fullmatch(key) and len(cookie) <= _LONGEST_COOKIE:
            with suppress(ValueError, zlib.error):
                kept[key] = _unpacked(cookie)
    script = f"self.remembered = {json.dumps(kept)};\n"
    return _keeping(kept, visitor, Response(script, media_type="text/javascript"))


@router.post(PATH)
async def remember(form: TheForm, visitor: TheVisitor) -> Response:
    for key, text in form.items():
        if not _KEY.fullmatch(key) or len(_packed(text)) > _LONGEST_COOKIE:
            raise PageError(422, "That cannot be remembered", "It is too long, or is not ours.")
    return _keeping(form, visitor, Response(status_code=204))


def _keeping(texts: Mapping[str, str], visitor: Visitor, response: Response) -> Response:
    for key, text in texts.items():
        response.set_cookie(
            key, _packed(text), A_YEAR, path=PATH, secure=visitor.is_secure, httponly=True
        )
    response.headers["Cache-Control"] = "no-store"
    return response


def _packed(text: str) -> str:
    return urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")


def _unpacked(cookie: str) -> str:
    packed = urlsafe_b64decode(cookie + "==")
    return zlib.decompressobj().decompress(packed, _LONGEST_TEXT).decode()
