"""The link to the family's call."""

import pytest
from pydantic import ValidationError
from table_driver import Driver

from cajun_cards.table.entries import read_entry

LINK = "https://meet.example/abc-defg?pwd=x#y"


@pytest.fixture
def table():
    return Driver.staged("booray", ["Ann", "Bob"], started=False)


def test_a_pinned_call_is_for_those_who_have_joined_and_outlasts_games_and_restarts(table):
    ann, bob = table.gather()
    stranger = table.visit()
    assert "Only the host" in bob.refused("call", url=LINK)
    ann.do("call", url=LINK)
    assert bob.room["you"]["call"] == LINK
    assert bob.talk == ["Ann pinned a call under Talk: meet.example."]
    assert "abc-defg" not in "".join(stranger.heard)
    ann.switch_to("pedro")
    ann.do("start")
    table.restart()
    ann, bob = table.gather()
    assert bob.room["you"]["call"] == table.visit(name="Cy").room["you"]["call"] == LINK
    ann.do("call", url=None)
    assert bob.room["you"]["call"] is table.stored().call is None


def test_pinning_what_is_pinned_stores_nothing(table):
    ann, _ = table.gather()
    for url in (None, LINK):
        ann.do("call", url=url)
        version = table.table.version
        ann.do("call", url=url)
        assert table.table.version == version
    assert len(ann.talk) == 1


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  HTTPS://Meet.Example/Room\n", "https://meet.example/Room"),
        ("meet.example/abc", "https://meet.example/abc"),
        ("meet.example:8443/abc", "https://meet.example:8443/abc"),
        ("https://z\u043e\u043em.example/", "https://xn--zm-fmca.example/"),
        ("https://other.example\\@meet.example/", "https://other.example/@meet.example/"),
        ('https://meet.example/"><b>', "https://meet.example/%22%3E%3Cb%3E"),
    ],
)
def test_a_link_is_kept_as_a_browser_reads_it(table, typed, kept):
    table.gather()[0].do("call", url=typed)
    assert table.table.call == kept


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("http://meet.example/abc", "starts with https:// can"),
        ("javascript:alert(1)", "starts with https:// can"),
        ("facetime://555.0100", "starts with https:// can"),
        ("https://meet.example@other.example/", "hide where it leads"),
        ("Join us at https://meet.example/abc", "not a link"),
        ("https://meet.example/abc Passcode 12", "not a link"),
        ("https://", "not a link"),
        ("hello", "not a link"),
        ("", "not a link"),
        ("https://meet.example/\u202egpj", "cannot be shown"),
        ("https://meet.example/" + "a" * 1000, "too long"),
    ],
    ids=lambda value: ascii(value[:30]),
)
def test_anything_else_is_refused_in_words(table, typed, why):
    assert why in table.gather()[0].refused("call", url=typed)
    assert table.table.call is None


def test_a_log_cannot_hold_another_kind_of_link():
    with pytest.raises(ValidationError):
        read_entry('{"kind": "call_pinned", "url": "javascript:alert(1)"}')
