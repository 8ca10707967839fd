"""The load benchmark's browsers and tables, on loopback sockets."""

import asyncio
import json
import random
import re
import secrets
import sys
import time
from contextlib import suppress
from urllib.parse import urlencode

from pydantic_core import from_json
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

PRESETS = ("pedro", "booray", "pedro-houma", "bourre-family")
BETWEEN_MOVES = 2.0
ASK_AGAIN = 1.5
TIMEOUT = 20
UNAWAITED = 1
"""The id of a request whose answer nobody reads."""


class Browser:
    """One connection, which keeps what its frames have said."""

    def __init__(self, table: "Table") -> None:
        self.table, self.token = table, secrets.token_hex(32)
        self.version, self.game, self.room, self.answer = 0, {}, {}, None

    async def open(self, port: int) -> None:
        self.socket = await connect(
            f"ws://127.0.0.1:{port}/t/{self.table.code}/socket",
            origin=f"http://127.0.0.1:{port}",
            additional_headers={"Cookie": f"cajun={self.token}"},
            proxy=None,
            ping_interval=None,
            open_timeout=TIMEOUT,
        )
        self.reading = asyncio.create_task(self._read())
        await self.table.until(lambda: self.version)

    async def _read(self) -> None:
        with suppress(ConnectionClosed):
            while True:
                message = from_json(await self.socket.recv(decode=False))
                if message["type"] == "frame":
                    self.version = message["version"]
                    self.room |= message["room"]
                    self.game |= message.get("game", {})
                    if message.get("hand", {}).get("decided"):
                        rested = {"id": UNAWAITED, "do": "rested", "version": self.version}
                        await self.socket.send(json.dumps(rested))
                elif message["id"] != UNAWAITED:
                    self.answer = message
                self.table.heard()

    async def ask(self, do: str, **details: object) -> None:
        self.answer = None
        await self.socket.send(json.dumps({"do": do, **details}))
        await self.table.until(lambda: self.answer)
        if "error" in self.answer:
            raise RuntimeError(self.answer["error"])

    def step(self, rng: random.Random) -> list[str]:
        choice = self.game["choice"]
        if choice["kind"] == "draw":
            plain = [held["card"] for held in self.game["cards"] if not held["trump"]]
            return [" ".join(["draw", *plain[: choice["most"]]])]
        offers = [*choice["buttons"][:2], *choice.get("cards", {}).values()]
        moves = [offer["move"] for offer in offers if "move" in offer]
        if "stay" in moves and rng.random() < 0.6:
            return ["stay"]
        return rng.sample(moves, choice.get("most", 1))


class Table:
    """Plays real games, and times each move."""

    pause = BETWEEN_MOVES

    def __init__(self, number: int, people: int) -> None:
        self.number, self.rng = number, random.Random(number)
        self.browsers = [Browser(self) for _ in range(people)]
        self.code, self.acknowledged, self.failed = "", 0, False
        self.delays, self.waits = [], []
        self._awaited = None

    def heard(self) -> None:
        if self._awaited and self._awaited[0]() and not self._awaited[1].done():
            self._awaited[1].set_result(None)

    async def until(self, check) -> None:
        if not check():
            self._awaited = (check, asyncio.get_running_loop().create_future())
            async with asyncio.timeout(TIMEOUT):
                await self._awaited[1]

    async def gather(self, port: int) -> None:
        host, *guests = self.browsers
        form = {"preset": PRESETS[self.number % 4], "name": "Host", "length": "until we stop"}
        address = f"127.1.{self.number // 250}.{self.number % 250 + 1}"
        reply = await post(port, "/new", urlencode(form), host.token, address)
        self.code = re.search(rb"location: /t/(\w+)", reply)[1].decode()
        await host.open(port)
        for at, guest in enumerate(guests):
            await guest.open(port)
            await guest.ask("join", name=f"Guest {at}")
        for seat in range(len(self.browsers), 4):
            await host.ask("bot", seat=seat, level="expert")
        await host.ask("start", version=host.version)
        await self.until(self._all_have_it_after(host.version - 1))

    async def get_under_way(self) -> None:
        """Play some moves at once, so that the tables are not all at the same point of a hand."""
        await self.until(self._needs_a_person)
        for _ in range(self.rng.randrange(8 * len(self.browsers))):
            await self._move()
            await asyncio.sleep(0.02)
        self.delays, self.waits = [], []

    def _all_have_it_after(self, version: int):
        return lambda: all(one.version > version for one in self.browsers)

    def _needs_a_person(self) -> bool:
        return any(one.game["choice"] or one.game["result"] for one in self.browsers)

    async def play(self) -> None:
        due = time.monotonic() + self.pause * self.rng.random()
        try:
            while True:
                await asyncio.sleep(due - time.monotonic())
                await self._move()
                due = (due if len(self.browsers) > 1 else time.monotonic()) + self.pause
        except (TimeoutError, RuntimeError, ConnectionClosed) as error:
            print(f"Table {self.number} stopped: {error!r}", file=sys.stderr)
            self.failed = True
            self.delays.append(TIMEOUT)

    async def _move(self) -> None:
        host = self.browsers[0]
        while not (mover := next((one for one in self.browsers if one.game["choice"]), None)):
            version, sent = host.version, time.monotonic()
            if host.game["stage"] == "over":
                await host.ask("start", version=version)
            else:
                for one in self.browsers:
                    await one.ask("ready", version=version)
            await self._wait_for_the_table(version, sent)
        await self._think(mover)
        version, sent = mover.version, time.monotonic()
        await mover.ask("move", version=version, moves=mover.step(self.rng))
        self.acknowledged += 1
        await self.until(self._all_have_it_after(version))
        self.delays.append(time.monotonic() - sent)
        await self._wait_for_the_table(version, sent)

    async def _think(self, mover: Browser) -> None:
        """What a person does before each move."""

    async def _wait_for_the_table(self, version: int, sent: float) -> None:
        await self.until(self._all_have_it_after(version))
        await self.until(self._needs_a_person)
        self.waits.append(time.monotonic() - sent)


