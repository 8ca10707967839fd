"""A move is applied once, stored before anyone is told, and never lost."""

import asyncio
import json
import random
import sqlite3
import threading
from contextlib import closing, contextmanager

import pytest
from support import DECK, bourre_deck
from visiting import PATIENCE, eventually, fetch, open_table, settled, stored
from websockets.exceptions import ConnectionClosed

from cajun_cards.moves import Move
from cajun_cards.tables import playing, store

DEAL = bourre_deck(["Kh 2d 3d 4d 3s", "Ah Ad Kd Qd 4s"], turned="2s")
TWO = ["Ann", "Bob"]


def sql(path, statement, *values):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(statement, values).fetchall()


@contextmanager
def full_disk(site):
    """Writes fail in SQLite itself, after the table's version has been raised."""
    fail = "SELECT RAISE(ABORT, 'disk full')"
    sql(site.settings.database, f"CREATE TRIGGER full BEFORE INSERT ON entries BEGIN {fail}; END")
    try:
        yield
    finally:
        sql(site.settings.database, "DROP TRIGGER full")


@contextmanager
def stuck(module, name):
    """Hold up a function until the block ends. Gives the event that says it has been called."""
    real, called, freed = getattr(module, name), threading.Event(), threading.Event()

    def held(*arguments):
        called.set()
        freed.wait(2 * PATIENCE)
        return real(*arguments)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(module, name, held)
        try:
            yield called
        finally:
            freed.set()


@pytest.mark.parametrize(
    ("before", "move"),
    [("stay, stay, draw, draw, Kh", "Ah"), ("stay, stay, draw", "draw 4s")],
    ids=["a card that wins the trick", "a draw"],
)
def test_a_doubled_or_resent_move_is_made_once(site, visit, before, move):
    table = site.stage("booray", TWO, deck=DEAL, moves=before)
    tab, other_tab = (visit(table.url, table.tokens["Bob"]) for _ in range(2))
    seen = tab.version
    for browser in (tab, tab, other_tab):
        browser.send("move", moves=[move], version=seen)
    answers = [tab.answer(), tab.answer(), other_tab.answer()]
    # A slip to the next card would be legal: the winner of a trick leads.
    answers.append(visit(table.url, tab.token).ask("move", moves=["Ad"], version=seen))
    assert sorted(answer.get("stale", False) for answer in answers) == [False, True, True, True]
    assert stored(site, table.code).version == seen + 1


def test_talk_does_not_make_a_move_stale_but_a_version_from_the_future_is(site, gather):
    ann, bob = gather(site.stage("booray", TWO, deck=DEAL))
    seen = ann.version
    bob.do("say", text="Allons!")
    assert ann.ask("move", moves=["stay"], version=seen + 2)["stale"]
    assert "error" not in ann.ask("move", moves=["stay"], version=seen)


def test_a_second_servers_write_conflicts_and_it_reloads(make_site, visit, faults):
    one, two = make_site(), make_site()
    table = one.stage("booray", TWO, deck=DEAL)
    here, there = (visit(f"{at.url}/t/{table.code}", table.tokens["Ann"]) for at in (one, two))
    here.play("stay")
    there.send("move", moves=["pass"])
    assert there.closing() == (1013, "")
    assert visit(there.url, there.token).game["hand"]["places"][0]["status"] == "in"
    assert stored(two, table.code).version == here.version


def test_a_failing_write_tells_nobody_and_changes_nothing(site, gather, faults):
    table = site.stage("booray", TWO, deck=DEAL)
    ann, bob = gather(table)
    before = (ann.sync().version, ann.room.copy())
    bob.sync()
    with full_disk(site):
        ann.send("move", moves=["stay"])
        assert "could not save" in ann.read()["error"]
        bob.send("nudge", seat=0)
        assert "could not save" in bob.read()["error"]
        assert fetch(site.url + "/new", form={"preset": "pedro", "name": "A"}).status_code == 503
    bob.do("return")  # stores nothing, but has everyone told of any change
    assert (ann.sync().version, ann.room) == before
    assert sql(site.settings.database, "SELECT version FROM tables WHERE code = ?", table.code) == [
        (before[0],)
    ]
    assert "disk full" in faults.text
    assert "stay" not in faults.text
    bob.do("nudge", seat=0)
    ann.play("stay")


def test_a_failing_write_of_new_rules_is_the_servers_fault(site, faults):
    url, token = open_table(site.url)
    with full_disk(site):
        assert fetch(url + "/setup", form={"preset": "pedro"}, token=token).status_code == 503


def test_a_bots_move_and_an_agreed_take_back_are_tried_again(make_site, gather, faults):
    site = make_site(after_fault=0.01)
    table = site.stage("booray", [None, *TWO], deck=DECK)
    with full_disk(site):
        ann, bob = gather(table)
        eventually(lambda: "tried again" in faults.text)
    ann.until(lambda ann: ann.game["choice"]).play("stay")
    ann.do("take_back")
    faults.clear()
    with full_disk(site):
        bob.do("answer", vote=bob.sync().room["vote"]["id"], agree=True)
        eventually(lambda: "tried again" in faults.text)
    ann.until(lambda ann: ann.game["choice"])


