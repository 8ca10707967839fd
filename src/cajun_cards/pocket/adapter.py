"""The browser's requests and sockets, as calls of the ASGI application."""

import asyncio
from collections.abc import Callable
from contextlib import AsyncExitStack
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from starlette.types import Message, Scope

from cajun_cards.pocket.device import routes
from cajun_cards.pocket.host import SEND_NOW, Device, Pocket
from cajun_cards.pocket.thinker import Buffer
from cajun_cards.site.app import make_app

Headers = list[tuple[str, str]]


class Answer(NamedTuple):
    """A whole response."""

    status: int
    headers: Headers
    body: bytes


class Adapter:
    """The running site, as `shell/site-worker.js` calls it."""

    def __init__(self, device: Device) -> None:
        self.host = Pocket(device)
        self._app = make_app(self.host)
        self._app.include_router(routes.router)
        self._running = AsyncExitStack()

    async def start(self) -> None:
        await self.host.run("write", lambda: None)  # so that no failed save can undo a migration
        await self._running.enter_async_context(self._app.router.lifespan_context(self._app))

    async def request(self, method: str, url: str, headers: Headers, body: Buffer) -> Answer:
        incoming, sent = asyncio.Queue[Message](), list[Message]()
        incoming.put_nowait({"type": "http.request", "body": body.to_bytes()})

        async def send(message: Message) -> None:
            sent.append(message)

        await self._app(_scope("http", url, headers) | {"method": method}, incoming.get, send)
        start, *parts = sent
        return Answer(
            start["status"],
            [(name.decode(), value.decode("latin-1")) for name, value in start["headers"]],
            b"".join(part.get("body", b"") for part in parts),
        )

    def connect(self, url: str, tell: Callable[..., None]) -> "Socket":
        """Open a socket. `tell` is given each message, and in the end a reason and a code."""
        socket = Socket(tell)
        scope = _scope("websocket", url, []) | {SEND_NOW: socket.send_now}
        socket.task = asyncio.ensure_future(self._app(scope, socket.incoming.get, socket.from_site))
        return socket


class Socket:
    """The site's end of a page's socket."""

    task: asyncio.Future[None]

    def __init__(self, tell: Callable[..., None]) -> None:
        self._tell = tell
        self.incoming = asyncio.Queue[Message]()
        self.incoming.put_nowait({"type": "websocket.connect"})

    def send(self, text: str) -> None:
        self.incoming.put_nowait({"type": "websocket.receive", "text": text})

    def close(self, code: int) -> None:
        self.incoming.put_nowait({"type": "websocket.disconnect", "code": code})

    def send_now(self, text: bytes) -> int:
        self._tell(text.decode())
        return 0

    async def from_site(self, message: Message) -> None:
        match message["type"]:
            case "websocket.send":
                self._tell(message["text"])
            case "websocket.close":
                self._tell(message.get("reason") or "", message["code"])


def _scope(kind: str, url: str, headers: Headers) -> dict[str, object]:
    parts = urlsplit(url)
    scope: Scope = {
        "type": kind,
        "asgi": {"version": "3.0", "spec_version": "2.4"},
        "scheme": parts.scheme,
        "path": unquote(parts.path),
        "query_string": parts.query.encode(),
        "headers": [
            (name.encode(), value.encode("latin-1"))
            for name, value in [("host", parts.netloc), *headers]
        ],
    }
    return dict(scope)
