"""A link adds a device, a record lists them, and one can be signed out."""

import json
import shutil
import sqlite3
from contextlib import closing
from functools import partial
from types import SimpleNamespace

import pytest
import sqlalchemy as sa
from returning import games_of, sign_out
from services import sql, sqlite_only
from socket_client import fetch, follow, link_from, linked
from support import DECK
from test_book import pad_with_a_game, read
from test_database import FOLDER
from test_database_0_2_0 import ANN, upgraded
from test_saved_games import NAME, OURS, own_games

from cajun_cards.site.people import device_routes
from cajun_cards.site.table.socket import TRY_AGAIN
from cajun_cards.storage import devices
from cajun_cards.storage.backups import back_up
from cajun_cards.storage.database import Database
from cajun_cards.storage.restoring import restore
from cajun_cards.table.devices import Device, Person
from cajun_cards.table.keys import key_of, new_token
from cajun_cards.table.limits import A_DAY


@pytest.fixture
def site(make_site):
    """Each test has its own, since an address may make only so many links."""
    return make_site()


def dealt(site):
    table = site.stage("booray", ["Ann", "Bob"], deck=DECK)
    return table.url, table.tokens["Ann"]


def own_table(site, token, **form):
    form = {"preset": "pedro", "name": "Ann"} | form
    return fetch(f"{site.url}/play", form=form, token=token).headers["location"]


def test_both_devices_see_the_hand_and_either_can_play(site, visit):
    url, ann = dealt(site)
    phone, tablet = visit(url, ann), visit(url, linked(site.url, ann))
    assert phone.cards == tablet.cards != []
    tablet.play("stay")
    assert (phone.sync().game["choice"], phone.version) == (None, tablet.sync().version)
    assert "another device too" in phone.page("/asking").json()["note"]


def test_a_device_keeps_what_it_had_and_passes_that_on(site, visit):
    phone, tablet = new_token(), new_token()
    hers = {own_table(site, phone, **OURS), pad_with_a_game(site, phone)}
    table, pad = (
        own_table(site, tablet, **OURS | {"game_name": "Camp"}),
        pad_with_a_game(site, tablet),
    )
    linked(site.url, phone, tablet)
    for token in (tablet, linked(site.url, tablet)):
        assert games_of(site, token) == {*hers, table, pad}
        assert {*own_games(site, token)} == {NAME, "Camp"}
        assert visit(site.url + table, token).cards
        assert fetch(site.url + pad, token=token).status_code == 200
    assert games_of(site, phone) == hers
    assert own_table(site, tablet) in {*hers, table}
    new = own_table(site, tablet, preset="booray")
    assert games_of(site, phone) == {*hers, new}


@pytest.mark.parametrize("first_goes", [False, True])
def test_a_device_that_is_signed_out_loses_its_cards_and_its_link(site, visit, first_goes):
    url, ann = dealt(site)
    both = [ann, linked(site.url, ann)]
    kept, lost = reversed(both) if first_goes else both
    secret, playing = link_from(site.url, lost), visit(url, lost)
    assert playing.cards
    assert "Sign it out" in read(f"{site.url}/me", kept)
    sign_out(site, kept)
    assert playing.closing() == (TRY_AGAIN, "")
    assert (visit(url, lost).cards, games_of(site, lost)) == ([], set())
    assert follow(site.url, secret, new_token()).status_code == 422
    assert "Only this one" in read(f"{site.url}/me", kept)
    assert visit(site.url + own_table(site, lost), kept).cards == []
    assert visit(url, linked(site.url, kept, lost)).cards == visit(url, kept).cards != []


def test_whoever_is_given_a_signed_out_tablet_shares_nothing_with_what_it_linked(site, visit):
    _, ann = dealt(site)
    tablet = linked(site.url, ann)
    laptop = linked(site.url, tablet)
    sign_out(site, ann, 1)
    assert (games_of(site, tablet), len(games_of(site, laptop))) == (set(), 1)
    assert visit(site.url + own_table(site, tablet), laptop).cards == []


def test_no_backup_lets_a_signed_out_device_in_again(site, tmp_path):
    _, ann = dealt(site)
    kept, lost, address = linked(site.url, ann), linked(site.url, ann), site.settings.database
    back_up(address, tmp_path / "early.db")
    sign_out(site, ann)
    back_up(address, tmp_path / "late.db")
    restore(address, shutil.copy(tmp_path / "early.db", tmp_path / "again.db"))
    assert [len(games_of(site, one)) for one in (kept, lost)] == [1, 0]
    sql(address, "DELETE FROM devices")  # as on a new computer
    for name in ("early.db", "late.db"):
        restore(address, tmp_path / name)
    assert [len(games_of(site, one)) for one in (kept, lost)] == [1, 0]


