"""Hints and reviews over real sockets and posts."""

import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from types import SimpleNamespace

import pytest
from endings import BOTH_OUT, both_teams_out, stopped_with_a_pot
from services import sqlite_only
from socket_client import UNHURRIED, eventually, fetch, stored
from support import bourre_deck

import cajun_cards as cc
from cajun_cards.bots import readiness, warmup
from cajun_cards.site.review import record_cache
from cajun_cards.site.review import tasks as review_requests
from cajun_cards.site.review.record_cache import RecordCache
from cajun_cards.table.keys import new_token

pytestmark = sqlite_only

DECK = bourre_deck(["3c 4c 5d 6h 7h", "As Ks Qs Js Ts"], "2s")


@pytest.fixture(autouse=True, scope="module")
def warm():
    warmup.warm_up("bourre")


def record_after_a_mistake():
    game = cc.new_game("booray", dealer=1, players=2, names=["Ann", "\u2800"])
    game.deal(DECK)
    game.play("stay")
    game.play("pass")
    return cc.dumps(game)


def test_hints_among_people_are_the_hosts_to_allow(site, gather, visit):
    table = site.stage("booray", ["Ann", "Bob"], deck=DECK, moves="stay")
    ann, bob = gather(table)
    onlooker = visit(table.url, name="Cy")
    assert "Hints are off" in bob.refused("hint")
    assert "Only the host" in bob.refused("hints", on=True)
    ann.do("hints", on=True)
    assert [one.sync().room["hints"] for one in (ann, bob, onlooker)] == [True] * 3
    assert onlooker.talk[-1] == "Ann turned hints on for everyone."
    assert stored(site, table.code).hints

    assert bob.do("hint")["hint"]["move"] == "stay"
    assert "not your turn" in ann.refused("hint")
    assert "with a seat" in onlooker.refused("hint")
    assert bob.ask("hint", version=0)["stale"]
    assert not any("sure of" in text for one in (ann, onlooker) for text in one.sync().heard)


def test_someone_alone_with_bots_always_has_hints(site, gather):
    (ann,) = gather(site.stage("booray", ["Ann", None], deck=DECK))
    assert ann.do("hint")["hint"]["deed"] in ("Pass", "Stay")


def test_a_hint_is_logged_once_and_the_move_is_not_stale(site, gather):
    table = site.stage("booray", ["Ann", None], deck=DECK)
    (ann,) = gather(table)
    version = ann.version
    for _ in range(2):
        ann.do("hint")
    ann.do("move", moves=["stay"], version=version)
    assert stored(site, table.code).hinted_at == version + 1


def test_a_hint_while_the_search_compiles(site, gather, monkeypatch):
    monkeypatch.setattr(readiness, "READY", set())
    monkeypatch.setattr(warmup, "warm_up_in_background", lambda _: SimpleNamespace(join=int))
    table = site.stage("booray", ["Ann", "Bob"], deck=DECK)
    ann, _ = gather(table)
    ann.do("hints", on=True)
    assert "warming up" in ann.refused("hint")
    (alone,) = gather(site.stage("booray", ["Cy", None], deck=DECK))
    assert not alone.room["warming"]  # its bot is a regular
    ann.do("stand_in", seat=0)
    assert ann.room["warming"]
    assert eventually(lambda: site.table(table.code).game.turn == 1)  # the table does not wait


def test_only_finished_hands_can_be_reviewed_or_retried(site, gather):
    table = site.stage("booray", ["Ann", "Bob"], deck=DECK, moves="stay, pass")
    ann, _ = gather(table)
    ann.do("deal")
    for record in (ann.page("/record.json").text, cc.dumps(site.table(table.code).game)):
        review = fetch(f"{site.url}/review", form={"record": record, "hand": "1"}).json()
        assert review["costliest"][1] == [2]
        assert review["steps"][0]["seats"][1]["cards"] == ["As", "Ks", "Qs", "Js", "Ts"]
        assert len(fetch(f"{site.url}/review", form={"record": record}).json()["scores"]) == 2
        for path in ("/review", "/review/retry"):
            live = fetch(site.url + path, form={"record": record, "hand": "2", "move": "1"})
            assert live.status_code == 422
            assert "There is no finished hand 2" in live.text


def test_a_retry_is_a_table_of_ones_own_at_that_move(site, visit):
    token, form = new_token(), {"record": record_after_a_mistake(), "hand": "1", "move": "2"}
    path = fetch(f"{site.url}/review/retry", form=form, token=token).headers["location"]
    again = visit(site.url + path, token)
    assert (again.game["seat"], again.cards) == (1, ["As", "Ks", "Qs", "Js", "Ts"])
    assert [seat["bot"] for seat in again.room["seats"]] == ["expert", None]
    assert "no move to take back" in again.refused("take_back")
    again.play("stay")
    assert stored(site, path[3:]).game.view(None).stayed == (0, 1)


