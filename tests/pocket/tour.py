"""Uses everything that a pocket ships. It runs in the built Python, and prints what it found."""

import asyncio
import dis
import importlib
import json
import logging
import re
import sqlite3
import sys
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from types import CodeType
from urllib.parse import urlencode

import cajun_cards
from cajun_cards.pocket import thinker
from cajun_cards.pocket.adapter import Adapter
from cajun_cards.pocket.host import KEY
from cajun_cards.storage import backups, restoring

PACKAGE = Path(cajun_cards.__file__).parent
ROOT = "http://cards.test/app"
FORM = [("content-type", "application/x-www-form-urlencoded")]


class Buffer(bytes):
    def to_bytes(self):
        return bytes(self)


class Device:
    origin, root, can_think = "http://cards.test", "/app", True

    def __init__(self, database):
        self.database = database

    async def save(self):
        return True

    async def think(self, work):
        thinker.prepare()
        return Buffer(thinker.think(Buffer(work)))


class Pocket(Adapter):
    async def ask(self, path, **form):
        method, body = "POST" if form else "GET", Buffer(urlencode(form).encode())
        return await self.request(method, ROOT + path, FORM, body)

    async def make(self, path, **form):
        made = await self.ask(path, **form)
        return dict(made.headers)["location"].removeprefix("/app")


def our_modules():
    for file in sorted(PACKAGE.rglob("*.pyc")):
        parts = file.relative_to(PACKAGE.parent).with_suffix("").parts
        if parts[1:3] != ("site", "compiled"):
            yield importlib.import_module(".".join(parts).removesuffix(".__init__"))


def needs_of(code):
    """What code imports, even in a function, and what it takes from NumPy, which loads lazily."""
    for step, after in pairwise(dis.get_instructions(code)):
        if step.opname == "IMPORT_NAME":
            yield step.argval
        elif step.opname in ("LOAD_GLOBAL", "LOAD_NAME") and step.argval == "np":
            yield f"numpy:{after.argval}" if after.opname == "LOAD_ATTR" else "numpy"
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from needs_of(inner)


def is_missing(need):
    module, _, name = need.partition(":")
    try:
        found = importlib.import_module(module)
        return name == "linalg" or not hasattr(found, name or "__name__")  # it has no LAPACK
    except ImportError:
        return True


def any_moves(choice):
    if choice["kind"] == "draw":
        return ["draw"]
    offers = [*choice["buttons"], *choice.get("cards", {}).values()]
    moves = [offer["move"] for offer in offers if "move" in offer]
    return ["stay"] if "stay" in moves else moves[: choice.get("most", 1)]


async def play_hand(pocket, table):
    """Play a hand with a hint before each move, and give the number of hints."""
    heard, game, hints = asyncio.Queue(), {}, 0
    socket = pocket.connect(f"{ROOT}{table}/socket", lambda text, *_: heard.put_nowait(text))
    while not (game.get("result") and hints):
        message = json.loads(await heard.get())
        assert "error" not in message, message
        if "hint" in message:
            hints += 1
            step = {"do": "move", "moves": any_moves(game["choice"])}
        elif message["type"] == "frame":
            version = message["version"]
            game |= (news := message.get("game", {}))
            if message.get("hand", {}).get("decided"):
                step = {"do": "rested"}
            elif news.get("choice"):
                step = {"do": "hint"}
            elif news.get("result"):
                step = {"do": "ready"}
            else:
                continue
        else:
            continue
        socket.send(json.dumps({"id": version, "version": version, **step}))
    socket.close(1000)
    return hints


async def reviewed(pocket, table):
    """Review a table's game, and give the sizes of the summary and of its first hand's review."""
    record = (await pocket.ask(f"{table}/record.json")).body
    answers = [await pocket.ask("/review", record=record, **more) for more in ({}, {"hand": 1})]
    assert [one.status for one in answers] == [200, 200], answers
    return [len(one.body) for one in answers]


async def todays_deal(pocket):
    """Every card and move of a month's deals, and the expert's scores at the end of a try."""
    sys.path.append("/tests")
    support = importlib.import_module("daily_support")
    registry, experts = pocket._app.state.app_state.registry, []
    for game in ("bourre", "pedro"):
        code = await registry.open_with(support.whole_try(game, "2027-01-02", key=KEY))
        while (await pocket.ask(f"/t/{code}/daily", go="on")).body != b'"ready"':
            pass
        page = (await pocket.ask(f"/t/{code}/daily")).body.decode()
        experts.append(re.findall("<td>(.*?)</td>", page.partition("Expert</th>")[2]))
    return support.digest_of(support.days_of("2027-01")), experts


async def every_page(pocket, modules, table, pad):
    """The status of each route that a link can lead to."""
    routers = {id(one.router): one.router for one in modules if hasattr(one, "router")}
    routes = [route for router in routers.values() for route in router.routes]
    home = (await pocket.ask("/")).body.decode()
    parts = {"preset": "pedro", "game": "pedro", "number": 1, "token": "none", "name": "cards.svg"}
    parts["digest"] = re.search(r"/static/(\w+)/", home)[1]
    found = {}
    for path in sorted({one.path for one in routes if "GET" in getattr(one, "methods", ())}):
        code = (pad if path.startswith("/score") else table).rpartition("/")[2]
        found[path] = (await pocket.ask(path.format(code=code, **parts))).status
    return found


async def migrated(release):
    """The status of each table's page, in a database that a release wrote."""
    with closing(sqlite3.connect(file := f"/tmp/{release}.db")) as old:
        old.executescript(Path(f"/tests/samples/{release}/database.sql").read_text("utf-8"))
        tables = [code for (code,) in old.execute("SELECT code FROM tables")]
    await (pocket := Pocket(Device(file))).start()
    return [(await pocket.ask(f"/t/{code}")).status for code in tables]


async def restored(pocket, paths):
    """The status of each page on a second device, before and after a backup is restored there."""
    backups.back_up(pocket.host.database.address, file := Path("/tmp/backup.db"))
    await (other := Pocket(Device("/tmp/other.db"))).start()
    before = [(await other.ask(path)).status for path in paths]
    restoring.restore("/tmp/other.db", file)
    return before, [(await other.ask(path)).status for path in paths]


async def main():
    faults = []
    logging.getLogger().addHandler(handler := logging.Handler(logging.ERROR))
    handler.emit = lambda record: faults.append(handler.format(record))
    found = {"imported at the start": sorted({name.partition(".")[0] for name in sys.modules})}
    await (pocket := Pocket(Device("/tmp/tables.db"))).start()
    modules = list(our_modules())
    needs = {need for one in modules for need in needs_of(one.__loader__.get_code(one.__name__))}
    found |= {"modules": len(modules), "missing": sorted(filter(is_missing, needs))}
    for preset in ("booray", "pedro"):
        table = await pocket.make("/play", preset=preset)
        found[preset] = [await play_hand(pocket, table), *await reviewed(pocket, table)]
    pad = await pocket.make("/score", preset="pedro", name0="Ann", name1="Ed")
    found["daily"] = await todays_deal(pocket)
    found["pages"] = await every_page(pocket, modules, table, pad)
    found["migrated"] = {release: await migrated(release) for release in ("0.1.0", "0.2.0")}
    found["restored"] = await restored(pocket, [table, pad])
    print(json.dumps(found | {"faults": faults}))
