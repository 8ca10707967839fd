"""The pocket in Chromium, beside the server, at this computer's speed and at a quarter of it.

Run it with PYTHONPATH=tests:tests/pocket. pocket_search.py times the expert's search by itself.
Only the browser is slowed, so the server's figures are then those of an old tablet at its table.
The browser's profile is in memory, so storing a move takes no time on a disk.
"""

import argparse
import statistics
import tempfile
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from browser_gauges import slowed, workers_memory
from file_server import FileServer
from staging import Site, chromium

from cajun_cards.pocket.build import downloads
from cajun_cards.pocket.build.folder import build
from cajun_cards.server.settings import Limits

PRESETS = ("pedro", "booray")
PATIENCE_MS = 120_000
BARE = "await (await import('{}pyodide.mjs')).loadPyodide(); postMessage(null)"
LOOP = """const began = performance.now();
let x = 1;
for (let n = 0; n < 2e8; n++) x = Math.imul(x, 31) ^ n;
self.kept = x;
postMessage(performance.now() - began)"""
Times = defaultdict[str, list[float]]


class Player:
    """A browser at the pocket or at a server."""

    def __init__(self, browser: Any, url: str, *, is_pocket: bool) -> None:
        self.url, self.is_pocket = url, is_pocket
        self.page = browser.new_page(viewport={"width": 820, "height": 1180})
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.add_init_script(path=Path(__file__).with_name("pocket_player.js"))
        self.page.goto(url)
        self.seen("home")

    def open(self, table: str = "") -> None:
        """Load it afresh, at a table or at home."""
        path = table[table.index("/t/") :] if table else "/"
        address = f"{self.url}#{path}" if self.is_pocket else self.url + path
        self.page.evaluate(
            "([to, at]) => { sessionStorage.table = at; history.replaceState(null, '', to) }",
            [address, table],
        )
        self.page.reload(wait_until="commit")

    def seen(self, what: str) -> float:
        return self.page.wait_for_function(f"() => window.seen?.{what}", polling=100).json_value()

    def new_table(self, preset: str) -> str:
        return self.do("newTable", preset=preset)

    def do(self, what: str, **details: object) -> Any:
        return self.page.evaluate(f"(details) => player.{what}(details)", details)

    def openings(self, table: str, times: Times) -> None:
        """Each opening is from rest, with the table's preview kept and both workers started."""
        self.open(table)
        times["cards"].append(self.seen("cards"))
        times["move"].append(max(self.page.evaluate("player.answered"), times["cards"][-1]))
        self.rest(table)
        self.open()
        times["home"].append(self.seen("home"))
        self.rest(table)

    def rest(self, table: str) -> None:
        self.do("rest", table=table)

    def games(self, hands: int, times: Times) -> None:
        """Play from a fresh start, so that the first moves' imports count."""
        for preset in PRESETS:
            self.open()
            self.seen("home")
            table = self.new_table(preset)
            for name, found in self.do("play", table=table, hands=hands).items():
                times[name] += found
            while (review := self.do("review", table=table, hand=1))["status"] == 202:
                self.page.wait_for_timeout(500)  # a server's coach is still starting
            assert review["status"] == 200, review["status"]
            times["review"].append(review["took"])
            times["review taps"] += review["taps"]


def in_worker(page: Any, script: str) -> float:
    page.reload()
    return page.evaluate("(script) => player.inWorker(script)", script)


def rows_of(times: Times) -> dict[str, float]:
    def slowest_20th(name: str) -> float:
        return statistics.quantiles(times[name] * 2, n=20, method="inclusive")[-1]

    return {
        "Opening it again: the home page can be tapped": statistics.median(times["home"]),
        "Opening it again: the cards show": statistics.median(times["cards"]),
        "Opening it again: a move can be made": statistics.median(times["move"]),
        "A move stored and answered, median": statistics.median(times["moves"]),
        "A tap while bots work, 95th percentile": slowest_20th("taps"),
        "A tap while bots work, longest": max(times["taps"]),
        "A tap while a review works, 95th percentile": slowest_20th("review taps"),
        "A tap while a review works, longest": max(times["review taps"]),
        "A bot's move, median": statistics.median(times["bots"]),
        "A bot's move, longest (target: 1000)": max(times["bots"]),
        "A Bourré hand's review": times["review"][-1],
    }


