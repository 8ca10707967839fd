"""A copy of what `memory.js` remembers, in cookies that only this route is sent.

After seven days without a visit Safari clears all that a script stored, but not a server's cookies.
"""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping
from contextlib import suppress
from itertools import islice

from fastapi import APIRouter, Request, Response

from cajun_cards.site.common.dependencies import TheForm, TheVisitor
from cajun_cards.site.common.errors import PageError
from cajun_cards.site.common.security import A_YEAR
from cajun_cards.site.host import Visitor

router = APIRouter()

PATH = "/memory"
_KEY = re.compile(r"cajun\.[a-z.-]{1,30}")
_LONGEST_COOKIE = 2000
"""A few of them must fit the 8 KB that a proxy allows a header."""
_LONGEST_TEXT = 8192
"""In bytes. A cookie of 40 can unpack to as many."""
_MOST_KEYS = 24
"""The pages use one for each preset's lesson, and a few more."""


@router.get(PATH)
async def recall(request: Request, visitor: TheVisitor) -> Response:
    """What the cookies hold, as a script, so that a page has it before its modules run."""
    kept = remembered(request.cookies)
    script = f"self.remembered = {json.dumps(kept)};\n"
    return _keeping(kept, visitor, Response(script, media_type="text/javascript"))


@router.post(PATH)
async def remember(form: TheForm, visitor: TheVisitor) -> Response:
    if len(form) > _MOST_KEYS or not all(map(_fits, form, form.values())):
        raise PageError(422, "That cannot be remembered", "It is too long, or is not ours.")
    return _keeping(form, visitor, Response(status_code=204))


def remembered(cookies: Mapping[str, str]) -> dict[str, str]:
    """The texts in the first few of our cookies, less any that are damaged."""
    kept = {}
    for key in islice(filter(_KEY.fullmatch, cookies), _MOST_KEYS):
        if len(cookies[key]) <= _LONGEST_COOKIE:
            with suppress(ValueError, zlib.error):
                kept[key] = _unpacked(cookies[key])
    return kept


def _fits(key: str, text: str) -> bool:
    short = len(text.encode()) <= _LONGEST_TEXT and len(_packed(text)) <= _LONGEST_COOKIE
    return short and _KEY.fullmatch(key) is not None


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
    unpacker = zlib.decompressobj()
    data = unpacker.decompress(urlsafe_b64decode(cookie + "=="), _LONGEST_TEXT + 1)
    if not unpacker.eof:
        raise ValueError("It is cut short, or too long.")
    return data.decode()