def test_a_retry_at_anothers_move_is_in_the_seat_that_is_asked_for(site, visit):
    token, form = new_token(), {"record": record_after_a_mistake(), "hand": "1", "move": "1"}
    retry = partial(fetch, f"{site.url}/review/retry", token=token)
    again = visit(site.url + retry(form=form | {"seat": "1"}).headers["location"], token)
    assert (again.game["seat"], again.cards) == (1, ["As", "Ks", "Qs", "Js", "Ts"])
    refused = retry(form=form | {"seat": "2"})
    assert (refused.status_code, "seat 2" in refused.text) == (422, True)


@pytest.mark.parametrize(
    ("form", "status", "words"),
    [
        ({"record": "hello"}, 422, "not a game record"),
        ({"record": record_after_a_mistake()[:300]}, 422, "cut short"),
        ({"record": record_after_a_mistake(), "hand": "one"}, 422, "must be a number"),
        ({"record": cc.dumps(cc.new_game("pedro"))}, 422, "nothing to review"),
        ({"record": "x" * 2_000_001}, 413, "2,000,000 bytes"),
    ],
    ids=range(5),
)
def test_bad_records_are_refused_in_words(site, form, status, words):
    page = fetch(f"{site.url}/review", form=form)
    assert page.status_code == status
    assert words in page.text


def test_reviews_queue_so_far_and_hold_up_neither_play_nor_hints(make_site, gather):
    site = make_site(replace(UNHURRIED, reviews_waiting=2))
    (ann,) = gather(site.stage("booray", ["Ann", None], deck=DECK))
    release, form = threading.Event(), {"record": record_after_a_mistake(), "hand": "1"}
    reviews = site.computer.workers["review"]
    with ThreadPoolExecutor(2) as waiting:
        waiting.submit(site.run, reviews.run(lambda: release.wait(20)))
        eventually(lambda: reviews._room == 1)
        queued = waiting.submit(fetch, f"{site.url}/review", form=form)
        eventually(lambda: reviews._room == 0)
        assert fetch(f"{site.url}/review", form=form).json()["busy"]
        ann.do("hint")
        ann.play("pass")
        assert not queued.done()
        release.set()
        assert queued.result().json()["steps"]


def test_one_address_gets_only_so_many_reviews(make_site):
    site = make_site(replace(UNHURRIED, review_burst=2, reviews_a_second=0))
    form = {"record": record_after_a_mistake()}
    statuses = [fetch(f"{site.url}/review", form=form).status_code for _ in range(3)]
    assert statuses == [200, 200, 202]
    assert fetch(f"{site.url}/review", form=form, source="127.0.0.2").status_code == 200


def test_a_record_is_sent_and_read_once(site, monkeypatch):
    def ask(**form):
        return fetch(f"{site.url}/review", form=form)

    record, read = record_after_a_mistake(), []
    monkeypatch.setattr(record_cache, "loads", lambda text: read.append(text) or cc.loads(text))
    monkeypatch.setattr(review_requests, "RECORDS", RecordCache(30_000))
    digest = ask(record=record).json()["digest"]
    whole = ask(record=record, hand="1").json()  # as 0.1.0's page asks
    assert ask(digest=digest, hand="1").json() == whole
    assert read == [record]

    for padding in (1, 2):
        ask(record=record + " " * padding)
    forgotten = ask(digest=digest, hand="1")
    assert (forgotten.status_code, forgotten.json()["resend"]) == (202, True)
    assert ask(record=record, hand="1").json() == whole
    assert ask(digest=digest, hand="1").json() == whole


def test_a_review_ends_as_the_game_did(site):
    def summary(game):
        return fetch(f"{site.url}/review", form={"record": cc.dumps(game)}).json()

    shared = summary(stopped_with_a_pot())
    assert (shared["scores"][-1], shared["sharedOut"]) == ([99] * 3, [100] * 3)
    both = summary(both_teams_out())
    assert (both["ending"], both["sharedOut"]) == (f"{BOTH_OUT} Ann and Cy won!", None)
    warmup.warm_up("pedro")
    hand = fetch(f"{site.url}/review", form={"digest": both["digest"], "hand": "1"}).json()
    assert hand["steps"][-1]["deed"].endswith(both["ending"])


@pytest.mark.slow
def test_the_tables_process_reads_no_record(make_site, monkeypatch):
    monkeypatch.setattr(record_cache, "loads", None)
    monkeypatch.setattr(review_requests, "read_fields", None)
    site, form = make_site(worker_process=True), {"record": record_after_a_mistake()}
    digest = fetch(f"{site.url}/review", form=form).json()["digest"]
    hand = {"digest": digest, "hand": "1"}
    assert eventually(lambda: fetch(f"{site.url}/review", form=hand).json().get("steps"))
    retry = fetch(f"{site.url}/review/retry", form=form | {"hand": "1", "move": "2"})
    assert site.table(retry.headers["location"][3:]).game.turn == 1
    assert "cut short" in fetch(f"{site.url}/review", form={"record": "{"}).text
