"""The web application, put together."""

import asyncio
import logging
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import Depends, FastAPI, Request, Response
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from cajun_cards.server.dependencies import AppState, require_space
from cajun_cards.server.faults import FaultBarrier, log_loop_fault
from cajun_cards.server.host_check import HostCheck
from cajun_cards.server.pages import site
from cajun_cards.server.registry import Registry
from cajun_cards.server.request_head import RequestHead
from cajun_cards.server.routes import (
    book,
    invite,
    learn,
    memory,
    named_games,
    own_record,
    owner,
    owner_entrance,
    pad,
    practice,
    record,
    returns,
    review,
    shared_hand,
    table,
)
from cajun_cards.server.routes.lookup import damaged
from cajun_cards.server.security import PageError, SafetyHeaders
from cajun_cards.server.settings import Settings
from cajun_cards.storage.errors import DamagedError, StoreError
from cajun_cards.storage.logs import Store

logger = logging.getLogger(__name__)


def make_app(settings: Settings) -> FastAPI:
    """Open the database, which may raise a `StoreError`, and make the application over it."""
    app = FastAPI(lifespan=_lifespan, openapi_url=None, docs_url=None, redoc_url=None)
    app.state.app_state = AppState(settings, Registry(Store(settings.database), settings))
    # Some Windows machines register these as plain text, which browsers refuse to run.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    for part in (table, learn, named_games, pad, book, own_record, practice):
        app.include_router(part.router, dependencies=[Depends(require_space)])
    for part in (invite, memory, owner, owner_entrance, record, returns, review, shared_hand):
        app.include_router(part.router)
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    for kind in (PageError, HTTPException, StoreError, ClientDisconnect):
        app.add_exception_handler(kind, _error_page)
    app.add_middleware(FaultBarrier)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(HostCheck, settings.public_url)
    app.add_middleware(RequestHead)
    app.add_middleware(SafetyHeaders, settings)
    if settings.trusted_proxies:
        app.add_middleware(ProxyHeadersMiddleware, trusted_hosts=list(settings.trusted_proxies))
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    asyncio.get_running_loop().set_exception_handler(log_loop_fault)
    state: AppState = app.state.app_state
    chores = [asyncio.create_task(state.registry.tend())]
    if state.settings.has_owner:
        chores.append(asyncio.create_task(state.keep_awake.run()))
    try:
        yield
    finally:
        for chore in chores:
            chore.cancel()
        await state.close()


async def _error_page(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException) and error.status_code < 400:
        return Response(status_code=error.status_code, headers=error.headers)
    if isinstance(error, StoreError):
        logger.error("%s", error)
        trouble = PageError(503, "The server is having trouble", "Try again in a moment.")
        error = damaged(error.thing) if isinstance(error, DamagedError) else trouble
    if not isinstance(error, PageError):
        status = getattr(error, "status_code", 400)
        error = PageError(status, "There is nothing here", "Check the link, or start from home.")
    return HTMLResponse(site.message_page(error.title, error.text, error.offer), error.status)
