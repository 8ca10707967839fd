"""A family's own games on a server: saving, picking, changing and passing them on."""

import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from html import unescape
from pathlib import Path

import httpx
import pytest
from services import sqlite_only
from socket_client import fetch, open_table
from staging import AS_OWNER, Site

from cajun_cards.storage.named_games import owners_games
from cajun_cards.table.keys import new_token

SAMPLES = Path(__file__).parents[1] / "samples" / "named-games"
NAME = "Mémère's <Pedro>"
OURS = {"preset": "pedro", "pedro.target": "104", "game_name": NAME}


def own_games(site, token=None, **options):
    """The value that picks each on the setup form, by name."""
    html = fetch(site.url + "/new", token=token, **options).text
    found = re.findall(r'name="preset" value="([^"]*)"[^>]*data-own.*?<bdi>(.*?)<', html, re.S)
    return {unescape(name): unescape(value) for value, name in found}


def test_a_game_named_at_setup_is_on_the_table_and_there_next_time(site, visit):
    ann = new_token()
    fetch(site.url + "/new", form=OURS | {"name": "Ann"}, token=ann)
    assert own_games(site, new_token()) == {}
    picked = {"preset": own_games(site, ann)[NAME], "name": "Ann"}
    url = site.url + fetch(site.url + "/new", form=picked, token=ann).headers["location"]
    setting = visit(url, ann).room["setting"]
    assert (setting["title"], setting["target"]) == (NAME, 104)
    for path in ("", "/rules", "/our-rules"):
        html = fetch(url + path).text
        assert "<Pedro>" not in html
        assert NAME in unescape(html)

    fetch(url + "/setup", form=picked | {"pedro.target": "62"}, token=ann)
    assert visit(url, ann).room["setting"]["title"] == "Pedro"


def test_anyone_can_save_a_tables_rules_but_only_the_host_names_the_table(site, visit):
    (url, ann), bob = open_table(site.url, "pedro"), new_token()
    for token, name, title in ((bob, "Bob's", "Pedro"), (ann, "Ann's", "Ann's")):
        fetch(url + "/our-rules", form={"game_name": name}, token=token)
        assert list(own_games(site, token)) == [name]
        assert visit(url, ann).room["setting"]["title"] == title


def test_a_game_is_replaced_only_on_request_and_can_be_renamed_and_deleted(site):
    ann = new_token()

    def post(path, form):
        return fetch(site.url + path, form=form, token=ann)

    post("/games/edit", OURS)
    other = OURS | {"pedro.target": "99"}
    assert "Replace those with these" in post("/games/edit", other).text
    assert "target=104" in own_games(site, ann)[NAME]
    post("/games/edit", other | {"replace": "yes"})
    assert "target=99" in own_games(site, ann)[NAME]
    post("/games/edit", other | {"game_name": "Ours", "editing": NAME})
    assert list(own_games(site, ann)) == ["Ours"]
    post("/games/delete", {"game_name": "Ours"})
    assert own_games(site, ann) == {}


def test_a_link_or_a_file_passes_a_game_on(site):
    path = fetch(site.url + "/games/edit", form=OURS, token=new_token()).headers["location"]
    bob = new_token()
    pasted = fetch(site.url + "/games/link", form={"link": f"https://a.test{path}."}, token=bob)
    assert pasted.headers["location"] == path

    def upload(data):
        origin = {"Origin": site.url}
        return httpx.post(site.url + "/games/file", content=data, headers=origin, trust_env=False)

    assert upload(fetch(site.url + path.replace("shared", "file")).content).text == path
    assert "min_bid" in upload(b"min_bid = 70").text
    assert "the limit is 200" in upload(b"a." * 31995 + b"a=1").text
    assert "cut short" in fetch(site.url + path[:-6]).text
    fetch(site.url + path, form={"game_name": NAME}, token=bob)
    assert "target=104" in own_games(site, bob)[NAME]


@pytest.mark.slow
@pytest.mark.parametrize("database", ["cajun-cards/tables.db", "elsewhere.db"])
def test_the_owners_games_are_the_terminals_too(tmp_path, monkeypatch, request, database):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    site = Site(tmp_path / database)
    request.addfinalizer(site.stop)
    fetch(site.url + "/games/edit", form=OURS, headers={"Cookie": AS_OWNER})
    assert [(one.name, one.rules.target) for one in owners_games()] == [(NAME, 104)]
    assert list(own_games(site, headers={"Cookie": AS_OWNER})) == [NAME]
    assert own_games(site, new_token()) == {}
    command = [sys.executable, "-m", "cajun_cards", "games", "edit", NAME, "--rename", "Levee"]
    subprocess.run(command, check=True, capture_output=True)
    assert list(own_games(site, headers={"Cookie": AS_OWNER})) == ["Levee"]


@sqlite_only
def test_the_first_database_with_named_games_still_opens(tmp_path, make_site, visit):
    with closing(sqlite3.connect(tmp_path / "tables.db")) as database:
        database.executescript((SAMPLES / "database-0004.sql").read_text(encoding="utf-8"))
        (code,) = database.execute("SELECT code FROM tables").fetchone()
    site, ann = make_site(), "a" * 64
    assert "target=104" in own_games(site, ann)["Mémère's Pedro"]
    assert visit(f"{site.url}/t/{code}", ann).room["setting"]["title"] == "Mémère's Pedro"


def test_a_saved_game_can_be_picked_at_the_score_pad(site):
    ann = new_token()
    fetch(site.url + "/games/edit", form=OURS, token=ann)
    picked = own_games(site, ann)[NAME]
    assert picked in unescape(fetch(site.url + "/score", token=ann).text)
    pad = fetch(site.url + "/score", form={"preset": picked}, token=ann).headers["location"]
    html = unescape(fetch(site.url + pad, token=ann).text)
    assert NAME in html
    assert "104" in html
