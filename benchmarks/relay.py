"""The load benchmark's baseline: a bare Uvicorn that commits each message to SQLite, and then sends
a 1 kB frame to each socket at the same path. It has the real server's loop, options, durability and
wait between commits, and does no more. Its argument is the database's path.
"""

import asyncio
import gc
import socket
import sqlite3
import sys
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor

import uvicorn

FRAME = '{"type":"frame","version":%d,"room":{},"filler":"' + "x" * 970 + '"}'
GATHERING = 0.02
SCHEMA = """
PRAGMA journal_mode=WAL;
PRAGMA synchronous=FULL;
PRAGMA fullfsync=ON;
CREATE TABLE moves (path TEXT, version INTEGER, body TEXT, PRIMARY KEY (path, version));
"""

Move = tuple[str, int, str]


class Relay:
    """The ASGI application. Moves that arrive together share a commit, made off the event loop."""

    def __init__(self, path: str) -> None:
        self.database = sqlite3.connect(path, check_same_thread=False)
        self.database.executescript(SCHEMA)
        self.writer = ThreadPoolExecutor(1)
        self.senders, self.versions = defaultdict(list), Counter()
        self.waiting: list[Move] = []
        self.task = None

    async def __call__(self, scope, receive, send) -> None:
        path = scope["path"]
        await receive()
        await send({"type": "websocket.accept"})
        self.senders[path].append(send)
        await send({"type": "websocket.send", "text": FRAME % 1})
        while (message := await receive())["type"] == "websocket.receive":
            self.versions[path] += 1
            self.waiting.append((path, self.versions[path] + 1, message["text"]))
            self.task = self.task or asyncio.create_task(self.pass_on())

    async def pass_on(self) -> None:
        while self.waiting:
            batch, self.waiting = self.waiting, []
            await asyncio.get_running_loop().run_in_executor(self.writer, self.commit, batch)
            for path, version, _ in batch:
                message = {"type": "websocket.send", "text": FRAME % version}
                for send in self.senders[path]:
                    await send(message)
            if len(batch) > 1 or self.waiting:
                await asyncio.sleep(GATHERING)
        self.task = None

    def commit(self, batch: list[Move]) -> None:
        with self.database:
            self.database.executemany("INSERT INTO moves VALUES (?, ?, ?)", batch)


if __name__ == "__main__":
    relay = Relay(sys.argv[1])
    listener = socket.create_server(("127.0.0.1", 0), backlog=2048)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    print(f"The relay is at 127.0.0.1:{listener.getsockname()[1]}", flush=True)
    gc.freeze()
    gc.set_threshold(50_000, 1, 300)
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