def test_while_a_write_is_stuck_nobody_is_told_and_the_server_answers(site, gather, visit):
    table = site.stage("booray", TWO, deck=DEAL)
    other = site.stage("pedro", [*TWO, None, None], deck=DECK)
    ann, bob = gather(table)
    with stuck(store, "_append") as called:
        ann.send("move", moves=["stay"])
        assert called.wait(PATIENCE)
        assert bob.sync().game["hand"]["turn"] == visit(table.url).game["hand"]["turn"] == 0
        assert len(visit(other.url, other.tokens["Ann"]).cards) == 9
        assert fetch(site.url + "/healthz").text == "ok\n"
        ann.close()  # a write that has begun is seen through
    bob.until(lambda bob: bob.game["hand"]["turn"] == 1)


def test_a_refusal_that_nobody_waited_for_is_not_logged(site, gather, caplog):
    table = site.stage("booray", TWO, deck=DEAL, moves="stay, stay, draw, draw, Kh")
    ann, bob = gather(table)
    room = site.run(site.hall.find(table.code))
    with stuck(store, "_append") as called:
        ann.send("say", text="Hurry up")
        assert called.wait(PATIENCE)
        bob.send("move", moves=["Qd"])
        eventually(lambda: len(room._asking) == 2)

        async def hang_up():
            room.guests[1].dismiss()

        site.run(hang_up())
        bob.closing()
    settled(site, table.code)
    assert caplog.text == ""


def test_while_a_bot_thinks_the_table_goes_on_and_its_late_move_is_dropped(site, gather):
    table = site.stage("booray", TWO, deck=DEAL)
    ann, bob = gather(table)
    with stuck(playing, "bot_step") as called:
        ann.do("stand_in", seat=0)
        assert called.wait(PATIENCE)
        assert "Take your seat back" in ann.refused("move", moves=["stay"])
        bob.do("say", text="Well?")
        ann.do("return")
    assert settled(site, table.code).steps == ()


def test_an_idle_table_leaves_memory_and_loads_again(make_site, gather):
    site = make_site(when_empty=0.05)
    busy, idle = (site.stage("booray", TWO, deck=DEAL) for _ in range(2))
    stayer, _ = gather(busy)
    ann, bob = gather(idle)
    ann.play("stay")
    hand = bob.sync().game["hand"]
    ann.close()
    bob.close()
    eventually(lambda: idle.code not in site.hall.rooms)
    stayer.play("stay")
    assert gather(idle)[1].game["hand"] == hand


def test_a_table_asked_for_by_many_at_once_is_loaded_once(site):
    code = site.stage("booray", TWO, deck=DEAL).code

    async def crowd():
        return await asyncio.gather(*(site.hall.find(code) for _ in range(5)))

    assert len(set(site.run(crowd()))) == 1


def test_a_damaged_log_spoils_one_table_and_its_cards_are_not_logged(site, visit, faults):
    table = site.stage("booray", TWO, deck=DEAL, moves="stay, stay, draw, draw, Kh")
    damage = "UPDATE entries SET body = replace(body, 'Kh', 'Ah') WHERE code = ? AND kind = 'moved'"
    sql(site.settings.database, damage, table.code)
    assert fetch(table.url).status_code == 503
    assert visit(table.url, wait=False).closing() == (1013, "")
    assert set(faults.messages) == {"This table's log is damaged, or from a newer Cajun Cards."}
    assert fetch(open_table(site.url)[0]).status_code == 200


@pytest.mark.parametrize("kills", [2, pytest.param(15, marks=pytest.mark.slow)])
def test_kill_9_during_play_loses_nothing_that_was_told(served, visit, tmp_path, kills):
    rng, path = random.Random(kills), tmp_path / "killed.db"
    server = served("--port", 0, "--database", path)
    url, token = open_table(server.url, "pedro", path="/play")
    ann = visit(url, token)

    def act():
        ann.until(lambda ann: ann.game["choice"] or ann.game["result"])
        if ann.game["choice"]:
            step = [str(Move.parse(move)) for move in ann.some_step(rng)]
            ann.send("move", moves=step)
            return step
        return ann.send("start" if ann.game["stage"] == "over" else "ready")

    acknowledged = []
    for _ in range(kills):
        for _ in range(rng.randint(2, 8)):
            step = act()
            assert "error" not in ann.answer()
            if step:
                acknowledged.append(step)
            else:
                ann.until(lambda ann: not ann.game["result"])
        act()  # this one, and the bots' replies, race with the kill
        said = server.end()
        with pytest.raises(ConnectionClosed):
            ann.until(lambda _: False)
        told = ann.version
        assert sql(path, "PRAGMA integrity_check") == [("ok",)]
        assert len(said.splitlines()) == 3
        server = served("--port", url.split(":")[2].split("/")[0], "--database", path)
        ann = visit(url, token)
        assert (ann.version >= told, ann.game["seat"]) == (True, 0)
    own = "SELECT body FROM entries WHERE json_extract(body, '$.member') NOT NULL ORDER BY version"
    kept = iter(json.loads(body)["moves"] for (body,) in sql(path, own))
    assert all(step in kept for step in acknowledged)  # in order
    ann.until(lambda ann: ann.game["choice"] or ann.game["result"])  # the bots go on
