"""Whether the site is one person's own, with no server and nobody else to play with.

Templates have this as `is_alone()`, and scripts as `isAlone`, from `static/alone.js`.
"""

from contextvars import ContextVar

from starlette.types import ASGIApp, Receive, Scope, Send

_ALONE = ContextVar("alone", default=False)


def is_alone() -> bool:
    """Whether the site that is answering this request has `Settings.alone`."""
    return _ALONE.get()


class Alone:
    """Middleware under which `is_alone` is true."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        token = _ALONE.set(True)
        try:
            await self.app(scope, receive, send)
        finally:
            _ALONE.reset(token)
