"""What routes ask FastAPI for, and the responses that they share."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Annotated, ParamSpec, TypeVar

from fastapi import Depends, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse
from starlette.requests import HTTPConnection

from cajun_cards.site.common.errors import PageError
from cajun_cards.site.common.forms import Form, read_fields
from cajun_cards.site.common.guest_limits import GuestLimits
from cajun_cards.site.common.invites import CAVEATS, Invite
from cajun_cards.site.common.rate_limits import Quotas
from cajun_cards.site.common.security import A_YEAR, read_post
from cajun_cards.site.host import Host, Visitor
from cajun_cards.site.settings import Settings
from cajun_cards.storage.pads import Pads
from cajun_cards.storage.store import Store
from cajun_cards.table.devices import Person

if TYPE_CHECKING:
    from cajun_cards.site.book.books import Books
    from cajun_cards.site.daily.endings import Endings
    from cajun_cards.site.pad.followers import Followers
    from cajun_cards.site.people.recognition import Recognition
    from cajun_cards.site.table.registry import Registry

T = TypeVar("T")
P = ParamSpec("P")

_FULL = "This server is full"


@dataclass(frozen=True)
class AppState:
    """All that the site's requests share."""

    host: Host
    settings: Settings
    store: Store
    quotas: Quotas
    guests: GuestLimits
    registry: "Registry"
    pads: Pads
    followers: "Followers"
    books: "Books"
    recognition: "Recognition"
    endings: "Endings"

    def compute(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Awaitable[T]:
        """Do something, such as drawing a long page, that would hold up the event loop."""
        return self.host.run("compute", partial(work, *args, **kwargs))

    def count_new_table(self, visitor: Visitor) -> None:
        """Charge a new table or pad to the visitor's quotas, or raise the page that refuses it."""
        if visitor.is_guest and (refusal := self.guests.why_not_start()):
            raise PageError(429, _FULL, refusal)
        self.quotas.open_table(visitor.network)
        self.guests.tables_started += visitor.is_guest

    def invite_to(self, path: str, visitor: Visitor, *, to_keep: bool = False) -> Invite | None:
        """The link likeliest to suit those near this visitor or, if it is `to_keep`, to last."""
        origins = self.host.origins_for(visitor)
        if not origins:
            return None
        lasting = [way for way in origins if self.host.address_lasts(way)]
        way = next(iter(lasting if to_keep and lasting else origins))
        return Invite(origins[way][0] + path, "" if way in lasting else CAVEATS[way])


async def _app_state(connection: HTTPConnection) -> AppState:
    app_state: AppState = connection.app.state.app_state
    return app_state


TheApp = Annotated[AppState, Depends(_app_state)]


async def _visitor(connection: HTTPConnection, app: TheApp) -> Visitor:
    return app.host.visitor(connection)


TheVisitor = Annotated[Visitor, Depends(_visitor)]


async def _person(visitor: TheVisitor, app: TheApp) -> Person:
    return await app.recognition.person(visitor)


ThePerson = Annotated[Person, Depends(_person)]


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
    """Refuse a guest's post if there is no room to store what it brings."""
    posting = connection.scope.get("method") == "POST"
    if posting and visitor.is_guest and (refusal := app.guests.why_not_store()):
        raise PageError(507, _FULL, refusal)


async def _form(request: Request, visitor: TheVisitor, app: TheApp) -> Form:
    return read_fields(await read_post(request, visitor, app.settings.limits.form_bytes))


TheForm = Annotated[Form, Depends(_form)]


def page(visitor: Visitor, html: str, status: int = 200) -> Response:
    """A page that is for this visitor alone."""
    return _remembering(visitor, HTMLResponse(html, status))


def onward(visitor: Visitor, path: str) -> Response:
    """A redirect, as after a form."""
    return _remembering(visitor, RedirectResponse(path, 303))


def private_json(data: object) -> Response:
    """An answer for a page's script, which no cache may keep."""
    return JSONResponse(data, headers={"Cache-Control": "no-store"})


def download(content: str | bytes, name: str, media_type: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"', "Cache-Control": "no-store"}
    return Response(content, media_type=media_type, headers=headers)


def _remembering(visitor: Visitor, response: Response) -> Response:
    """Set the visitor's cookies for another year."""
    secure = visitor.is_secure
    for name, value in visitor.cookies.items():
        response.set_cookie(name, value, A_YEAR, secure=secure, httponly=True, samesite="lax")
    response.headers["Cache-Control"] = "no-store"
    return response
