"""The load benchmark's baseline: a bare Uvicorn that answers a message with a 1 kB frame to each
socket at the same path. It has the real server's loop, protocol and options, and does no more.
"""

import gc
import socket
from collections import Counter, defaultdict

import uvicorn

FRAME = '{"type":"frame","version":%d,"room":{},"filler":"' + "x" * 970 + '"}'

senders, versions = defaultdict(list), Counter()


async def relay(scope, receive, send) -> None:
    path = scope["path"]
    await receive()
    await send({"type": "websocket.accept"})
    senders[path].append(send)
    await send({"type": "websocket.send", "text": FRAME % 1})
    while (await receive())["type"] == "websocket.receive":
        versions[path] += 1
        message = {"type": "websocket.send", "text": FRAME % (versions[path] + 1)}
        for one in senders[path]:
            await one(message)


if __name__ == "__main__":
    listener = socket.create_server(("127.0.0.1", 0), backlog=2048)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    print(f"The relay is at 127.0.0.1:{listener.getsockname()[1]}", flush=True)
    gc.freeze()
    gc.set_threshold(1500, 1, 10_000)
    config = uvicorn.Config(
        relay,
        lifespan="off",
        log_level="critical",
        ws="websockets-sansio",
        ws_per_message_deflate=False,
        ws_ping_interval=20,
        ws_ping_timeout=10,
    )
    uvicorn.Server(config).run([listener])
