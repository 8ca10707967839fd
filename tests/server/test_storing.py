"""A move is applied once, stored before anyone is told, and never lost."""

import asyncio
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from types import NoneType, SimpleNamespace

import pytest
import sqlalchemy as sa
from services import full_disk, postgres_only, sql
from socket_client import PATIENCE, eventually, fetch, linked, open_table, settled, stored
from support import DECK, bourre_deck

import cajun_cards as cc
from cajun_cards.server.settings import Settings
from cajun_cards.server.workers import workers_for
from cajun_cards.site.table import bots as bot_pool
from cajun_cards.storage import batch_writer
from cajun_cards.storage.errors import ConflictError, StoreError
from cajun_cards.table import play
from cajun_cards.table.entries import Said
from cajun_cards.table.keys import new_token

DEAL = bourre_deck(["Kh 2d 3d 4d 3s", "Ah Ad Kd Qd 4s"], turned="2s")
TWO = ["Ann", "Bob"]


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


@postgres_only
def test_once_a_table_has_moved_its_old_server_cannot_write(make_site, visit, faults):
    old, new = make_site(when_moved=999), make_site(when_moved=999)
    table = old.stage("booray", TWO, deck=DEAL)
    there, here = (visit(f"{at.url}/t/{table.code}", table.tokens["Ann"]) for at in (old, new))
    there.send("move", moves=["pass"])  # at the right version, since nothing has been played
    assert there.closing() == (1013, "")
    here.play("stay")
    assert visit(there.url, there.token).game["hand"]["places"][0]["status"] == "stayed"


@postgres_only
def test_the_old_server_drops_its_sockets_unprompted(make_site, visit):
    old, new = make_site(when_moved=0.02), make_site()
    moving, staying = (old.stage("booray", TWO, deck=DEAL) for _ in range(2))
    there, stayer = visit(moving.url), visit(staying.url, staying.tokens["Ann"])
    visit(f"{new.url}/t/{moving.code}")
    assert there.closing() == (1013, "")
    stayer.play("stay")


def test_a_failing_write_tells_nobody_and_changes_nothing(site, gather, faults):
    table = site.stage("booray", TWO, deck=DEAL)
    ann, bob = gather(table)
    before = (ann.sync().version, ann.room.copy())
    bob.sync()
    with full_disk(site.settings.database):
        ann.send("move", moves=["stay"])
        assert "could not save" in ann.read()["error"]
        bob.send("nudge", seat=0)
        assert "could not save" in bob.read()["error"]
        assert fetch(site.url + "/new", form={"preset": "pedro", "name": "A"}).status_code == 503
    bob.do("return")  # stores nothing, but has everyone told of any change
    assert (ann.sync().version, ann.room) == before
    version = "SELECT version FROM tables WHERE code = :code"
    assert sql(site.settings.database, version, code=table.code) == [(before[0],)]
    assert "disk full" in faults.text
    assert "stay" not in faults.text
    bob.do("nudge", seat=0)
    ann.play("stay")


def test_a_failing_write_of_new_rules_is_the_servers_fault(site, faults):
    url, token = open_table(site.url)
    with full_disk(site.settings.database):
        assert fetch(url + "/setup", form={"preset": "pedro"}, token=token).status_code == 503


def test_a_bots_move_and_an_agreed_take_back_are_tried_again(make_site, gather, faults):
    site = make_site(after_fault=0.01)
    table = site.stage("booray", [None, *TWO], deck=DECK)
    with full_disk(site.settings.database):
        ann, bob = gather(table)
        eventually(lambda: "tried again" in faults.text)
    ann.until(lambda ann: ann.game["choice"]).play("stay")
    ann.do("take_back")
    faults.clear()
    with full_disk(site.settings.database):
        bob.do("answer", vote=bob.sync().room["vote"]["id"], agree=True)
        eventually(lambda: "tried again" in faults.text)
    ann.until(lambda ann: ann.game["choice"])


