"""Refuses a name that is not this server's, which stops DNS rebinding.

A page elsewhere can point its own name at this computer, and its `Origin` then matches its `Host`.
"""

from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from cajun_cards.server.ways import WAY_KEY, Way

_UNREGISTRABLE = (
    *(".localhost", ".local", ".localdomain", ".home.arpa"),
    *(".lan", ".home", ".internal", ".test"),
)


def is_home_name(host: str) -> bool:
    """Whether a `Host` is an address, or a name that no stranger can have in public DNS."""
    try:
        name = (urlsplit(f"//{host}").hostname or "").rstrip(".")
        return "." not in name or name.endswith(_UNREGISTRABLE) or bool(ip_address(name))
    except ValueError:
        return False


async def refuse_host(scope: Scope, receive: Receive, send: Send) -> None:
    words = (
        "Cajun Cards does not answer to this name. Use the link that Invite shows. If the name is "
        "your own, start the server with --public-url.\n"
    )
    refusal = PlainTextResponse(words, 421) if scope["type"] == "http" else WebSocketClose()
    await refusal(scope, receive, send)


class HostCheck:
    """For the home network's way in. The tunnel checks for its one name itself."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        passes = scope.get(WAY_KEY) is not Way.HOME or is_home_name(
            Headers(scope=scope).get("host", "")
        )
        await (self.app if passes else refuse_host)(scope, receive, send)
