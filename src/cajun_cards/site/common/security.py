"""What every request goes through: its origin, its size and the safety headers."""

import re

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cajun_cards.site.common.assets import BOOT_SOURCE
from cajun_cards.site.common.errors import PageError
from cajun_cards.site.host import Visitor
from cajun_cards.site.settings import Settings, origin_of

A_YEAR = 365 * 24 * 60 * 60

_POLICY = (
    f"default-src 'none'; script-src 'self' {BOOT_SOURCE}; style-src 'self'; img-src 'self'; "
    "manifest-src 'self'; form-action 'self'; base-uri 'none'; connect-src 'self'"
)
_NAMEABLE = re.compile(r"https?://[a-z0-9.-]+(:\d+)?")
"""The origins that a policy's grammar can name, which also keeps a `Host` from adding to it."""
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",  # a table's address is its invite
    "Cross-Origin-Resource-Policy": "same-origin",
}


class SafetyHeaders:
    """Middleware that adds the security headers to every response."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self.app, self._public_url = app, settings.public_url
        self._frames = "frame-ancestors 'self';" if settings.alone else "frame-ancestors 'none';"

    def _policy(self, scope: Scope) -> str:
        """The content security policy. It names the page's socket, which Safari 15 needs."""
        origins = dict.fromkeys((origin_asked_for(HTTPConnection(scope)), self._public_url or ""))
        sockets = (one.replace("http", "ws", 1) for one in origins if _NAMEABLE.fullmatch(one))
        return " ".join((self._frames, _POLICY, *sockets))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers["Content-Security-Policy"] = self._policy(scope)
                # Pages are checked on each use, so after an upgrade they name the new files.
                headers.setdefault("Cache-Control", "no-cache")
            await send(message)

        await self.app(scope, receive, send_with_headers if scope["type"] == "http" else send)


def origin_asked_for(connection: HTTPConnection) -> str:
    """The origin that a request's `Host` names, or nothing if that is malformed."""
    secure = connection.scope["scheme"] in ("https", "wss")
    try:
        return origin_of(f"{'https' if secure else 'http'}://{connection.headers.get('host', '')}")
    except ValueError:
        return ""


def require_our_page(visitor: Visitor) -> None:
    if not visitor.from_our_page:
        raise PageError(
            403,
            "That came from another site",
            "Open this site's own page and try again. If you run it behind a proxy or a tunnel, "
            "start it with --public-url.",
        )


async def read_post(request: Request, visitor: Visitor, longest: int) -> bytes:
    """A form's body, if it came from one of our own pages and is of a sane size."""
    require_our_page(visitor)
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > longest:
            raise PageError(
                413, "That is too long", f"Go back and send less: the limit is {longest:,} bytes."
            )
    return bytes(body)
