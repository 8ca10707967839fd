"""Unexpected errors. Their words may quote a live deal, so only their place is logged."""

import asyncio
import logging
import traceback
from collections.abc import Mapping
from pathlib import Path

from starlette.responses import HTMLResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cajun_cards.server.pages import site

logger = logging.getLogger(__name__)


def _described(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)[-6:]
    places = [f"{'/'.join(Path(one.filename).parts[-2:])}:{one.lineno}" for one in frames]
    return f"{type(error).__name__} at {' > '.join(places) or 'an unknown place'}"


def log_loop_fault(_: asyncio.AbstractEventLoop, context: Mapping[str, object]) -> None:
    """In place of asyncio's own handler, which prints a callback's arguments as well."""
    error = context.get("exception")
    cause = _described(error) if isinstance(error, BaseException) else "it was left unfinished"
    logger.error("A task failed: %s", cause)


class FaultBarrier:
    """Keeps an error from Uvicorn, which would log all of it."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answered = scope["type"] != "http"

        async def noting(message: Message) -> None:
            nonlocal answered
            answered = True
            await send(message)

        try:
            await self.app(scope, receive, send if answered else noting)
        except Exception as error:  # noqa: BLE001 - none may pass
            logger.error("A request failed: %s", _described(error))
            if not answered:
                html = site.message_page("Something went wrong", "The fault is the server's.")
                await HTMLResponse(html, 500)(scope, receive, send)
