"""The pocket shows nothing that needs other people, and a server still does."""

import asyncio
import random
import re
from html import unescape

import httpx
import pytest
from book_support import words
from phone import ORIGIN, Seat, links_in

from cajun_cards.text.rules_link import read_link

OF_OTHERS = re.compile(
    r"server|connection|signal|invit|follow along|hand over|another device|this browser|wi-fi"
    r"|this computer|send (one|this) link|to the others|to someone|home screen"
    r"|(?-i:The family's book)",
    re.IGNORECASE,
)
FOR_FAMILY = "Play with the family"


def shown(html):
    """A page's words, and those that its scripts take from it."""
    return " ".join([words(html), *re.findall(r'data-(?:advice|briefly)="([^"]*)', html)])


def kind_of(path):
    return re.sub(r"\?.*|(?<=/rules/).*|(?<=/learn/)[^/]*", "", path)


def test_no_page_speaks_of_other_people(phone):
    table, pad = phone.table_with(games=2), phone.pad()
    phone.write_on(pad)
    phone.post(f"{table}/book", do="remove", game="1")
    phone.post("/games/edit", preset="pedro", game_name="Camp")
    hand = phone.post(f"{table}/book/2/share", hand="1").path
    from_scripts = [table + end for end in ("/setup", "/rules", "/learn", "/our-rules")]
    waiting, found = ["/", hand, *from_scripts], {}
    # These speak of the server on purpose, or need the coach's search.
    seen = {"/device", "/device/family", "/practice/drill"}
    while waiting:
        if kind_of(path := waiting.pop()) in seen:
            continue
        seen.add(kind_of(path))
        answer = phone.get(path)
        assert answer.status == 200, path
        if "html" in answer.headers["content-type"]:
            waiting += sorted(links_in(answer.text))
            if said := OF_OTHERS.findall(shown(answer.text)):
                found[path] = said
    assert found == {}
    assert "/ask" in seen
    assert seen >= {"/new", "/me", "/practice", "/review", "/games/shared", "/learn/", "/rules/"}
    assert seen >= {"/daily", table, f"{table}/book", f"{table}/book/2", pad, f"{pad}/sheet.csv"}
    assert not [path for path in seen if re.search(r"/(invite|move|link|follow|return)$", path)]


def test_one_line_says_how_to_play_with_family(phone):
    home = phone.get("/").text
    assert words(home).count(FOR_FAMILY) == 1
    assert "/device/family" in links_in(home)
    assert "/device" in links_in(phone.get("/more").text)
    assert "Start a table, and tap Invite." in words(phone.get("/device/family").text)


def test_a_hand_leads_back_to_its_score_sheet(phone):
    sheet = f"{phone.table_with(games=1)}/book/1"
    assert sheet in links_in(phone.post(f"{sheet}/share", hand="1").text)


def test_a_server_beside_it_is_as_it_was(phone, site):
    assert "data-alone" in phone.get("/").text
    home = httpx.get(site.url).text
    assert "Played here before?" in home
    assert "data-alone" not in home
    assert "/device" not in home


def test_a_page_does_not_wait_for_cookies_that_it_cannot_have(phone):
    assert "/memory" not in phone.get("/").text


@pytest.mark.parametrize(("preset", "bots", "to_add"), [("pedro", 3, 0), ("booray", 4, 1)])
def test_a_new_table_has_its_bots_seated(phone, preset, bots, to_add):
    room = Seat(phone, phone.post("/new", preset=preset, name="Ann").path).room
    assert [seat["bot"] for seat in room["seats"]] == [None, *["expert"] * bots, *[None] * to_add]
    assert room["botsToStart"] == 0


def test_she_chooses_how_many_play_and_how_well(phone):
    ann = Seat(phone, phone.post("/new", preset="booray", name="Ann").path)
    for _ in range(2):
        ann.do("bot", seat=1, level=None)
    for seat, level in [(1, "beginner"), (2, "regular")]:
        ann.do("bot", seat=seat, level=level)
    ann.do("start")
    assert [seat["bot"] for seat in ann.room["seats"]] == [None, "beginner", "regular"]
    assert len(ann.cards) == 5


def test_a_named_games_link_opens_the_pocket_and_any_server_reads_it(phone):
    page = phone.post("/games/edit", preset="pedro", game_name="Camp").text
    link = unescape(re.search(r'id="link" type="text" value="([^"]*)', page)[1])
    assert link.startswith(f"{ORIGIN}/cards/#/games/shared?")
    assert read_link(link).name == "Camp"
    assert "Play Camp" in words(phone.get("/more").text)


def test_a_full_device_does_not_blame_a_server(phone):
    ann, pad = Seat(phone, phone.post("/new", preset="pedro", name="Ann").path), phone.pad()
    phone.device.is_full = True
    assert ann.refused("start").startswith("This device could not save that")
    for answer in (phone.write_on(pad), phone.post("/play", preset="pedro")):
        assert answer.status == 503
        assert "This device" in words(answer.text)
        assert not OF_OTHERS.findall(shown(answer.text))


def test_a_move_does_not_wait_for_a_hint(phone):
    ann, asked = Seat(phone, phone.post("/play", preset="pedro").path), []

    async def never(work):
        asked.append(work)
        await asyncio.Event().wait()

    phone.device.think = never
    ann.wait_for_turn()
    before = ann.version
    ann.send("hint")
    ann.play(*ann.some_step(random.Random(0)))
    assert ann.version > before
    assert len(asked) == 1
