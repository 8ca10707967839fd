"""The web application, put together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import Depends, FastAPI
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from cajun_cards.site.ask import routes as ask
from cajun_cards.site.book import hand_routes, receive_routes, send_routes
from cajun_cards.site.book import routes as book
from cajun_cards.site.book.books import Books
from cajun_cards.site.common import assets, memory
from cajun_cards.site.common.alone import Alone
from cajun_cards.site.common.dependencies import AppState, require_space
from cajun_cards.site.common.errors import PageError
from cajun_cards.site.common.faults import FaultBarrier, error_page, log_loop_fault
from cajun_cards.site.common.guest_limits import GuestLimits
from cajun_cards.site.common.posted import MarkPosted
from cajun_cards.site.common.rate_limits import Quotas
from cajun_cards.site.common.security import SafetyHeaders
from cajun_cards.site.common.under_path import UnderPath
from cajun_cards.site.daily import routes as daily
from cajun_cards.site.daily.endings import Endings
from cajun_cards.site.home import routes as home
from cajun_cards.site.host import Host
from cajun_cards.site.lessons import routes as lessons
from cajun_cards.site.pad import routes as pad
from cajun_cards.site.pad.followers import Followers
from cajun_cards.site.people import answer_routes, device_routes, return_routes
from cajun_cards.site.people import routes as people
from cajun_cards.site.people.recognition import Recognition
from cajun_cards.site.practice import routes as practice
from cajun_cards.site.review import routes as review
from cajun_cards.site.rules import routes as rules
from cajun_cards.site.table import record_routes, rules_routes, solo_routes
from cajun_cards.site.table import routes as table
from cajun_cards.site.table.registry import Registry
from cajun_cards.storage.errors import StoreError
from cajun_cards.storage.pads import Pads
from cajun_cards.storage.store import Store


def make_app(host: Host) -> FastAPI:
    """The site as an ASGI application. The host may add routes and middleware of its own."""
    app = FastAPI(lifespan=_lifespan, openapi_url=None, docs_url=None, redoc_url=None)
    app.state.app_state = _state(host)
    files = send_routes if host.settings.alone else receive_routes
    company = () if host.settings.alone else (device_routes, return_routes, answer_routes)
    for part in (
        table,
        solo_routes,
        daily,
        rules_routes,
        lessons,
        rules,
        pad,
        book,
        files,
        people,
        practice,
    ):
        app.include_router(part.router, dependencies=[Depends(require_space)])
    for part in (home, assets, memory, record_routes, review, hand_routes, ask, *company):
        app.include_router(part.router)
    for kind in (PageError, HTTPException, StoreError, ClientDisconnect):
        app.add_exception_handler(kind, error_page)
    app.add_middleware(FaultBarrier)
    app.add_middleware(MarkPosted)
    app.add_middleware(SafetyHeaders, host.settings)
    if host.settings.alone:
        app.add_middleware(Alone)
    if host.settings.root:
        app.add_middleware(UnderPath, host.settings.root)
    return app


def _state(host: Host) -> AppState:
    settings, store = host.settings, Store(host.database, host)
    pads, registry = Pads(store), Registry(store, host)
    return AppState(
        host,
        settings,
        store,
        Quotas(settings.limits),
        GuestLimits(settings.limits, store.file),
        registry,
        pads,
        Followers(pads, settings, shared=store.shared),
        Books(store, pads, host),
        Recognition(store, registry),
        Endings(host),
    )


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    asyncio.get_running_loop().set_exception_handler(log_loop_fault)
    state: AppState = app.state.app_state
    tending = asyncio.create_task(state.registry.tend())
    try:
        yield
    finally:
        tending.cancel()
        state.followers.close()
        state.registry.close()
        await state.store.drained()
        state.books.close()
