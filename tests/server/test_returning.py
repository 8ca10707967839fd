"""A relative's whole history goes to their new browser, on the word of the server's owner."""

import re

import pytest
from services import sql
from socket_client import eventually, fetch, open_table
from staging import AS_OWNER, Site
from support import DECK

from cajun_cards.storage import schema
from cajun_cards.table.keys import key_of, new_token
from cajun_cards.table.limits import Timeouts

OWNER = {"Cookie": AS_OWNER}
PAD = {"preset": "pedro", "team-0": "Us", "team-1": "Them"}


@pytest.fixture(scope="module")
def site(new_address, tmp_path_factory):
    site = Site(new_address(tmp_path_factory.mktemp("site")), timeouts=Timeouts(for_reload=0))
    yield site
    site.stop()


def questions(site):
    return fetch(site.url + "/owner/returns", headers=OWNER).json()


def answer(site, question, agree="yes", headers=OWNER):
    form = {"table": question["table"], "number": question["number"], "agree": agree}
    return fetch(site.url + "/owner/returns", form=form, headers=headers)


def games_of(site, token):
    """The tables and pads on a home page, in order."""
    return re.findall(r'<a href="(/(?:t|score)/\w+)">', fetch(site.url, token=token).text)


def test_her_tables_and_pads_come_along_and_she_keeps_what_she_had(site, visit):
    table = site.stage("booray", ["Odile", "Bob"], deck=DECK)
    old, new = table.tokens["Odile"], new_token()
    pad = fetch(site.url + "/score", form=PAD, token=old).headers["location"]
    other = fetch(site.url + "/new", form={"preset": "pedro", "name": "Odile"}, token=old)
    own = fetch(site.url + "/new", form={"preset": "pedro", "name": "Odile"}, token=new)
    other, own, had = other.headers["location"], own.headers["location"], games_of(site, old)
    for token, name in ((old, "sunday"), (old, "camp"), (new, "camp")):
        row = {"key": key_of(token), "name": name, "body": token}
        sql(site.settings.database, "INSERT INTO named_games VALUES (:key, :name, :body, 0)", **row)
    dates = sql(site.settings.database, "SELECT code, used_at FROM tables ORDER BY code")
    again = visit(table.url, new, name="Odile")
    again.do("reclaim", yes=True)
    (question,) = questions(site)
    assert question["question"] == "Let Odile back in?"
    assert question["number"] in again.sync().room["you"]["identity"]["question"]
    assert answer(site, question).json() == {"said": "Odile is back."}
    assert (len(again.cards), questions(site)) == (5, [])
    assert (set(games_of(site, new)), games_of(site, old)) == ({*had, own}, [f"/t/{table.code}"])
    saved = "SELECT name, body FROM named_games WHERE key = :key ORDER BY name"
    assert sql(site.settings.database, saved, key=key_of(new)) == [("camp", new), ("sunday", old)]
    there = visit(site.url + other, new)
    assert there.room["founder"] == there.id
    assert "Odile is back" in there.talk[-1]
    assert [fetch(site.url + pad, token=one).status_code for one in (new, old)] == [200, 303]
    assert visit(table.url, old).cards == []
    after = sql(site.settings.database, "SELECT code, used_at FROM tables ORDER BY code")
    assert [code for code, _ in set(after) - set(dates)] == [table.code]
    assert answer(site, question).json() == {"said": "They are no longer asking."}


def test_all_that_is_kept_under_a_browser_s_key_is_known_to_move():
    keyed = {table.name for table in schema.metadata.tables.values() if "key" in table.c}
    assert keyed == {"members", "named_games", "pads", "players", "player_games", "record_links"}, (
        "teach server/returns.py to move the new one"
    )


def test_only_the_owner_answers_and_not_while_she_plays_at_another_table(site, visit):
    url, old = open_table(site.url, name="Eula")
    elsewhere = fetch(site.url + "/play", form={"preset": "pedro", "name": "Eula"}, token=old)
    playing, spy = visit(site.url + elsewhere.headers["location"], old), visit(url, name="Eula")
    spy.do("reclaim", yes=True)
    (question,) = questions(site)
    assert fetch(site.url + "/owner/returns", token=spy.token).status_code == 403
    for headers in ({}, {"Cookie": "cajun-owner=" + new_token()}, OWNER | {"Origin": "http://x"}):
        assert answer(site, question, headers=headers).status_code == 403
    assert "Eula is still at a table" in answer(site, question).json()["said"]
    assert (spy.sync().game["seat"], playing.sync().game["seat"]) == (None, 0)
    answer(site, question, "no")
    assert "said no" in spy.sync().room["you"]["identity"]["advice"]


@pytest.mark.parametrize("start", ["a closed table", "the home page"])
def test_she_can_ask_by_name(site, visit, start):
    name, new = f"Mémère {start[2]}", new_token()
    url, old = open_table(site.url, name=name)
    founder = visit(url, old)
    founder.do("close", closed=True)
    founder.close()
    eventually(lambda: not site.registry.rooms[url[-12:]].clients)
    first = fetch(url if start == "a closed table" else site.url, token=new)
    code = re.search(r'href="/return(?:\?table=(\w+))?"', first.text)[1] or ""
    wrong = fetch(site.url + "/return", form={"table": code, "name": "<i>Zed"}, token=new)
    assert (wrong.status_code, "Nobody has played" in wrong.text) == (422, True)
    asked = fetch(site.url + "/return", form={"table": code, "name": name.upper()}, token=new)
    waiting, (question,) = site.url + asked.headers["location"], questions(site)
    page = fetch(waiting, token=new).text
    assert (question["number"] in page, url[-12:] in page) == (True, False)
    answer(site, question)
    assert fetch(waiting, token=new).headers["location"] == (f"/t/{code}" if code else "/")
    assert site.table(url[-12:]).member_with(key_of(new)).name == name
    assert [fetch(url, token=one).status_code for one in (new, old)] == [200, 403]
