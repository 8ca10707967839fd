"""Start a server, and play real games on it over loopback sockets. It stops by itself.

Each table has four people, and makes a move every two seconds. With --bots it has one person and
three experts instead, and the person takes two seconds over each move.
"""

import argparse
import asyncio
import gc
import json
import os
import random
import re
import resource
import secrets
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import urlencode

import uvloop
from pydantic_core import from_json
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

PRESETS = ("pedro", "booray", "pedro-houma", "bourre-family")
BETWEEN_MOVES = 2.0
PATIENCE = 20
WARM_UP = "import cajun_cards; cajun_cards.bot('expert').warm_up()"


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
            open_timeout=PATIENCE,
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
                else:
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
            plain = [held["card"] for held in self.game["hand"]["cards"] if not held["trump"]]
            return [" ".join(["draw", *plain[: choice["most"]]])]
        offers = [*choice["buttons"][:2], *choice.get("cards", {}).values()]
        moves = [offer["move"] for offer in offers if "move" in offer]
        if "stay" in moves and rng.random() < 0.6:
            return ["stay"]
        return rng.sample(moves, choice.get("most", 1))


class Table:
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
            async with asyncio.timeout(PATIENCE):
                await self._awaited[1]

    async def gather(self, port: int) -> None:
        host, *guests = self.browsers
        form = {"preset": PRESETS[self.number % 4], "name": "Host", "length": "until we stop"}
        self.code = await post(port, urlencode(form), host.token, self.number)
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
        due = time.monotonic() + BETWEEN_MOVES * self.rng.random()
        try:
            while True:
                await asyncio.sleep(due - time.monotonic())
                await self._move()
                due = (due if len(self.browsers) > 1 else time.monotonic()) + BETWEEN_MOVES
        except (TimeoutError, RuntimeError, ConnectionClosed):
            self.failed = True
            self.delays.append(PATIENCE)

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
        version, sent = mover.version, time.monotonic()
        await mover.ask("move", version=version, moves=mover.step(self.rng))
        self.acknowledged += 1
        await self.until(self._all_have_it_after(version))
        self.delays.append(time.monotonic() - sent)
        await self._wait_for_the_table(version, sent)

    async def _wait_for_the_table(self, version: int, sent: float) -> None:
        await self.until(self._all_have_it_after(version))
        await self.until(self._needs_a_person)
        self.waits.append(time.monotonic() - sent)


async def post(port: int, form: str, token: str, number: int) -> str:
    """Open a table, as if through a proxy from an address of its own, and give its code."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    headers = {
        "Host": f"127.0.0.1:{port}",
        "Origin": f"http://127.0.0.1:{port}",
        "Cookie": f"cajun={token}",
        "X-Forwarded-For": f"127.1.{number // 250}.{number % 250 + 1}",
        "Content-Length": len(form),
        "Connection": "close",
    }
    lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    writer.write(f"POST /new HTTP/1.1\r\n{lines}\r\n{form}".encode())
    reply = await reader.read()
    writer.close()
    return re.search(rb"location: /t/(\w+)", reply)[1].decode()


async def play(port: int, tables: list[Table], seconds: float, server: int) -> tuple[float, int]:
    """Seat everyone and play. Give the cores that the server used, and its peak memory."""
    # A table with an expert at it says when the server has loaded the search.
    for number in (0, 1):
        while True:
            scout = Table(len(tables) + 4 - len(tables) % 4 + number, 1)
            await scout.gather(port)
            await scout.browsers[0].socket.close()
            if not scout.browsers[0].room["warming"]:
                break
            await asyncio.sleep(1)
    for at in range(0, len(tables), 20):
        await asyncio.gather(*(table.gather(port) for table in tables[at : at + 20]))
    for at in range(0, len(tables), 50):
        await asyncio.gather(*(table.get_under_way() for table in tables[at : at + 50]))
    gc.freeze()
    gc.disable()  # or the client's pauses would count as the server's
    before, start = processor_time(server), time.monotonic()
    playing = [asyncio.create_task(table.play()) for table in tables]
    await asyncio.sleep(seconds)
    used = (processor_time(server) - before) / (time.monotonic() - start), peak_megabytes(server)
    # Killed in full flow, so that only what is on disk counts. Bots' tallies need a clean stop.
    os.kill(server, signal.SIGKILL if len(tables[0].browsers) > 1 else signal.SIGTERM)
    for task in playing:
        task.cancel()
    return used


def processor_time(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / 100


def peak_megabytes(pid: int) -> int:
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) // 1024


def stored_moves(path: Path) -> Counter[str]:
    people = "SELECT code FROM entries WHERE json_extract(body, '$.member') IS NOT NULL"
    with closing(sqlite3.connect(path)) as database:
        return Counter(code for (code,) in database.execute(people))


def milliseconds(times: list[float], share: float) -> float | None:
    return round(1000 * sorted(times)[int(share * (len(times) - 1))], 1) if times else None


def measure(count: int, seconds: float, bots: bool, folder: Path) -> dict[str, object]:
    subprocess.run([sys.executable, "-c", WARM_UP], check=True)
    tables, database = [Table(n, 1 if bots else 4) for n in range(count)], folder / "tables.db"
    flags = ["--host", "127.0.0.1", "--port", "0", "--trusted-proxy", "127.0.0.1"]
    command = [sys.executable, "-m", "cajun_cards", "serve", "--database", database, *flags]
    with (
        (folder / "log").open("w") as log,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True) as server,
    ):
        try:
            port = int(re.search(r"127.0.0.1:(\d+)", server.stdout.readline())[1])
            busy, peak = uvloop.run(play(port, tables, seconds, server.pid))
            server.wait(PATIENCE)
        finally:
            server.kill()
    stored, said = stored_moves(database), (folder / "log").read_text()
    delays = [delay for table in tables for delay in table.delays]
    efforts = re.findall(r"(\d+) at full effort, (\d+) at less, (\d+) with no", said)
    return {
        "tables": count,
        "moves": len(delays),
        "p50_ms": milliseconds(delays, 0.5),
        "p99_ms": milliseconds(delays, 0.99),
        "longest_wait_ms": milliseconds([wait for table in tables for wait in table.waits], 1),
        "lost": sum(max(0, table.acknowledged - stored[table.code]) for table in tables),
        "failed_tables": sum(table.failed for table in tables),
        "peak_memory_mb": peak,
        "server_cores": round(busy, 2),
        "busy_expert_moves": {
            name: sum(int(row[at]) for row in efforts)
            for at, name in enumerate(("full_effort", "less_effort", "no_search"))
        },
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--bots", action="store_true")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with tempfile.TemporaryDirectory() as folder:
        figures = measure(options.tables, options.seconds, options.bots, Path(folder))
    lines = (f"{name}: {value}" for name, value in figures.items())
    print(json.dumps(figures) if options.json else "\n".join(lines))
    sys.exit(bool(figures["lost"] or figures["failed_tables"]))


if __name__ == "__main__":
    main()
