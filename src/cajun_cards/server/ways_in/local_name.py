"""A `.local` name for this computer, since Safari may refuse a socket to a bare address."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from zeroconf import ServiceInfo
from zeroconf.asyncio import AsyncZeroconf

from cajun_cards.table.keys import key_of

_SERVICE = "_cajun-cards._tcp.local."


def local_name(secret: str) -> str:
    """The same at each start, so that cookies last, and unlike another server's in the house."""
    return f"cajun-{key_of(secret)[:4]}.local"


@asynccontextmanager
async def answering_to(name: str, address: str, port: int) -> AsyncIterator[bool]:
    """Answer multicast DNS questions on the network of `address`. False says that it cannot.

    The system's own name will not do: many a Linux and some Windows machines answer to none.
    """
    try:
        responder = AsyncZeroconf(interfaces=[address])
    except OSError:
        yield False
        return
    info = ServiceInfo(
        _SERVICE,
        f"{name.removesuffix('.local')}.{_SERVICE}",
        port=port,
        server=f"{name}.",
        parsed_addresses=[address],
    )
    async with responder:
        # Not `register_service`, which would announce it to the whole network unasked.
        responder.zeroconf.registry.async_add(info)
        try:
            yield True
        finally:
            responder.zeroconf.registry.async_remove(info)
