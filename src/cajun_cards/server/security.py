"""What every request goes through: its cookie, its origin, its size and the safety headers."""

import re

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cajun_cards.server.addresses import is_local, network_of
from cajun_cards.server.owner import OWNER_COOKIE, is_secret
from cajun_cards.server.settings import Settings, origin_of
from cajun_cards.server.ways import WAY_KEY, Way
from cajun_cards.table.keys import is_token, key_of, new_token

COOKIE = "cajun"
A_YEAR = 365 * 24 * 60 * 60

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; manifest-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'; connect-src 'self'"
)
_NAMEABLE = re.compile(r"https?://[a-z0-9.-]+(:\d+)?")
"""The origins that a policy's grammar can name, which also keeps a `Host` from adding to it."""
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",  # a table's address is its invite
    "Cross-Origin-Resource-Policy": "same-origin",
}


class PageError(Exception):
    """A request that gets a friendly page instead."""

    def __init__(
        self, status: int, title: str, text: str, offer: tuple[str, str] | None = None
    ) -> None:
        self.status, self.title, self.text = status, title, text
        self.offer = offer
        """A button's words, and its address."""


class SafetyHeaders:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self.app, self._public_url = app, settings.public_url

    def _policy(self, scope: Scope) -> str:
        """Safari 15 does not count a page's own WebSocket as 'self', so it is named."""
        origins = dict.fromkeys((_origin_of(HTTPConnection(scope)), self._public_url or ""))
        sockets = (one.replace("http", "ws", 1) for one in origins if _NAMEABLE.fullmatch(one))
        return " ".join((_POLICY, *sockets))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers["Content-Security-Policy"] = self._policy(scope)
                # Files are checked on each use, so an upgrade never mixes old scripts with new.
                headers.setdefault("Cache-Control", "no-cache")
            await send(message)

        await self.app(scope, receive, send_with_headers if scope["type"] == "http" else send)


class Visitor:
    """The browser behind a request. One without a token is given a new one."""

    def __init__(self, connection: HTTPConnection, settings: Settings) -> None:
        token = connection.cookies.get(COOKIE, "")
        self.known = is_token(token)
        self._token = token if self.known else new_token()
        self.key = key_of(self._token)
        self._connection = connection
        self._settings = settings
        self.way = _way_of(connection, settings)
        self.is_owner = False
        """Whether it is the browser of whoever runs the server, on that computer."""
        if claimed := connection.cookies.get(OWNER_COOKIE):
            self.prove_owner(claimed)

    def prove_owner(self, secret: str) -> bool:
        """Only on this computer, so that the secret has no reason to cross any network."""
        proved = self.way is Way.HERE and is_secret(secret, self._settings.owner_secret)
        self.is_owner |= proved
        return proved

    @property
    def origin(self) -> str:
        """The origin by which it reached this server."""
        return _origin_of(self._connection)

    @property
    def from_our_page(self) -> bool:
        claimed = self._connection.headers.get("origin")
        return bool(claimed) and claimed in (self._settings.public_url, self.origin)

    @property
    def network(self) -> str:
        client = self._connection.client
        return "" if client is None else network_of(client.host)

    @property
    def is_secure(self) -> bool:
        """Whether its browser is using HTTPS, perhaps to a proxy."""
        public = self._settings.public_url or ""
        behind_tls = public.startswith("https:") and self.origin not in self._settings.lan_urls
        return behind_tls or self.origin.startswith("https:")

    def remember(self, response: Response) -> Response:
        """Set the cookie for another year, on a page that is for this visitor alone."""
        secure = self.is_secure
        cookies = {COOKIE: self._token}
        if self.is_owner and self._settings.owner_secret:
            cookies[OWNER_COOKIE] = self._settings.owner_secret
        for name, value in cookies.items():
            response.set_cookie(name, value, A_YEAR, secure=secure, httponly=True, samesite="lax")
        response.headers["Cache-Control"] = "no-store"
        return response


def _origin_of(connection: HTTPConnection) -> str:
    secure = connection.scope["scheme"] in ("https", "wss")
    try:
        return origin_of(f"{'https' if secure else 'http'}://{connection.headers.get('host', '')}")
    except ValueError:
        return ""


def _way_of(connection: HTTPConnection, settings: Settings) -> Way:
    if settings.public_url:
        return Way.PUBLIC
    if marked := connection.scope.get(WAY_KEY):
        return Way(marked)
    client, server = connection.client, connection.scope.get("server") or ("",)
    here = client is not None and (is_local(client.host) or client.host == server[0])
    return Way.HERE if here else Way.HOME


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
