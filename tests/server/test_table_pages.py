"""A table's own pages speak of its rules, and of the number seated at it."""

import re

import pytest
from services import sqlite_only
from socket_client import fetch

pytestmark = sqlite_only


@pytest.mark.parametrize(("seated", "widow"), [(5, True), (6, False)])
def test_the_preview_the_lobby_and_the_rules_agree(site, visit, seated, widow):
    table = site.stage("bourre-family", ["Ann", *[None] * (seated - 1)], started=False, penalty=10)
    summary = visit(table.url).room["setting"]["summary"]
    assert ("widow" in summary, "costs 10 chips" in summary) == (widow, True)
    assert summary in re.search(r'og:description" content="(.*?)"', fetch(table.url).text)[1]
    rules = fetch(f"{table.url}/rules").text
    assert summary in rules
    assert f"{seated} people play." in rules


@pytest.mark.parametrize(
    ("asked", "chosen", "target"),
    [("booray", "booray", "52"), ("pedro", "pedro", "104"), ("poker", "pedro", "104")],
)
def test_the_setup_page_opens_on_a_preset_that_the_link_names(site, asked, chosen, target):
    table = site.stage("pedro", ["Ann", None, None, None], started=False, target=104)
    form = fetch(f"{table.url}/setup?preset={asked}").text
    assert re.findall(r'name="preset" value="([\w-]+)"[^>]* checked>', form) == [chosen]
    assert f'name="pedro.target" value="{target}"' in form
