"""The link to the family's voice or video call. The server only keeps it, and never opens it."""

import re

from pydantic import AnyUrl, ValidationError

from cajun_cards.table import protocol as ask
from cajun_cards.table.context import Context
from cajun_cards.table.entries import Announced, CallPinned
from cajun_cards.table.errors import TableError
from cajun_cards.table.limits import LONGEST_LINK
from cajun_cards.table.names import cleaned
from cajun_cards.table.snapshot import Change

_SCHEME = re.compile(r"[a-z][a-z0-9+-]*:", re.IGNORECASE)
_NO_LINK = "That is not a link. Paste only the call's address, which starts with https://."


def pin(context: Context, request: ask.PinCall) -> Change:
    context.require_host()
    link, name = None if request.url is None else _checked(request.url), context.member.name
    url = None if link is None else str(link)
    if url == context.table.call:
        return Change()
    if link is None:
        return Change([CallPinned(url=None), Announced.of("unpinned_call", name)])
    return Change([CallPinned(url=url), Announced.of("pinned_call", name, link.host or "")])


def _checked(typed: str) -> AnyUrl:
    """A typed link, read as browsers read it, with a look-alike host name in plain ASCII."""
    text = cleaned(typed, "link", LONGEST_LINK)
    try:
        link = AnyUrl(text if _SCHEME.match(text) else f"https://{text}")
    except ValidationError:
        raise TableError(_NO_LINK) from None
    if " " in text:
        raise TableError(_NO_LINK)
    if link.scheme != "https":
        raise TableError("Only a link that starts with https:// can be pinned.")
    if link.username or link.password:
        raise TableError("A link with @ before its host name can hide where it leads.")
    if "." not in (link.host or "").strip("."):
        raise TableError(_NO_LINK)
    return link