def test_a_link_lapses_after_the_next_day(tmp_path, monkeypatch):
    def followed(days, suffix=""):
        clock.time = lambda: 100.5 * A_DAY
        secret = database.write(partial(devices.make_link, key_of("maker"))) + suffix
        clock.time = lambda: (100.5 + days) * A_DAY
        follow = partial(devices.follow_link, secret, Person.of(key_of("other"), []), "an iPad")
        return database.write(follow) is not None

    monkeypatch.setattr(devices, "time", clock := SimpleNamespace())
    with closing(Database(str(tmp_path / "cards.db"))) as database:
        assert (followed(0), followed(1)) == (True, True)
        assert (followed(2), followed(2, " 100")) == (False, False)


def test_links_stop_at_their_limit(site, monkeypatch):
    monkeypatch.setattr(device_routes, "MOST_DEVICES", 3)
    ann = new_token()
    for _ in range(2):
        linked(site.url, ann)
    refusals = (
        fetch(f"{site.url}/me/link", form={}, token=ann),
        follow(site.url, link_from(site.url, new_token()), ann),
    )
    assert [(one.status_code, "stop at 3" in one.text) for one in refusals] == [(429, True)] * 2


def test_links_that_0_2_0_sent_work_once_and_reach_what_they_did(
    address, tmp_path, make_site, visit
):
    upgraded(address, tmp_path)
    code, (for_seat, for_record, phone, tablet) = "qqds7dksfepc", (new_token() for _ in range(4))
    sql(address, "INSERT INTO record_links VALUES (:a, :b)", a=key_of(ANN), b=key_of(for_record))
    peopled = "SELECT version, body FROM entries WHERE code = :code AND kind = 'peopled'"
    version, body = max(sql(address, peopled, code=code))
    (entry := json.loads(body))["members"][0]["link"] = key_of(for_seat)
    update = "UPDATE entries SET body = :body WHERE code = :code AND version = :version"
    sql(address, update, body=json.dumps(entry), code=code, version=version)
    site = make_site(for_rest=3600)
    url = f"{site.url}/t/{code}"
    assert 'action="/me/move"' in fetch(f"{url}/move").text
    assert follow(site.url, for_seat, phone).headers["location"] == f"/t/{code}"
    assert follow(site.url, for_record, tablet).headers["location"] == "/"
    assert {follow(site.url, one, new_token()).status_code for one in (for_seat, for_record)} == {
        422
    }
    assert visit(url, phone).cards == visit(url, ANN).cards != []
    assert (games_of(site, phone), games_of(site, tablet)) == ({f"/t/{code}"}, games_of(site, ANN))
    assert visit(f"{site.url}/t/ehwf482yfaub", phone).cards == []
    assert "None yet" in read(f"{site.url}/me", phone)


@sqlite_only
def test_the_first_database_with_devices_still_opens(tmp_path, make_site, visit):
    with closing(sqlite3.connect(tmp_path / "tables.db")) as database:
        database.executescript((FOLDER / "devices-0008.sql").read_text(encoding="utf-8"))
    site = make_site()
    (path,) = games_of(site, ANN)
    assert "Sunday Pedro" in read(site.url, ANN)
    assert [visit(site.url + path, one * 64).game["seat"] for one in "abcd"] == [0, 0, 1, None]


@sqlite_only
def test_finding_out_who_a_browser_is_reads_no_whole_table_or_log(address):
    asked, row = [], Device("phone", "ann", "table")
    with closing(Database(address)) as database, database.engine.connect() as connection:
        devices.save([row], connection)
        sa.event.listen(
            connection, "before_cursor_execute", lambda *given: asked.append(given[2:4])
        )
        devices.with_requests(devices.person_of(row.key, connection), row.code, connection)
        explain = connection.connection.driver_connection.execute
        steps = [
            step[3]
            for query, values in asked
            for step in explain(f"EXPLAIN QUERY PLAN {query}", values)
        ]
    assert [step for step in steps if step.startswith("SCAN") and "CONSTANT" not in step] == []
    assert any("ix_entries_latest" in step for step in steps)
