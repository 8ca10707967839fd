"""One more listening socket for a running application, which can be closed by itself."""

import asyncio
import socket
from collections.abc import Iterator
from contextlib import contextmanager

import uvicorn
from starlette.types import ASGIApp, Receive, Scope, Send

from cajun_cards.server.listening import uvicorn_config
from cajun_cards.server.settings import Settings
from cajun_cards.server.ways import WAY_KEY
from cajun_cards.site.host import Way


class _SideServer(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Leave signals to the main server."""
        yield


class Listener:
    """Serves `app` on a socket, and marks each request with the way that it came."""

    def __init__(self, app: ASGIApp, settings: Settings, way: Way, sock: socket.socket) -> None:
        async def marking(scope: Scope, receive: Receive, send: Send) -> None:
            scope[WAY_KEY] = way
            await app(scope, receive, send)

        self.port: int = sock.getsockname()[1]
        self._server = _SideServer(uvicorn_config(marking, settings, lifespan=False))
        self._serving = asyncio.create_task(self._server.serve([sock]))

    async def close(self) -> None:
        """Stop listening, and drop every connection that came this way."""
        self._server.should_exit = True
        await asyncio.shield(self._serving)
