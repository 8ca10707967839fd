"""What a view of a score pad costs as the pad grows, and what settling up costs at forty people."""

import asyncio
import random
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable
from pathlib import Path

from cajun_cards.games.presets import preset_rules
from cajun_cards.pad import commands, setup
from cajun_cards.pad.bourre import BourreResult
from cajun_cards.pad.entries import Entry
from cajun_cards.pad.lines import Played
from cajun_cards.pad.settlement import payments
from cajun_cards.pad.state import Pad
from cajun_cards.server.computer import Computer
from cajun_cards.server.settings import Settings
from cajun_cards.site.pad.views import pad_page
from cajun_cards.storage.pads import Pads
from cajun_cards.storage.store import Store
from cajun_cards.table.keys import new_code

RULES = preset_rules("booray").changed({"until": "last_standing"})


def log_of(hands: int, renames: int) -> list[Entry]:
    def named(first: str) -> setup.Setup:
        return setup.checked(RULES, [first, "Bob", "Cy", "Di"], [])

    entries: list[Entry] = [setup.begin(Pad(""), named("Ann"))]
    pad = Pad("").after(entries)
    for step in range(renames + hands):
        if 0 < step <= renames:
            entry = setup.change(pad, named(f"Ann {step}"), {0: 0})
        else:
            tricks = [(3, 1, 1, None)[(seat + pad.now.hands) % 4] for seat in range(4)]
            entry = commands.write(pad, Played(result=BourreResult(tricks=tricks)))
        entries.append(entry)
        pad = pad.after([entry])
    return entries


async def cpu_ms(work: Callable[[], Awaitable[object]], times: int) -> float:
    taken = []
    for _ in range(times):
        start = time.process_time()
        await work()
        taken.append(1000 * (time.process_time() - start))
    return statistics.median(taken)


async def views(store: Store, hands: int, renames: int) -> None:
    pads, code = Pads(store), new_code()
    await pads.append(Pad(code), log_of(hands, renames))

    async def view(source: Pads) -> str:
        return pad_page(await source.load(code), None, is_scorekeeper=False, form={})

    usual = await cpu_ms(lambda: view(pads), 51)
    first = await cpu_ms(lambda: view(Pads(store)), 3)
    print(f"{hands:,} hands, {renames} renames: {usual:.1f} ms a view, {first:.0f} ms the first")


def settling() -> None:
    rng, slowest = random.Random(1), 0.0
    for spread in (5, 100, 10**6) * 50:
        nets = [rng.randint(-spread, spread) for _ in range(39)]
        start = time.process_time()
        payments([*nets, -sum(nets)])
        slowest = max(slowest, time.process_time() - start)
    print(f"Settling up among 40: {1000 * slowest:.1f} ms, the slowest of 150")


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        computer = Computer(Settings(str(Path(folder) / "tables.db")))
        store = Store(computer.database, computer)
        for hands, renames in ((30, 0), (300, 0), (1000, 0), (1000, 350)):
            await views(store, hands, renames)
        computer.close()
    settling()


if __name__ == "__main__":
    asyncio.run(main())