def speed(browser: Any, players: list[Player], bare: Any, options: Any, slowing: float) -> None:
    tables = [one.new_table("pedro") for one in players]
    for player, table in zip(players, tables, strict=True):
        player.open(table)  # a first sight of it fetches the cards' art
        player.seen("cards")
        player.rest(table)
    times: list[Times] = [defaultdict(list) for _ in players]
    starts, loop = [], in_worker(bare, LOOP)
    with slowed(browser, slowing):
        reached = in_worker(bare, LOOP) / loop
        for _ in range(options.openings):
            for player, table, found in zip(players, tables, times, strict=True):
                player.openings(table, found)
            starts.append(in_worker(bare, BARE.format(bare.url)))
        for player, found in zip(players, times, strict=True):
            player.games(options.hands, found)
    pocket, server = map(rows_of, times)
    title = f"Slowed {slowing:g} times (a worker's loop: {reached:.1f}), in ms"
    print(f"\n{title:50}{'pocket':>8}{'server':>8}")
    for name in pocket:
        print(f"{name:50}{pocket[name]:8.0f}{server[name]:8.0f}")
    start = statistics.median(starts)
    ratio = statistics.median(times[0]["move"]) / start
    print(f"{'Stock Pyodide starts':50}{start:8.0f}")
    print(f"A move can be made after {ratio:.2f} times that (target: 2). A tap's target is 100.")


def memory(browser: Any, player: Player, hands: int) -> None:
    """Play both games in one opening, with a review at each weighing."""
    player.open()
    player.seen("home")
    tables = [player.new_table(preset) for preset in PRESETS]
    print("\nBoth workers' WebAssembly memory, JavaScript heaps and buffers, in MB (target: 200)")
    for part in range(1, 6):
        for table in tables:
            player.do("play", table=table, hands=max(hands // 10, 1))
        player.do("review", table=tables[part % 2], hand=1)
        weights = workers_memory(browser, player.page)
        each = ", ".join(f"{name} {size / 1e6:.1f}" for name, size in sorted(weights.items()))
        played = part * 2 * max(hands // 10, 1)
        print(f"After {played:3} hands: {sum(weights.values()) / 1e6:.1f} ({each})", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--openings", type=int, default=3)
    parser.add_argument("--hands", type=int, default=3, help="of each game, for the timings")
    parser.add_argument("--memory-hands", type=int, default=200, help="0 leaves memory out")
    parser.add_argument("--slowing", type=float, nargs="*", default=[1, 4])
    options = parser.parse_args()
    with ExitStack() as held:
        folder = Path(held.enter_context(tempfile.TemporaryDirectory()))
        print(f"Download, compressed: {build(folder / 'pocket') / 1e6:.1f} MB (target: 15)")
        files = held.enter_context(FileServer(folder / "pocket"))
        browser = held.enter_context(chromium())
        pocket = Player(browser, files.url, is_pocket=True)
        if options.slowing:
            limits = Limits(
                message_burst=10**9, talk_burst=10**9
            )  # the script is quicker than a person
            site = Site(folder / "tables.db", worker_process=True, limits=limits)
            held.callback(site.stop)
            players = [pocket, Player(browser, site.url, is_pocket=False)]
            bare = browser.new_page()
            bare.add_init_script(path=Path(__file__).with_name("pocket_player.js"))
            bare.goto(held.enter_context(FileServer(downloads.runtime())).url)
            in_worker(bare, BARE.format(bare.url))  # so that its files are cached too
            for slowing in options.slowing:
                speed(browser, players, bare, options, slowing)
        if options.memory_hands:
            memory(browser, pocket, options.memory_hands)


if __name__ == "__main__":
    main()
