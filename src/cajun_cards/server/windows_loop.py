"""The event loop for Windows.

The usual one there closes its listening socket for good when a client drops in the middle of
connecting (CPython issue 93821). The other one crashes at 512 sockets, so this asks in groups.
"""

import asyncio
import select
import selectors
import time
from selectors import EVENT_READ, EVENT_WRITE, SelectorKey

_GROUP = 500
_BETWEEN_ROUNDS = 0.01


def new_loop() -> asyncio.AbstractEventLoop:
    return asyncio.SelectorEventLoop(GroupingSelector())


class GroupingSelector(selectors.SelectSelector):
    """`select`, for more sockets than one call can take."""

    def select(self, timeout: float | None = None) -> list[tuple[SelectorKey, int]]:
        if len(self.get_map()) <= _GROUP:
            return super().select(timeout)
        keys = list(self.get_map().values())
        groups = (keys[first : first + _GROUP] for first in range(0, len(keys), _GROUP))
        ready = [found for group in groups for found in _ready_now(group)]
        if not ready:  # waiting on one group would leave the others unheard
            time.sleep(_BETWEEN_ROUNDS if timeout is None else min(timeout, _BETWEEN_ROUNDS))
        return ready


def _ready_now(keys: list[SelectorKey]) -> list[tuple[SelectorKey, int]]:
    reading = [key.fd for key in keys if key.events & EVENT_READ]
    writing = [key.fd for key in keys if key.events & EVENT_WRITE]
    readable, writable, failed = map(set, select.select(reading, writing, writing, 0))
    writable |= failed  # which is how Windows tells of a connection that was refused
    return [
        (key, events)
        for key in keys
        if (events := EVENT_READ * (key.fd in readable) | EVENT_WRITE * (key.fd in writable))
    ]
