"""Requests and responses of a site that is under a path."""

import re

import pytest
from services import sqlite_only
from socket_client import fetch

pytestmark = [sqlite_only, pytest.mark.usefixtures("kind")]


def test_links_redirects_and_cookies_have_the_path_and_a_players_text_does_not(make_site):
    url = make_site(root="/cards").url
    page = fetch(f"{url}/cards/new?name=%2Fme")
    assert {link.split("/")[1] for link in re.findall(r'(?:href|src)="(/.*?)"', page.text)} == {
        "cards"
    }
    assert 'value="/me"' in page.text
    assert "; Path=/cards/;" in page.headers["set-cookie"]
    made = fetch(f"{url}/cards/new", form={"preset": "pedro", "name": "Ann"})
    assert made.headers["location"].startswith("/cards/t/")
    assert fetch(f"{url}/cards/games/").headers["location"] == f"{url}/cards/games"
    assert fetch(f"{url}/cards").headers["location"] == "/cards/"
    assert fetch(f"{url}/cardsgames").status_code == 404
    assert fetch(f"{url}/healthz").text == "ok\n"