def test_while_a_write_is_stuck_nobody_is_told_and_the_server_answers(site, gather, visit):
    table = site.stage("booray", TWO, deck=DEAL)
    other = site.stage("pedro", [*TWO, None, None], deck=DECK)
    visit(other.url)
    ann, bob = gather(table)
    with stuck(batch_writer, "_append") as called:
        ann.send("move", moves=["stay"])
        assert called.wait(PATIENCE)
        assert bob.sync().game["hand"]["turn"] == visit(table.url).game["hand"]["turn"] == 0
        assert len(visit(other.url, other.tokens["Ann"]).cards) == 9
        assert table.code in fetch(site.url, token=ann.token).text
        ann.close()  # a write that has begun is seen through
    bob.until(lambda bob: bob.game["hand"]["turn"] == 1)


def test_a_socket_is_answered_in_order_and_after_its_frame(site, gather):
    ann, bob = gather(site.stage("booray", TWO, deck=DEAL))
    ann.sync()
    with stuck(batch_writer, "_append") as called:
        ann.send("move", moves=["stay"])
        ann.send("ping")
        assert called.wait(PATIENCE)
        bob.sync()
    frame, move, ping = ann.read(), ann.read(), ann.read()
    assert (frame["type"], move["type"], ping["id"]) == ("frame", "answer", move["id"] + 1)


def test_a_refusal_that_nobody_waited_for_is_not_logged(site, gather, caplog):
    table = site.stage("booray", TWO, deck=DEAL, moves="stay, stay, draw, draw, Kh")
    ann, bob = gather(table)
    room = site.run(site.registry.find(table.code))
    with stuck(batch_writer, "_append") as called:
        ann.send("say", text="Hurry up")
        assert called.wait(PATIENCE)
        bob.send("move", moves=["Qd"])
        eventually(lambda: len(room._queue) == 1)

        async def hang_up():
            room.clients[1].dismiss()

        site.run(hang_up())
        bob.closing()
    settled(site, table.code)
    assert caplog.text == ""


def test_while_a_bot_thinks_the_table_goes_on_and_its_late_move_is_dropped(site, gather):
    table = site.stage("booray", TWO, deck=DEAL)
    ann, bob = gather(table)
    with stuck(play, "bot_step") as called:
        ann.do("stand_in", seat=0)
        assert called.wait(PATIENCE)
        assert "Take your seat back" in ann.refused("move", moves=["stay"])
        bob.do("say", text="Well?")
        ann.do("return")
    assert settled(site, table.code).steps.last is None


def test_an_idle_table_leaves_memory_and_loads_again(make_site, gather):
    site = make_site(when_empty=0.05)
    busy, idle = (site.stage("booray", TWO, deck=DEAL) for _ in range(2))
    stayer, _ = gather(busy)
    ann, bob = gather(idle)
    ann.play("stay")
    hand = bob.sync().game["hand"]
    ann.close()
    bob.close()
    eventually(lambda: idle.code not in site.registry.rooms)
    stayer.play("stay")
    assert gather(idle)[1].game["hand"] == hand


def test_a_table_asked_for_by_many_at_once_is_loaded_once(site):
    code = site.stage("booray", TWO, deck=DEAL).code

    async def crowd():
        return await asyncio.gather(*(site.registry.find(code) for _ in range(5)))

    assert len(set(site.run(crowd()))) == 1


def test_a_damaged_log_spoils_one_table_and_its_cards_are_not_logged(site, visit, faults):
    table = site.stage("booray", TWO, deck=DEAL, moves="stay, stay, draw, draw, Kh")
    damage = (
        "UPDATE entries SET body = replace(body, 'Kh', 'Ah') WHERE code = :c AND kind = 'moved'"
    )
    sql(site.settings.database, damage, c=table.code)
    assert fetch(table.url).status_code == 500
    assert visit(table.url, wait=False).closing()[0] == 4000
    assert faults.messages == [
        f"The table {table.code[:4]}... is damaged: entry 10 is bad. Run: cajun check"
    ]
    assert fetch(open_table(site.url)[0]).status_code == 200


def test_writes_that_share_a_commit_do_not_share_a_fault(site):
    tables = [stored(site, site.stage("booray", TWO, deck=DEAL).code) for _ in range(4)]
    stale, broken, *sound = tables
    said = [Said(text="Allons!")]
    site.run(site.app_state.store.append(stale, said, stale.after(said)))

    async def together():
        writes = (
            site.app_state.store.append(one, said, one.after(said)) for one in [*tables, sound[1]]
        )
        return await asyncio.gather(*writes, return_exceptions=True)

    with full_disk(site.settings.database, broken.code):
        outcomes = [type(outcome) for outcome in site.run(together())]
    assert outcomes == [ConflictError, StoreError, NoneType, NoneType, ConflictError]
    assert [stored(site, one.code).version - one.version for one in tables] == [1, 0, 1, 1]


