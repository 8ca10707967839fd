"""The way in from far away: a Cloudflare quick tunnel, started again whenever it dies."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from pathlib import Path

import httpx
from starlette.datastructures import Headers
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from cajun_cards.server.host_check import refuse_host
from cajun_cards.server.listening import listen
from cajun_cards.server.settings import ServerError, Settings
from cajun_cards.server.ways import Report, Status
from cajun_cards.server.ways_in import cloudflared, installing
from cajun_cards.server.ways_in.listener import Listener
from cajun_cards.site.host import Way

WARNING = (
    "Anyone with the link can reach this site, and all that is played and said passes through "
    "Cloudflare. The link lasts while this computer stays on and Cajun Cards is running."
)
TERMS = "https://www.cloudflare.com/website-terms/"
"""What `cloudflared` says that a quick tunnel is subject to."""
NOT_INSTALLED = "cloudflared is not on this computer. Invite, at any table, can fetch it."
NEW_LINK = "The far-away link broke, and this is a new one. Send it to the family again."

_SETTING_UP = "Cloudflare is setting up the link. That takes about half a minute…"
_BROKE = "The far-away link broke. Getting a new one…"
_FILTER = "A filter on this network, such as parental controls, may be blocking trycloudflare.com."
_NO_LINK = f"No link from Cloudflare yet. Is this computer online? {_FILTER} Trying again."
_UNTRIED = f"This computer cannot open the link, though family elsewhere may. {_FILTER}"

_STEADY_SECONDS = 60
_LONGEST_PAUSE = 120  # Cloudflare turns away an address that asks for tunnels too often


class Tunnel:
    """A quick tunnel. It has its own listener, so that no header decides who came through it."""

    def __init__(self, app: ASGIApp, settings: Settings, report: Report) -> None:
        self._app, self._settings, self._report = app, settings, report
        self._intervals = settings.intervals
        self._origin: str | None = None
        self._has_opened = False

    async def keep_open(self, may_fetch: bool) -> None:
        program = await self._program(may_fetch)
        self._report(Status("opening", words="Asking Cloudflare for a link…"))
        pause = self._intervals.tunnel_restart
        listener = Listener(self._admit, self._settings, Way.FAR, listen("127.0.0.1", 0))
        try:
            while True:
                began = time.monotonic()
                async with cloudflared.run(program, listener.port) as run:
                    self._report(Status("trouble", words=await self._carry(run)))
                self._origin = None
                if time.monotonic() - began > _STEADY_SECONDS:
                    pause = self._intervals.tunnel_restart
                await asyncio.sleep(pause)
                pause = min(2 * pause, _LONGEST_PAUSE)
        finally:
            await listener.close()

    async def _program(self, may_fetch: bool) -> Path:
        program = installing.find()
        if program is None and not may_fetch:
            raise ServerError(NOT_INSTALLED)
        if program and not installing.is_stale(program):
            return program
        self._report(Status("opening", words="Fetching cloudflared from Cloudflare…"))
        if program is None:
            return await installing.fetch()
        with suppress(ServerError):  # the old one may well work
            await installing.fetch()
        return program

    async def _carry(self, run: cloudflared.Cloudflared) -> str:
        """See one run through to its end, and say what became of it."""
        if not (is_open := await self._first_works(run)):
            # Only the probe has come through, so this holds nobody's link.
            return _NO_LINK + (f" cloudflared said: {run.last_line}" if run.last_line else "")
        self._has_opened = True
        status, worked_at = is_open, time.monotonic()
        while run.running and time.monotonic() - worked_at < self._intervals.tunnel_patience:
            self._report(status)
            await asyncio.sleep(self._intervals.tunnel_check)
            if await run.origin():
                status, worked_at = is_open, time.monotonic()
            else:  # it reconnects by itself, under the same name
                status = Status("trouble", words="Cloudflare is out of reach. Reconnecting…")
        return _BROKE

    async def _first_works(self, run: cloudflared.Cloudflared) -> Status | None:
        """Wait until a request for the tunnel's name comes back to this server."""
        if not (origin := await self._connects(run)):
            return None
        self._origin, news = origin, NEW_LINK if self._has_opened else ""
        self._report(
            Status("trouble", words=_BROKE) if news else Status("opening", (), _SETTING_UP)
        )
        async for _ in self._checks(run, self._intervals.tunnel_new_name):
            pass  # nobody may look the name up yet
        async for waited in self._checks(run, self._intervals.tunnel_patience):
            works = await _probe(origin)
            if works:
                return Status("open", (origin,), news)
            # It may be only this computer that cannot find the name.
            if works is None and waited >= self._intervals.tunnel_unprobed and await run.origin():
                return Status("open", (origin,), f"{news} {_UNTRIED}".lstrip())
        return None

    async def _connects(self, run: cloudflared.Cloudflared) -> str | None:
        async for _ in self._checks(run, self._intervals.tunnel_patience):
            if origin := await run.origin():
                return origin
        return None

    async def _checks(self, run: cloudflared.Cloudflared, limit: float) -> AsyncIterator[float]:
        """The seconds waited so far, at each check until the limit or the end of the run."""
        began = time.monotonic()
        while run.running and (waited := time.monotonic() - began) < limit:
            yield waited
            await asyncio.sleep(self._intervals.tunnel_check)

    async def _admit(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Pass a request on as the visitor made it of Cloudflare."""
        headers = Headers(scope=scope)
        if f"https://{headers.get('host', '').lower()}" != self._origin:
            return await refuse_host(scope, receive, send)
        if scope["type"] == "http" and headers.get("x-forwarded-proto") == "http":
            target = scope["raw_path"] + b"?" * bool(scope["query_string"]) + scope["query_string"]
            onward = RedirectResponse(f"{self._origin}/{target.decode('latin-1').lstrip('/')}")
            return await onward(scope, receive, send)
        scope["scheme"] = "https" if scope["type"] == "http" else "wss"
        # Cloudflare sets this itself, whereas it only adds to a visitor's X-Forwarded-For.
        scope["client"] = (headers.get("cf-connecting-ip", "the tunnel"), 0)
        return await self._app(scope, receive, send)


async def _probe(origin: str) -> bool | None:
    """Whether a request gets through the tunnel. None says that there is no telling from here."""
    try:
        async with installing.https_client(5) as client:
            answer = await client.get(f"{origin}/healthz")
    except httpx.HTTPError:
        return None
    return answer.is_success or (False if answer.is_server_error else None)
