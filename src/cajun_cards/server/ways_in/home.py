"""The way in over the home network."""

import asyncio
from contextlib import AsyncExitStack

from starlette.types import ASGIApp

from cajun_cards.server.addresses import home_addresses, http_origin
from cajun_cards.server.listening import listen
from cajun_cards.server.settings import ServerError, Settings
from cajun_cards.server.ways import Report, Status
from cajun_cards.server.ways_in.listener import Listener
from cajun_cards.server.ways_in.local_name import answering_to, local_name
from cajun_cards.site.host import Way

NO_NETWORK = "This computer has no home network address. Is it on the Wi-Fi?"


class HomeNetwork:
    """Listens at each of this computer's private addresses, and follows them as they change.

    One socket for all of them could not open while the loopback one has the port.
    """

    def __init__(self, app: ASGIApp, settings: Settings, port: int, report: Report) -> None:
        self._app, self._settings, self._port, self._report = app, settings, port, report
        self._listeners: dict[str, Listener] = {}
        self._naming = AsyncExitStack()
        self._named_address: str | None = None
        self._name: str | None = None

    async def keep_open(self) -> None:
        try:
            while True:
                self._report(await self._follow_addresses())
                await asyncio.sleep(self._settings.intervals.home_check)
        finally:
            await asyncio.gather(*(one.close() for one in self._listeners.values()))
            await self._naming.aclose()

    async def _follow_addresses(self) -> Status:
        private = await asyncio.to_thread(home_addresses)
        wanted = set(private)
        for address in self._listeners.keys() - wanted:
            await self._listeners.pop(address).close()
        trouble = NO_NETWORK
        for address in wanted - self._listeners.keys():
            try:
                sock = listen(address, self._port)
            except ServerError as error:  # Windows lists an unplugged adapter's address too
                trouble = str(error)
            else:
                self._listeners[address] = Listener(self._app, self._settings, Way.HOME, sock)
        hosts = [address for address in private if address in self._listeners]
        if not hosts:
            return Status("trouble", words=trouble)
        if name := await self._name_for(hosts[0]):
            hosts.insert(1, name)
        return Status("open", tuple(http_origin(host, self._port) for host in hosts))

    async def _name_for(self, address: str) -> str | None:
        if address != self._named_address:
            await self._naming.aclose()
            name = local_name(self._settings.owner_secret or "")
            works = await self._naming.enter_async_context(answering_to(name, address, self._port))
            self._named_address, self._name = address, name if works else None
        return self._name
