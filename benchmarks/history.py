"""The CPU time to open Your record and Practice, with 10 games of Pedro and with 1,000.

The games are all at one table, or each at its own. Every hand has grades, which are made up.
"""

import asyncio
import gc
import json
import random
import sqlite3
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

import httpx
from book import a_game

from cajun_cards.games.presets import preset_rules
from cajun_cards.server.app import make_app
from cajun_cards.server.settings import Settings
from cajun_cards.server.visitors import COOKIE
from cajun_cards.table import commands
from cajun_cards.table.keys import key_of, new_token
from cajun_cards.table.state import Table

SIZES, OPENINGS, PATHS = (10, 1000), 21, ("/me", "/practice", "/practice/mistake")
GRADED = json.dumps([1, [(kind, [31, 120, 45, 0]) for kind in ("bidding", "leading", "following")]])


def grade_everything(path: Path, member: int) -> None:
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(
            "INSERT OR IGNORE INTO graded_hands SELECT code, ?, json_extract(value, '$.version'), ?"
            " FROM book_games, json_each(body, '$.marks')",
            [member, GRADED],
        )


async def main(path: Path) -> None:
    app, rng = make_app(Settings(str(path))), random.Random(0)
    state = app.state.app_state
    client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://127.0.0.1")

    async def opened(page: str, token: str) -> float:
        started = time.process_time()
        response = await client.get(page, headers={"Cookie": f"{COOKIE}={token}"})
        assert response.status_code in (200, 303)
        return 1000 * (time.process_time() - started)

    async def player_with(tables: int, games: int) -> str:
        token = new_token()
        opening = commands.opening(key_of(token), "Ann", preset_rules("pedro"), rng)
        lobby = Table("").after(opening)
        first = a_game(lobby, rng)
        later = [a_game(lobby.after(first), rng) for _ in range(10)]
        member = lobby.host
        # The moves are hers, as if she had made them.
        first, *later = (
            [one.but(member=member) if one.kind == "moved" else one for one in game]
            for game in (first, *later)
        )
        log = opening + first + [one for _ in range(games - 1) for one in rng.choice(later)]
        for _ in range(tables):
            await state.books.current(await state.registry.open_with(log))
        grade_everything(path, member)
        return token

    for title, shape in (("one table", lambda n: (1, n)), ("a table each", lambda n: (n, 1))):
        tokens = [await player_with(*shape(size)) for size in SIZES]
        gc.collect()
        few, many = [await opened("/me", token) for token in tokens]
        print(f"At {title}, never opened before: {few:.0f} ms and {many:.0f} ms")
        for page in PATHS:
            times = [[await opened(page, token) for token in tokens] for _ in range(OPENINGS)]
            few, many = map(statistics.median, zip(*times, strict=True))
            print(f"At {title}, {page}: {few:.1f} ms and {many:.1f} ms")
    state.host.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder) / "tables.db"))
