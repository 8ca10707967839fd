"""What a table keeps across a reload: its earlier games, and how much it has stored today."""

import json

from services import sql
from socket_client import fetch, stored
from support import DECK

from cajun_cards.site.table import record_routes as record

TWO = ["Ann", "Bob"]


def test_each_game_keeps_its_record_and_the_names_that_it_ended_under(site, gather, monkeypatch):
    table = site.stage("booray", TWO, deck=DECK, moves="pass, stay", hands=1)
    ann, bob = gather(table)
    records = [ann.page("/record.json").text]
    bob.do("join", name="Robert")
    ann.do("start")
    for _ in TWO:
        next(one for one in (ann, bob) if one.sync().game["choice"]).play("pass")
    records.append(ann.page("/record.json").text)
    ann.do("start")
    records.append(ann.page("/record.json").text)
    assert [len(json.loads(one)["hands"]) for one in records] == [1, 1, 0]
    assert [json.loads(one)["names"][1] for one in records] == ["Bob", "Robert", "Robert"]
    assert stored(site, table.code).past_games == site.table(table.code).past_games
    for short in (50, 0):
        monkeypatch.setattr(record, "_SHORT_GAME", short)
        assert [fetch(f"{table.url}/record.json?game={n}").text for n in (1, 2, 3)] == records
    for bad in ("0", "4", "-1", "", "one", "1.0", "9" * 5000):
        page = fetch(f"{table.url}/record.json?game={bad}")
        assert (page.status_code, "has had 3 games" in page.text) == (404, True)


def test_a_reload_does_not_reset_the_days_limit(site):
    table = site.stage("booray", TWO, deck=DECK, moves="pass, stay")
    old = "UPDATE entries SET at = at - 90000 WHERE code = :code AND version = 1"
    sql(site.settings.database, old, code=table.code)
    assert site.run(site.registry.find(table.code)).snapshot.usage.entries == 2
