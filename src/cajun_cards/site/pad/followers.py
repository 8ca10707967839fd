"""The sockets of those who have a pad open. Each is sent the pad's version whenever it changes."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field

from starlette.websockets import WebSocket, WebSocketDisconnect

from cajun_cards.site.settings import Settings
from cajun_cards.storage.errors import StoreError
from cajun_cards.storage.pads import Pads
from cajun_cards.table.errors import TableError

_HEARTBEAT = 15
"""Seconds until the version is sent again, by which a page knows that its socket is alive."""
_CHECKS = 4
"""Of other servers' changes, in the time that a server takes to notice a moved table."""


class CrowdedError(TableError):
    """A socket that the pad has no room for. The words are for its page."""


@dataclass(eq=False)
class _Follower:
    """One socket. Only the latest version matters, so nothing queues up for it."""

    key: str
    version: int = 0
    replaced: bool = False
    woken: asyncio.Event = field(default_factory=asyncio.Event)


class Followers:
    """This server's followers, by pad."""

    def __init__(self, pads: Pads, settings: Settings, *, shared: bool) -> None:
        self._pads, self._limits = pads, settings.limits
        self._interval = settings.intervals.when_moved / (_CHECKS if shared else 1)
        self._of: dict[str, list[_Follower]] = {}
        self._watching: asyncio.Task[None] | None = None

    def tell(self, code: str, version: int) -> None:
        for follower in self._of.get(code, ()):
            if version > follower.version:
                follower.version = version
                follower.woken.set()

    async def serve(self, socket: WebSocket, code: str, key: str, *, is_scorekeeper: bool) -> None:
        """Send a socket the pad's versions, until its page goes away or says anything."""
        follower = self._admit(code, key, is_scorekeeper)
        leaving = asyncio.ensure_future(socket.receive())
        leaving.add_done_callback(lambda _: follower.woken.set())
        try:
            # It is read only now that the follower is listed, so no change falls in between.
            self.tell(code, (await self._pads.versions([code])).get(code, 0))
            while not (leaving.done() or follower.replaced):
                follower.woken.clear()
                with suppress(WebSocketDisconnect, RuntimeError):
                    await socket.send_text(str(follower.version))
                with suppress(TimeoutError):
                    await asyncio.wait_for(follower.woken.wait(), _HEARTBEAT)
        finally:
            leaving.cancel()
            self._of[code].remove(follower)
            if not self._of[code]:
                del self._of[code]
        if follower.replaced:
            raise CrowdedError("This pad is open in other tabs. Reload to see the latest here.")

    def _admit(self, code: str, key: str, is_scorekeeper: bool) -> _Follower:
        """List a follower. Neither dead sockets nor a crowd may keep the scorekeeper out."""
        present = [one for one in self._of.get(code, ()) if not one.replaced]
        if len(present) >= self._limits.sockets_a_table and not is_scorekeeper:
            raise CrowdedError("Too many people are following this pad. Reload to see the latest.")
        own = [one for one in present if one.key == key]
        for oldest in own[: 1 - self._limits.sockets_a_browser or None]:
            oldest.replaced = True
            oldest.woken.set()
        self._of.setdefault(code, []).append(follower := _Follower(key))
        if self._watching is None or self._watching.done():
            self._watching = asyncio.create_task(self._watch())
        return follower

    async def _watch(self) -> None:
        """Poll for changes that this server did not make: another's, or a restore's."""
        while self._of:
            told = {one: one.version for followers in self._of.values() for one in followers}
            with suppress(StoreError):
                for code, version in (await self._pads.versions(list(self._of))).items():
                    for follower in self._of.get(code, ()):
                        if told.get(follower) == follower.version != version:
                            follower.version = version
                            follower.woken.set()
            await asyncio.sleep(self._interval)

    def close(self) -> None:
        if self._watching is not None:
            self._watching.cancel()
