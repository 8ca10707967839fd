"""What routes ask FastAPI for, and the responses that they share."""

from collections.abc import Callable
from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from starlette.requests import HTTPConnection

from cajun_cards.server.books import Books
from cajun_cards.server.coach_pool import CoachPool
from cajun_cards.server.guest_limits import GuestLimits
from cajun_cards.server.keep_awake import KeepAwake
from cajun_cards.server.pad_followers import Followers
from cajun_cards.server.pages.forms import Form, read_fields
from cajun_cards.server.rate_limits import Quotas
from cajun_cards.server.registry import Registry
from cajun_cards.server.security import PageError, Visitor, read_post
from cajun_cards.server.settings import Settings
from cajun_cards.server.ways import Way
from cajun_cards.server.ways_in.invites import Invite, origins_for
from cajun_cards.server.ways_in.switches import WaysIn
from cajun_cards.storage.pads import Pads

_FULL = "This server is full"


class AppState:
    """All that one server's requests share."""

    def __init__(self, settings: Settings, registry: Registry) -> None:
        self.settings, self.registry = settings, registry
        self.quotas = Quotas(settings.limits)
        self.coach_pool = CoachPool(settings)
        self.pads = Pads(registry.store)
        self.books = Books(registry.store, self.pads, self.coach_pool.reviews)
        self.followers = Followers(self.pads, settings, shared=registry.store.shared)
        self.ways = WaysIn(settings)
        self.guests = GuestLimits(settings.limits, registry.store.file)
        self.keep_awake = KeepAwake(registry.store, settings.intervals)
        self.stop: Callable[[], None] = lambda: None
        """Asks the server to finish what it is doing, and exit."""

    def is_guest(self, visitor: Visitor) -> bool:
        """Whether the limits of a home server apply. A proxy of one's own makes it a hosted one."""
        hosted = bool(self.settings.trusted_proxies) and visitor.way is not Way.FAR
        return self.settings.has_owner and not (hosted or visitor.is_owner)

    def count_new_table(self, visitor: Visitor) -> None:
        """Or a pad. Past a limit, this raises the page that says so."""
        is_guest = self.is_guest(visitor)
        if is_guest and (refusal := self.guests.why_not_start()):
            raise PageError(429, _FULL, refusal)
        self.quotas.open_table(visitor.network)
        self.guests.tables_started += is_guest

    def origins_for(self, visitor: Visitor) -> dict[Way, list[str]]:
        return origins_for(visitor, self.ways, self.settings)

    def invite_to(self, path: str, visitor: Visitor) -> Invite | None:
        """The one link that is likeliest to suit the people near this visitor."""
        origins = next(iter(self.origins_for(visitor).values()), None)
        return Invite(origins[0] + path) if origins else None

    async def close(self) -> None:
        self.coach_pool.close()
        self.followers.close()
        await self.registry.close()


async def _app_state(connection: HTTPConnection) -> AppState:
    app_state: AppState = connection.app.state.app_state
    return app_state


TheApp = Annotated[AppState, Depends(_app_state)]


async def _visitor(connection: HTTPConnection, app: TheApp) -> Visitor:
    return Visitor(connection, app.settings)


TheVisitor = Annotated[Visitor, Depends(_visitor)]


async def _owner(visitor: TheVisitor) -> Visitor:
    if not visitor.is_owner:
        raise PageError(
            403,
            "That is for whoever runs this server",
            "If that is you, go to its computer and start Cajun Cards again, or open the link "
            "that its window shows.",
        )
    return visitor


TheOwner = Annotated[Visitor, Depends(_owner)]
"""The visitor, who is refused unless they own the server. A post needs `TheForm` as well."""


async def require_space(connection: HTTPConnection, visitor: TheVisitor, app: TheApp) -> None:
    """For routers whose posts store things."""
    posting = connection.scope.get("method") == "POST"
    if posting and app.is_guest(visitor) and (refusal := app.guests.why_not_store()):
        raise PageError(507, _FULL, refusal)


async def _form(request: Request, visitor: TheVisitor, app: TheApp) -> Form:
    return read_fields(await read_post(request, visitor, app.settings.limits.form_bytes))


TheForm = Annotated[Form, Depends(_form)]


def page(visitor: Visitor, html: str, status: int = 200) -> Response:
    return visitor.remember(HTMLResponse(html, status))


def onward(visitor: Visitor, path: str) -> Response:
    return visitor.remember(RedirectResponse(path, 303))
