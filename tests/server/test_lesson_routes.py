"""A lesson's addresses."""

import re
from functools import partial
from html import unescape
from urllib.parse import urlencode

import pytest
from services import sqlite_only
from socket_client import fetch

from cajun_cards.storage.listing import tables_of
from cajun_cards.table.devices import Person
from cajun_cards.table.keys import key_of, new_token

pytestmark = sqlite_only


def test_nothing_is_stored_until_the_real_game(site):
    token, lesson = new_token(), f"{site.url}/learn/bourre-family"

    def stored():
        return site.run(site.app_state.store.read(partial(tables_of, Person.of(key_of(token), ()))))

    for path in ("", "/scene", "/scene?answer=next", "/end"):
        assert fetch(lesson + path, token=token).status_code == 200
    assert stored() == []
    link = re.search(r'href="(/play/[^"]+)', fetch(f"{lesson}/end").text)[1]
    asked = fetch(site.url + unescape(link), token=token).text
    form = dict(re.findall(r'name="(level|preset)" value="([^"]+)"[^>]* checked', asked))
    path = fetch(f"{site.url}/play", form=form | {"name": "Odile"}, token=token).headers["location"]
    assert [one.path for one in stored()] == [path]
    table = site.table(path.removeprefix("/t/"))
    assert (table.names[0], table.rules.penalty, table.hints) == ("Odile", 25, True)
    assert {seat.bot for seat in table.seats[1:]} == {"beginner"}


@pytest.mark.parametrize(
    ("path", "status", "words"),
    [
        ("poker", 404, "We don't know that game"),
        ("pedro/scene?answer=Ah", 422, "no move to make here"),
        ("pedro/scene?" + "answer=next&" * 4 + "answer=bid+3", 422, "bid"),
    ],
)
def test_bad_input_is_refused_in_words(site, path, status, words):
    answer = fetch(f"{site.url}/learn/{path}")
    assert answer.status_code == status
    assert words in unescape(answer.text)


def test_a_table_teaches_its_nearest_preset_and_then_what_differs(site):
    seats = ["Ann", *[None] * 5]
    staged = site.stage("bourre-family", seats, started=False, penalty=10, must_trump=True)
    assert f'href="/t/{staged.code}/learn/bourre-family/end"' in fetch(f"{staged.url}/learn").text
    end = unescape(fetch(f"{staged.url}/learn/bourre-family/end").text)
    rules = site.table(staged.code).rules
    assert "6 people play." in end
    assert rules.says("penalty") in end
    assert rules.says("ante") not in end
    assert "If you can't, play a trump." in end


def test_a_step_says_where_the_learners_table_differs(site):
    staged = site.stage("pedro", ["Ann", None, None, None], started=False, target=104)
    rules = unescape(re.search('data-table-rules="([^"]+)', fetch(f"{staged.url}/learn").text)[1])
    scene = f"{site.url}/learn/pedro/scene?"
    said = "But at your table: It takes 104 points to win."
    assert said in fetch(scene + urlencode({"table": rules})).text
    assert fetch(scene + "table=nonsense").status_code == 422


def test_the_end_says_so_if_the_table_has_gone_over_to_another_game(site):
    staged = site.stage("pedro", ["Ann", None, None, None], started=False)
    assert "now plays Pedro" in fetch(f"{staged.url}/learn/booray/end").text
    assert "same rules as the lesson" in fetch(f"{staged.url}/learn/pedro/end").text