class HintedTable(Table):
    """One person, who plays fast and asks for a hint before every move."""

    pause = 0.5

    def __init__(self, number: int) -> None:
        super().__init__(number, 1)
        self.asking, self.hint_delays, self.refused = False, [], 0

    async def play(self) -> None:
        self.asking = True
        await super().play()

    async def _think(self, mover: Browser) -> None:
        if not self.asking:
            return
        sent = time.monotonic()
        try:
            await mover.ask("hint", version=mover.version)
            self.hint_delays.append(time.monotonic() - sent)
        except RuntimeError as error:
            # A refusal comes at once, so this player can then outrun the limit on asking.
            if "busy" not in str(error) and "too fast" not in str(error):
                raise
            self.refused += 1


class RelayedTable(Table):
    """Sends the bare relay a message at the pace of a table's moves."""

    async def gather(self, port: int) -> None:
        self.code = str(self.number)
        for browser in self.browsers:
            await browser.open(port)

    async def get_under_way(self) -> None:
        await self._move()
        self.delays = []

    async def _move(self) -> None:
        sender, sent = self.rng.choice(self.browsers), time.monotonic()
        version = sender.version
        await sender.socket.send(json.dumps({"do": "move", "version": version, "moves": ["As"]}))
        await self.until(self._all_have_it_after(version))
        self.delays.append(time.monotonic() - sent)


class Reviewer:
    """Asks for a whole game's review as the page does: the summary, and then each hand in turn."""

    def __init__(self, record: str, number: int) -> None:
        self.form, self.address = urlencode({"record": record}), f"127.2.0.{number + 1}"
        self.first, self.hands, self.failed = number, 0, False

    async def review(self, port: int, stride: int) -> None:
        """Reviewers take every `stride`th hand, so that none is given another's cached grades."""
        try:
            summary = await self._ask(port, "", "")
            for hand in range(1 + self.first, len(summary["scores"]), stride):
                await self._ask(port, summary["digest"], f"&hand={hand}")
                self.hands += 1
        except (RuntimeError, ValueError, OSError):
            self.failed = True

    async def _ask(self, port: int, digest: str, hand: str) -> dict[str, object]:
        while True:
            form = (f"digest={digest}" if digest else self.form) + hand
            reply = await post(port, "/review", form, "", self.address)
            answer = from_json(reply.partition(b"\r\n\r\n")[2])
            if "error" not in answer:
                return answer
            if answer.get("resend"):
                digest = ""
            elif answer["busy"]:
                await asyncio.sleep(ASK_AGAIN)
            else:
                raise RuntimeError(answer["error"])


async def post(port: int, path: str, form: str, token: str, address: str) -> bytes:
    """Send a form, as if through a proxy from an address of its own, and give the whole reply."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    headers = {
        "Host": f"127.0.0.1:{port}",
        "Origin": f"http://127.0.0.1:{port}",
        "Cookie": f"cajun={token}",
        "X-Forwarded-For": address,
        "Content-Length": len(form),
        "Connection": "close",
    }
    lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    writer.write(f"POST {path} HTTP/1.1\r\n{lines}\r\n{form}".encode())
    reply = await reader.read()
    writer.close()
    return reply