@pytest.mark.parametrize("landed", [True, False])
def test_a_commit_with_no_answer_is_settled_by_the_log(site, visit, monkeypatch, faults, landed):
    table = site.stage("booray", TWO, deck=DEAL)
    ann = visit(table.url, table.tokens["Ann"])
    seen, commit = ann.version, sa.Connection.commit

    def unanswered(connection):
        monkeypatch.undo()
        if landed:
            commit(connection)
        raise sa.exc.OperationalError("COMMIT", None, ConnectionResetError())

    monkeypatch.setattr(sa.Connection, "commit", unanswered)
    ann.send("move", moves=["stay"])
    assert ann.closing() == (1013, "")
    assert not any("answer" in text for text in ann.heard)
    again = visit(table.url, ann.token).ask("move", moves=["stay"], version=seen)
    assert (again.get("stale", False), stored(site, table.code).version) == (landed, seen + 1)


def test_a_busy_server_thinks_less_and_then_not_at_all(monkeypatch, faults):
    game, efforts, freed = cc.new_game("booray", seed=1), [], threading.Event()
    game.deal()

    def bot_step(game, level, effort=None):
        assert level == ("expert" if effort else "strong")
        efforts.append(effort)
        freed.wait(PATIENCE) if effort else freed.set()

    async def crowd():
        pool = bot_pool.Bots(host)
        await asyncio.gather(*(pool.step(game, "expert") for _ in range(7)))
        await pool.step(game, "expert")
        pool.report()

    monkeypatch.setattr(bot_pool, "_step", bot_step)
    workers = workers_for(Settings(""), searchers=1)
    host = SimpleNamespace(
        searchers=1,
        effort=1,
        is_ready=lambda *_: True,
        run=lambda lane, work: workers[lane].run(work),
    )
    with ThreadPoolExecutor(1) as elsewhere:  # Playwright may have a loop running in this thread
        elsewhere.submit(asyncio.run, crowd()).result()
    assert [effort for effort in efforts if effort] == [*bot_pool.EFFORTS, 1.0]
    assert faults.messages == [
        "Busy. Experts' moves: 2 at full effort, 5 at less, 1 with no search."
    ]


def test_a_restart_does_not_depose_a_host_who_was_only_quiet(site, visit):
    table = site.stage("booray", TWO, started=False)
    sql(site.settings.database, "UPDATE tables SET used_at = used_at - 600")
    assert visit(table.url, table.tokens["Bob"]).refused("start") == "Only the host can do that."


def test_time_alone_changes_what_everyone_is_told(make_site, gather):
    site = make_site(for_move=0.05, for_reload=0.1)
    ann, bob = gather(site.stage("booray", TWO, deck=DEAL, moves="pass"))
    ann.until(lambda ann: ann.room["holdingUp"] == [1])
    bob.play("stay")
    ann.do("ready")
    bob.close()
    ann.until(lambda ann: ann.game["hand"]["number"] == 2)


def test_a_table_is_listed_on_each_of_a_players_devices_as_it_stands(site, visit):
    table = site.stage("booray", ["Ann", None], deck=DEAL, moves="pass, stay")
    phone = linked(site.url, table.tokens["Ann"])
    visit(table.url, phone).do("deal")
    for token in (phone, table.tokens["Ann"]):
        assert re.search(
            rf"(?s){table.code}.*[Hh]and 2", fetch(f"{site.url}/more", token=token).text
        )
    assert table.code not in fetch(f"{site.url}/more", token=new_token()).text


@pytest.mark.parametrize("preset", ["booray", "pedro"])
def test_a_form_starts_a_game_at_once_and_another_changes_it(site, visit, preset):
    nameless = visit(*open_table(site.url, preset, name=" ", path="/play"))
    assert (nameless.names[0], nameless.game["stage"]) == ("You", "playing")
    assert nameless.page("/setup", form={"preset": "pedro"}).status_code == 422
    ann = visit(*open_table(site.url, preset))
    assert ann.page("/setup", form={"preset": "pedro-houma"}).status_code == 303
    assert ann.sync().room["setting"]["title"] == "Houma Pedro"
