"""Uvicorn's WebSocket protocol, with a way to send that needs no task.

This leans on names that Uvicorn does not promise, so `pyproject.toml` holds its minor version.
"""

from typing import Any, cast

from starlette.types import Scope
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.exceptions import InvalidState
from websockets.http11 import Request

from cajun_cards.site.host import SendNow

_EXTENSION = "cajun_cards.send_now"


def sender_of(scope: Scope) -> SendNow:
    send: SendNow = scope["extensions"][_EXTENSION]
    return send


class SocketProtocol(WebSocketsSansIOProtocol):
    """ASGI's `send` may wait, so with it every frame would have to wake a task of its own."""

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if hasattr(self, "scope"):  # a bad handshake has none
            cast("dict[str, Any]", self.scope["extensions"])[_EXTENSION] = self._send_now

    def _send_now(self, text: bytes) -> int:
        if self.disconnected or self.close_sent or self.transport.is_closing():
            return 0  # its reader is about to be told
        try:
            self.conn.send_text(text)
        except InvalidState:
            return 0
        self.transport.write(b"".join(self.conn.data_to_send()))
        return self.transport.get_write_buffer_size()

    def handle_ping(self) -> None:
        """Uvicorn would pile up pongs without end, for a client that pings and never reads."""
        if self.writable.is_set():
            super().handle_ping()
        else:
            self.transport.abort()
