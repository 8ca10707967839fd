"""Start a server, and play real games on it over loopback sockets. It stops by itself.

Each table has four people, and makes a move every two seconds. The same sockets and pace are first
given to a bare relay, as the baseline. With --bots a table has one person and three experts
instead, and the person takes two seconds over each move.
"""

import argparse
import asyncio
import gc
import json
import os
import re
import resource
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import uvloop
from load_clients import TIMEOUT, RelayedTable, Table

WARM_UP = "import cajun_cards; cajun_cards.bot('expert').warm_up()"


class Run(NamedTuple):
    """What a server spent while the tables played."""

    seconds: float
    processor_seconds: float
    peak_megabytes: int


async def wait_for_the_expert(port: int, first_free: int) -> None:
    """A table with an expert at it says when the server has loaded the search."""
    for game in (0, 1):
        while True:
            scout = Table(first_free + 4 - first_free % 4 + game, 1)
            await scout.gather(port)
            await scout.browsers[0].socket.close()
            if not scout.browsers[0].room["warming"]:
                break
            await asyncio.sleep(1)


async def play(port: int, tables: list[Table], seconds: float, server: int) -> Run:
    if not isinstance(tables[0], RelayedTable):
        await wait_for_the_expert(port, len(tables))
    for at in range(0, len(tables), 20):
        await asyncio.gather(*(table.gather(port) for table in tables[at : at + 20]))
    for at in range(0, len(tables), 50):
        await asyncio.gather(*(table.get_under_way() for table in tables[at : at + 50]))
    gc.freeze()
    gc.disable()  # or the client's pauses would count as the server's
    before, start = processor_time(server), time.monotonic()
    playing = [asyncio.create_task(table.play()) for table in tables]
    await asyncio.sleep(seconds)
    run = Run(time.monotonic() - start, processor_time(server) - before, peak_megabytes(server))
    # Killed in full flow, so that only what is on disk counts. Bots' tallies need a clean stop.
    os.kill(server, signal.SIGKILL if len(tables[0].browsers) > 1 else signal.SIGTERM)
    for task in playing:
        task.cancel()
    return run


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


def drive(command: list[object], tables: list[Table], seconds: float, log: Path) -> Run:
    """Run a server for as long as the tables play on it."""
    with (
        log.open("w") as errors,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors, text=True) as server,
    ):
        try:
            port = int(re.search(r"127.0.0.1:(\d+)", server.stdout.readline())[1])
            run = uvloop.run(play(port, tables, seconds, server.pid))
            server.wait(TIMEOUT)
            return run
        finally:
            server.kill()


def timings(tables: list[Table], run: Run) -> dict[str, object]:
    delays = [delay for table in tables for delay in table.delays]
    return {
        "moves": len(delays),
        "p50_ms": milliseconds(delays, 0.5),
        "p99_ms": milliseconds(delays, 0.99),
        "cpu_ms_a_move": round(1000 * run.processor_seconds / len(delays), 3),
        "failed_tables": sum(table.failed for table in tables),
        "peak_memory_mb": run.peak_megabytes,
        "server_cores": round(run.processor_seconds / run.seconds, 2),
    }


def measure_relay(count: int, seconds: float, folder: Path) -> dict[str, object]:
    tables = [RelayedTable(number, 4) for number in range(count)]
    command = [sys.executable, Path(__file__).with_name("relay.py")]
    return timings(tables, drive(command, tables, seconds, folder / "relay.log"))


def measure(count: int, seconds: float, bots: bool, folder: Path) -> dict[str, object]:
    tables, database = [Table(n, 1 if bots else 4) for n in range(count)], folder / "tables.db"
    flags = ["--host", "127.0.0.1", "--port", "0", "--trusted-proxy", "127.0.0.1"]
    command = [sys.executable, "-m", "cajun_cards", "serve", "--database", database, *flags]
    run = drive(command, tables, seconds, folder / "log")
    stored, said = stored_moves(database), (folder / "log").read_text()
    efforts = re.findall(r"(\d+) at full effort, (\d+) at less, (\d+) with no", said)
    return {
        "tables": count,
        **timings(tables, run),
        "longest_wait_ms": milliseconds([wait for table in tables for wait in table.waits], 1),
        "lost": sum(max(0, table.acknowledged - stored[table.code]) for table in tables),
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
    subprocess.run([sys.executable, "-c", WARM_UP], check=True)
    with tempfile.TemporaryDirectory() as folder:
        size = (options.tables, options.seconds)
        relay = None if options.bots else measure_relay(*size, Path(folder))
        figures = measure(*size, options.bots, Path(folder))
    if relay:
        times = round(figures["cpu_ms_a_move"] / relay["cpu_ms_a_move"], 2)
        figures |= {"relay": relay, "times_the_relay": times}
    lines = (f"{name}: {value}" for name, value in figures.items())
    print(json.dumps(figures) if options.json else "\n".join(lines))
    sys.exit(bool(figures["lost"] or figures["failed_tables"]))


if __name__ == "__main__":
    main()
