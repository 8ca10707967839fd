"""A locked row holds up only its own table, and /healthz knows when nothing can be written."""

import asyncio
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import psycopg
import pytest
from book_support import Sunday
from services import full_disk, postgres_only, sql, sqlite_only
from socket_client import eventually, fetch
from support import DECK
from test_book import edit
from test_pads import HAND, Keeper

from cajun_cards.storage import batch_writer, database, health, store
from cajun_cards.storage.pruning import prune

TWO = ["Ann", "Bob"]


@contextmanager
def locked(site, name, *codes):
    """Hold rows as someone at psql might, or with no codes, all of them."""
    with psycopg.connect(site.settings.database) as other:
        rows = f"SELECT 1 FROM {name} WHERE code = ANY(%s) FOR UPDATE"
        other.execute(*(rows, [list(codes)]) if codes else [f"LOCK TABLE {name}"])
        yield


@contextmanager
def wholly_locked(site):
    if "://" in site.settings.database:
        with locked(site, "entries"):
            yield
    else:
        with closing(sqlite3.connect(site.settings.database)) as other:
            other.execute("BEGIN EXCLUSIVE")
            yield


@postgres_only
def test_others_go_on_while_some_wait_for_a_lock(site, visit, monkeypatch):
    """With patience that never ends, so that the others cannot be just waiting their turn."""
    for module in (batch_writer, store):
        monkeypatch.setattr(module, "LOCK_PATIENCE", 999)
    held, free, *unloaded = (site.stage("booray", TWO, deck=DECK) for _ in range(5))
    ann, pad = visit(held.url, held.tokens["Ann"]), Keeper(site)
    codes = [one.code for one in (held, *unloaded)]
    with ThreadPoolExecutor(4) as threads:
        with locked(site, "tables", *codes), locked(site, "pads", pad.url[-12:]):
            ann.send("move", moves=["stay"])
            pages = [threads.submit(fetch, one.url) for one in unloaded]
            pages.append(threads.submit(pad.post, HAND))
            eventually(lambda: len(site.registry._loading) == 3)
            visit(free.url, free.tokens["Ann"]).play("stay")
            assert Keeper(site).post(HAND).status_code == 303
            assert fetch(site.url + "/healthz").status_code == 200
            assert not any(page.done() for page in pages)
        assert [page.result().status_code for page in pages] == [200, 200, 200, 303]
    assert "error" not in ann.answer()


@postgres_only
def test_those_that_are_locked_are_told(site, visit, faults):
    held, unloaded = (site.stage("booray", TWO, deck=DECK) for _ in range(2))
    ann, pad = visit(held.url, held.tokens["Ann"]), Keeper(site)
    with locked(site, "tables", held.code, unloaded.code), locked(site, "pads", pad.url[-12:]):
        assert "did not happen" in ann.refused("move", moves=["stay"])
        assert fetch(unloaded.url).status_code == pad.post(HAND).status_code == 503
    assert faults.messages == [
        f"The {thing} {url[-12:-8]}... is locked in the database."
        for thing, url in [("table", held.url), ("table", unloaded.url), ("score pad", pad.url)]
    ]
    with locked(site, "members", held.code):
        assert "did not happen" in ann.refused("join", name="Annie")
    ann.play("stay")


@postgres_only
def test_prune_waits_for_a_row_that_is_locked_for_a_moment(make_site, address, monkeypatch):
    site, sunday = make_site(), Sunday("booray", hands=1).games(2)
    edit(url := sunday.stored_on(site), sunday.tokens["Ann"], "remove", game="1")
    with ExitStack() as held:
        held.enter_context(locked(site, "tables", url[-12:]))
        monkeypatch.setattr(database, "LOCK_PATIENCE", 999)
        monkeypatch.setattr(database.Database, "let_others_write", lambda _: held.close())
        assert prune(address, 90).erased == 1


@pytest.mark.parametrize(
    "trouble", [wholly_locked, lambda site: full_disk(site.settings.database)], ids=["lock", "full"]
)
def test_health_fails_while_nothing_can_be_written_and_recovers(site, monkeypatch, faults, trouble):
    def status():
        return fetch(site.url + "/healthz").status_code

    monkeypatch.setattr(health, "_BETWEEN_TRIALS", 0)
    monkeypatch.setattr(health, "_PATIENCE", 0.05)
    with trouble(site):
        eventually(lambda: status() == 503)
        assert status() == 503
    eventually(lambda: status() == 200)
    assert sql(site.settings.database, "SELECT code FROM tables WHERE stage = ''") == []


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits another process's files")
@sqlite_only
def test_health_follows_a_file_that_cannot_grow(served, address):
    import resource

    server = served("--port", 0, "--database", address)
    usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    full = (Path(f"{address}-wal").stat().st_size + 8192, usual[1])
    for limit, status in [(full, 503), (usual, 200)]:
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limit)
        assert fetch(server.url + "/healthz").status_code == status


@sqlite_only
def test_polling_health_hard_costs_few_writes_and_one_line(make_site, address, monkeypatch, faults):
    async def crowd():
        return await asyncio.gather(*(site.app_state.store.health.is_well() for _ in range(100)))

    site, trials, real = make_site(), [], health._trouble
    monkeypatch.setattr(health, "_BETWEEN_TRIALS", 999)
    monkeypatch.setattr(health, "_trouble", lambda database: trials.append(1) or real(database))
    with full_disk(address):
        assert not any(site.run(crowd()))
        monkeypatch.setattr(health, "_PATIENCE", 0.05)
        assert not any(site.run(crowd()))
    assert (trials, faults.messages) == ([1], ["The server's database failed: disk full."])
