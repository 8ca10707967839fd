"""The site at https://example.org/cards: nothing that a browser asks for is outside /cards."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from staged_games import ALONE, booray, own_server
from users import hand_ended, play

import cajun_cards as cc

PUBLIC = "http://cajun.test"
PATHS = """(all) => all.flatMap((one) => [...one.attributes]).map((one) => one.value)
  .filter((text) => text.startsWith("/") && !text.startsWith("/Ann"))"""

pytestmark = own_server(root="/cards", public_url=PUBLIC)


@pytest.fixture
def person(users, site):
    person, asked = users.new(token=(staged := booray(site, ALONE)).tokens["Mémère"]), []
    users.listen(person.page.context, "request", lambda request: asked.append(request.url))
    users.listen(person.page, "websocket", lambda socket: asked.append(socket.url))
    yield person.visit(f"{site.url}/cards/t/{staged.code}")
    assert any(url.startswith("ws") for url in asked)
    assert [url for url in asked if not urlsplit(url).path.startswith("/cards/")] == []


def test_a_table_plays_and_its_invite_has_the_path(person):
    play([person], hand_ended)
    person.menu("Invite")
    link = f"{PUBLIC}/cards/t/{person.table.code}"
    person.until(lambda: link in person.panel.inner_html())
    paths = {one["path"] for one in person.page.context.cookies() if one["name"] == "cajun"}
    assert "/cards/" in paths


@pytest.mark.slow
def test_every_page_and_all_that_it_leads_to_is_under_the_path(person, site):
    page, home = person.page, f"{site.url}/cards/"
    cc.bot("expert").warm_up()
    play([person], hand_ended)
    person.press("Review")
    expect(person.button("What they knew")).to_be_visible()
    page.goto(f"{home}t/{person.table.code}/book/1/")
    person.follow("Open hand 1")
    shared = page.url
    page.goto(f"{home}score?preset=booray&player0=/Ann&player1=Bob&player2=Cy")
    person.follow("Start the pad")
    expect(page.locator(".standing").first).to_contain_text("/Ann")
    assert "/cards/Ann" not in page.content()

    waiting, seen = [home, shared, page.url], set()
    while waiting:
        url = waiting.pop().replace(PUBLIC, site.url)
        kind = re.sub(r"(?<=/)(pedro|bourre|booray)[\w-]*", "PRESET", urlsplit(url).path)
        if kind in seen or re.search(r"\.(csv|json|zip)$", kind):
            continue
        seen.add(kind)
        assert page.goto(url, wait_until="networkidle").ok, url
        paths = page.locator("*").evaluate_all(PATHS)
        assert [path for path in paths if not path.startswith("/cards/")] == [], url
        links = page.locator("a:not([download])").evaluate_all("(all) => all.map((a) => a.href)")
        waiting += [link for link in links if link.startswith((site.url, PUBLIC))]
    features = {kind.split("/")[2] for kind in seen}
    assert features >= {"t", "hand", "score", "learn", "rules", "games", "me", "practice", "review"}
    assert "ask" in features
