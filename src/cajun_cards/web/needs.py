"""What routes ask FastAPI for, and the responses that they share."""

from collections.abc import Mapping
from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from starlette.requests import HTTPConnection

from cajun_cards.tables.hall import Hall
from cajun_cards.web.analysts import Analysts
from cajun_cards.web.guards import Quotas, Visitor, read_post
from cajun_cards.web.settings import Settings


class Premises:
    """All that one server's requests share."""

    def __init__(self, settings: Settings, hall: Hall) -> None:
        self.settings, self.hall = settings, hall
        self.quotas = Quotas(settings.limits)
        self.analysts = Analysts(settings.limits)

    async def close(self) -> None:
        self.analysts.close()
        await self.hall.close()


async def _premises(connection: HTTPConnection) -> Premises:
    premises: Premises = connection.app.state.premises
    return premises


Here = Annotated[Premises, Depends(_premises)]


async def _visitor(connection: HTTPConnection, here: Here) -> Visitor:
    return Visitor(connection, here.settings)


TheVisitor = Annotated[Visitor, Depends(_visitor)]


async def _form(request: Request, visitor: TheVisitor, here: Here) -> dict[str, str]:
    return await read_post(request, visitor, here.settings.limits.form_bytes)


TheForm = Annotated[Mapping[str, str], Depends(_form)]


def page(visitor: Visitor, html: str, status: int = 200) -> Response:
    return visitor.remember(HTMLResponse(html, status))


def onward(visitor: Visitor, path: str) -> Response:
    return visitor.remember(RedirectResponse(path, 303))
