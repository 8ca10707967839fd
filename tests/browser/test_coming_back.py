"""The book, a player's record and practice, on a small phone."""

import pytest
from book_support import Sunday, counted_from, row_for
from family import add_device
from playwright.sync_api import expect
from staged_games import slow
from support import bourre_deck
from test_accessibility import audit
from users import KeyboardUser, User, game_over, play

import cajun_cards as cc
from cajun_cards.practice import levels

SMALL = {"viewport": {"width": 360, "height": 640}}
SURE_THING = bourre_deck(["As Ks Qs Js Ts", "3c 4c 5d 6h 7h"], "2s")


@pytest.fixture(autouse=True, scope="module")
def warm():
    cc.bot("expert").warm_up()


def fits(person):
    assert person.page.evaluate("document.scrollingElement.scrollWidth <= innerWidth")
    audit(person)


def reads(person):
    return " ".join(person.page.locator("main").inner_text().split())


@pytest.mark.slow
@pytest.mark.parametrize("site", [{}], indirect=True)
def test_two_games_are_in_the_book_after_a_restart(users, site):
    users.allow_error("WebSocket connection")
    staged = site.stage("booray", ["Mémère", None, None], started=False, hands=2)
    host = users.seated(staged, **SMALL)
    for start in ("Start the game", "Play again"):
        before = host.table.began_at
        host.press(start)
        host.until(lambda before=before: host.table.began_at > before)
        play([host], game_over)
    host.page.goto("about:blank")
    site.stop()
    site.start()

    host.visit(staged.url).tool("sheet")
    host.visit(site.url + host.button("The family's book").get_attribute("href"))
    records = []
    book = host.page.url
    for number in (1, 2):
        host.visit(f"{book}/{number}").page.get_by_text("For other programs").tap()
        with host.page.expect_download() as download:
            host.button("Download the record").tap()
        records.append(download.value.path().read_text(encoding="utf-8"))
    expected, text = counted_from(records), reads(host.visit(book))
    assert (len(records), "from 2 finished games" in text) == (2, True)
    assert f"Biggest pot {expected.pop('peak')['biggest']} chips" in text
    for name, own in expected.items():
        label = name if name == "Mémère" else f"{name} computer player"
        assert row_for(label, own, ["pots", "bourres"]) in text
    host.button("Review").first.tap()
    expect(host.page.locator("#review")).to_contain_text("Mémère")


@pytest.mark.parametrize("kind", [User, slow(KeyboardUser)])
def test_a_blunder_comes_back_as_practice(users, site, kind):
    staged = site.stage("booray", ["Mémère", None], deck=SURE_THING)
    person = users.seated(staged, kind=kind, **SMALL)
    person.make("pass")
    expect(person.button("Next hand")).to_be_visible()
    person.visit(site.url).go_to("More", "Your record")
    expect(person.page.locator("#coach")).to_contain_text("After 39 more hands")
    person.follow("Practice your mistakes")
    for step in ("Choose again", "Pass"):
        person.follow(step)
    assert "Not quite" in reads(person)
    for step in ("Next", "Stay"):
        person.follow(step)
    assert "Right You stayed. Your trumps are sure of 5 tricks" in reads(person)
    person.follow("Next")
    assert "You have put right every one" in reads(person)


@pytest.mark.slow
def test_a_hand_is_sent_to_someone_who_steps_through_it(users, site):
    sunday = Sunday(hands=2).games(1)
    sender = users.new(**SMALL).visit(f"{sunday.stored_on(site)}/book")
    sender.follow("Score sheet")
    sender.follow("Open hand 2")
    cousin = users.new(**SMALL).visit(sender.page.url.removesuffix("?send"))
    cousin.follow("Next ›")
    expect(cousin.page.locator(".deed")).to_contain_text("Move 2 of")
    expect(cousin.page.locator(".board li")).to_have_count(4)
    expect(cousin.page.locator(".board .moving .picture")).to_have_count(9)
    cousin.follow("The end")
    expect(cousin.page.locator(".deed")).to_contain_text("bid")


@pytest.mark.slow
def test_a_private_link_opens_the_record_on_another_device(users, site):
    sunday = Sunday(hands=1).games(1)
    sunday.stored_on(site)
    old = users.new(token=sunday.tokens["Ann"], **SMALL).visit(f"{site.url}/me")
    new = users.new(**SMALL)
    assert "None yet" in reads(new.visit(f"{site.url}/me"))
    add_device(old, new)
    for device in (old, new):
        assert "game 1" in reads(device.visit(f"{site.url}/me"))


@pytest.mark.slow
@pytest.mark.parametrize(("preset", "bots"), [("pedro", 2), ("bourre-family", 6)])
def test_every_page_fits_a_small_phone(users, site, monkeypatch, preset, bots):
    monkeypatch.setattr(levels, "ENOUGH_HANDS", 1)
    sunday = Sunday(preset, ["W" * 20, "Bob", *[None] * bots], hands=2)
    url = sunday.games(2, cc.bot("random", seed=0)).stored_on(site)
    person = users.new(token=sunday.tokens["W" * 20], **SMALL).visit(f"{url}/book")
    for part in person.page.locator("summary").all():
        part.tap()
    fits(person)
    for step in ("Score sheet", "Open hand 1", "The end"):
        person.follow(step)
        fits(person)
    person.visit(f"{site.url}/me")
    expect(person.page.locator("[data-ungraded]")).to_have_count(0)
    expect(person.page.locator(".over-time li")).to_have_count(2)
    fits(person)
    for step in ("Practice", "Choose again"):
        person.follow(step)
        fits(person)
    with person.page.expect_navigation():
        person.page.locator(".choosing button").first.tap()
    fits(person)
