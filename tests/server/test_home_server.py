"""A server on someone's own computer: the limits on its guests, and staying awake."""

import shutil
import time
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
from services import sql
from socket_client import eventually, fetch, open_table
from staging import AS_OWNER

from cajun_cards.server import keep_awake
from cajun_cards.server.settings import Limits
from cajun_cards.table.keys import new_token

OWNER = {"Cookie": AS_OWNER}
TABLE = {"preset": "pedro", "name": "Ann"}
PAD = {"preset": "pedro", "team-0": "Us", "team-1": "Them"}


@pytest.fixture(scope="module")
def kind():
    return "sqlite"


def test_guests_share_one_limit_on_tables_until_the_owner_allows_more(make_site):
    site = make_site(Limits(guest_tables=2))

    def start(number, path, form):
        return fetch(site.url + path, form=form, source=f"127.0.0.{2 + number}").status_code

    asks = [("/new", TABLE), ("/score", PAD), ("/play", TABLE), ("/score", PAD)]
    assert [start(number, *ask) for number, ask in enumerate(asks)] == [303, 303, 429, 429]
    assert fetch(site.url + "/new", form=TABLE, headers=OWNER).status_code == 303
    assert "turned away" in fetch(site.url, headers=OWNER).text
    assert "Allow more" in fetch(site.url + "/owner", headers=OWNER).text
    fetch(site.url + "/owner/allow-more", form={}, headers=OWNER)
    assert start(9, "/new", TABLE) == 303


def test_a_server_behind_its_own_proxy_has_only_the_limits_by_address(make_site):
    site = make_site(Limits(guest_tables=1), trusted_proxies=("127.0.0.1",))
    assert [fetch(site.url + "/new", form=TABLE).status_code for _ in range(2)] == [303, 303]


def test_a_guest_who_writes_and_writes_is_stopped_but_the_owner_s_table_goes_on(make_site, visit):
    site = make_site(Limits(guest_bytes=300_000, talk_burst=1000, message_burst=1000))
    (url, token), (family_url, cousin) = open_table(site.url), open_table(site.url)
    pad = fetch(site.url + "/score", form=PAD, token=token).headers["location"]
    stranger = visit(url, token)
    answers = (stranger.ask("say", text=f"Line {number}") for number in range(500))
    assert "all the space" in next(one["error"] for one in answers if "error" in one)
    assert site.app_state.guests.bytes_added < 400_000
    for path in ("/new", "/score", pad, "/games/edit", f"/t/{url[-12:]}/setup"):
        assert fetch(site.url + path, form=TABLE, token=token).status_code == 507
    assert fetch(site.url + pad, token=token).status_code == 200
    visit(family_url, f"{new_token()}; {AS_OWNER}", name="Paul")
    visit(family_url, cousin).do("say", text="We play on")
    fetch(site.url + "/owner/allow-more", form={}, headers=OWNER)
    stranger.do("say", text="Again")


@pytest.mark.parametrize(("secret", "status"), [({}, 507), ({"owner_secret": None}, 303)])
def test_the_last_of_a_home_disk_is_not_for_guests(make_site, tmp_path, secret, status):
    site = make_site(Limits(spare_disk_bytes=shutil.disk_usage(tmp_path).total + 1), **secret)
    assert fetch(site.url + "/new", form=TABLE).status_code == status
    assert fetch(site.url + "/new", form=TABLE, headers=OWNER).status_code == 303


def test_the_computer_is_held_awake_only_while_people_play(make_site, address, monkeypatch):
    asked = []

    @contextmanager
    def running(on_fail):
        asked.append("hold")
        yield SimpleNamespace(active=False)
        asked.append("release")

    site = make_site(awake_check=3600)
    monkeypatch.setattr(keep_awake, "keep", SimpleNamespace(running=running))

    def check(*expected):
        site.run(site.computer.keep_awake.check())
        eventually(lambda: asked == list(expected))

    check()
    open_table(site.url)
    check("hold")
    check("hold")
    sql(address, "UPDATE tables SET used_at = :then", then=time.time() - 1801)
    check("hold", "release")
    fetch(site.url + "/score", form=PAD)
    check("hold", "release", "hold")
    assert "would not agree" in fetch(site.url + "/owner", headers=OWNER).text
    site.stop()
    eventually(lambda: asked == ["hold", "release"] * 2)
