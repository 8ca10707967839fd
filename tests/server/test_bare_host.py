"""The whole site, on a host that has no thread, process or listening socket."""

import asyncio
import json
import os
import random
import re
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
from table_client import Client

from cajun_cards.bots.warmup import warm_up
from cajun_cards.site.app import make_app
from cajun_cards.site.host import Visitor, Way
from cajun_cards.site.settings import Limits, Settings
from cajun_cards.storage.database import Database
from cajun_cards.table.keys import key_of

ONE_HAND = {"pedro.hands": "number", "pedro.hands.n": "1"}
ONLY_VISITOR = Visitor(key_of("Odile"), True, Way.HERE, False, False, "", "", True, False, {})


class BareHost:
    """It does all work on the spot, for one person."""

    searchers, effort = 1, 0.1

    def __init__(self, file):
        self.settings = Settings(limits=Limits(message_burst=10**6))
        self.database = Database(str(file))
        self.lanes, self.frames = set(), asyncio.Queue()

    async def run(self, lane, work):
        self.lanes.add(lane)
        return work()

    def is_ready(self, level, game):
        return True

    def visitor(self, connection):
        return ONLY_VISITOR

    def origins_for(self, visitor):
        return {}

    def address_lasts(self, way):
        return False

    def sender(self, socket):
        return lambda text: self.frames.put_nowait(text) or 0


async def play_out(app, host, path):
    """Play a table's game to its end over a socket made of queues, and count the hints."""
    requests, page, rng, hints = asyncio.Queue(), Client(), random.Random(0), 0

    async def ask(do, **details):
        requests.put_nowait({"type": "websocket.receive", "text": page.request(do, **details)})
        while (message := page.hear(await host.frames.get()))["type"] != "answer":
            pass
        assert "error" not in message, message
        return message

    scope = {"type": "websocket", "scheme": "ws", "path": f"{path}/socket", "query_string": b""}
    requests.put_nowait({"type": "websocket.connect"})
    serving = asyncio.create_task(app(scope | {"headers": []}, requests.get, asyncio.Queue().put))
    while page.game.get("stage") != "over":
        if page.game.get("choice"):
            hints += "hint" in await ask("hint")
            await ask("move", moves=page.some_step(rng))
        else:
            page.hear(await host.frames.get())
    requests.put_nowait({"type": "websocket.disconnect", "code": 1000})
    await serving
    return hints


async def use_everything(host):
    app = make_app(host)
    web = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://bare")

    async def get(path):
        return (await web.get(path, follow_redirects=True)).raise_for_status().text

    async def post(path, **form):
        answer = await web.post(path, data=form)
        assert answer.status_code in (200, 303), answer.text
        return answer.headers.get("location") or answer.text

    async with asyncio.timeout(120), app.router.lifespan_context(app):
        table = await post("/play", preset="pedro", name="Odile", **ONE_HAND)
        assert await play_out(app, host, table)
        record = await get(f"{table}/record.json")
        assert json.loads(await post("/review", record=record, hand="1"))["steps"]
        await post("/me/grade")
        pad = await post("/score", preset="booray", player0="Odile", player1="René", player2="Paul")
        pages = [
            "/",
            "/new",
            "/rules",
            "/games",
            "/learn",
            "/learn/pedro/scene",
            "/me",
            "/practice",
            "/ask",
            "/daily",
        ]
        pages += [table, f"{table}/book/1", f"{table}/book/records.zip", pad, f"{pad}/sheet.csv"]
        loaded = set()
        for path in pages:
            loaded |= set(re.findall(r'(?:src|href)="(/[^"]+\.(?:js|css|svg))\b', await get(path)))
        assert loaded
        for path in loaded:
            await get(path)
        assert "Odile" in await get(f"{table}/book")


def test_a_game_with_bots_and_every_feature_work(tmp_path, monkeypatch):
    def refuse(*_, **__):
        raise AssertionError("the site needs more than its host gives it")

    def run():
        starters = [(threading.Thread, "start"), (socket.socket, "listen"), (os, "fork")]
        for owner, name in [*starters, (subprocess.Popen, "__init__")]:
            monkeypatch.setattr(owner, name, refuse, raising=False)
        asyncio.run(use_everything(host))

    warm_up("pedro")
    host = BareHost(tmp_path / "tables.db")
    with ThreadPoolExecutor(1) as elsewhere:  # Playwright may have a loop running in this thread
        elsewhere.submit(run).result()
    host.database.close()
    assert host.lanes >= {"read", "write", "compute", "search", "hint", "review"}


def test_importing_the_site_loads_nothing_of_a_server():
    program = "import sys, cajun_cards.site.app; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    assert not loaded & {"cajun_cards.server", "uvicorn", "zeroconf", "wakepy", "numba"}
