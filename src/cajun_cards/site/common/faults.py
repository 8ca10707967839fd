"""What becomes of errors. An unexpected one may quote a live deal, so only its place is logged."""

import asyncio
import logging
from collections.abc import Mapping

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cajun_cards.site.common.errors import PageError, damaged, host_name
from cajun_cards.site.common.rendering import message_page
from cajun_cards.storage.errors import DamagedError, StoreError, place_of

logger = logging.getLogger(__name__)


def log_loop_fault(_: asyncio.AbstractEventLoop, context: Mapping[str, object]) -> None:
    """Log a task's failure. asyncio's own handler would print a callback's arguments too."""
    error = context.get("exception")
    cause = place_of(error) if isinstance(error, BaseException) else "it was left unfinished"
    logger.error("A task failed: %s", cause)


class FaultBarrier:
    """Middleware that keeps an error from the host, which would log all of it."""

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
            logger.error("A request failed: %s", place_of(error))
            if not answered:
                text = f"The fault is {host_name().lower()}'s."
                html = message_page("Something went wrong", text)
                await HTMLResponse(html, 500)(scope, receive, send)


async def error_page(request: Request, error: Exception) -> Response:
    """The friendly page for an error that a route expects."""
    if isinstance(error, HTTPException) and error.status_code < 400:
        return Response(status_code=error.status_code, headers=error.headers)
    if isinstance(error, StoreError):
        logger.error("%s", error)
        trouble = PageError(503, f"{host_name()} is having trouble", "Try again in a moment.")
        error = damaged(error.thing) if isinstance(error, DamagedError) else trouble
    if not isinstance(error, PageError):
        status = getattr(error, "status_code", 400)
        error = PageError(status, "There is nothing here", "Check the link, or start from home.")
    return HTMLResponse(message_page(error.title, error.text, error.offer), error.status)
