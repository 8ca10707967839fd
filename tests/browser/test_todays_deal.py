"""Today's deal, in two browsers."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect
from scenes import EIGHT, SIZES
from test_accessibility import audit
from test_layout import faults_of
from users import game_over, play

from cajun_cards.bots import warmup

pytestmark = pytest.mark.slow


def test_two_browsers_get_the_same_deal_and_one_plays_it_out(users, site):
    warmup.warm_up("bourre")
    family = site.stage("pedro", ["Mémère", "T-Boy", None, None], started=False)
    both = [users.new(token=token).visit(site.url) for token in family.tokens.values()]
    for person in both:
        person.follow("Today's deal")
        person.follow("Play Bourré")
        expect(person.catch_up().page.locator('[data-move="stay"]')).to_be_visible()
    memere, t_boy = both
    assert memere.page.url != t_boy.page.url
    assert (len(memere.cards()), memere.cards()) == (5, t_boy.cards())
    expect(memere.button("Hint")).to_have_count(0)
    memere.tool("menu")
    menu = ["Today's deal", "How to play", "Settings", "Home"]
    expect(memere.panel.locator("#panel-body .button")).to_have_text(menu)
    memere.press("Close")

    play([memere], game_over)
    gain = memere.game.balances[0] - 100
    own = f"{'won' if gain > 0 else 'lost'} {abs(gain)} chip" if gain else "broke even"
    memere.follow("See how you did")
    page = memere.page
    expect(page.locator("h1")).to_contain_text(f"You {own}")
    expect(page.locator("#line")).to_contain_text("expert")
    expect(page.locator("#by-hand td", has_text="·")).to_have_count(0)
    audit(memere)
    memere.press("Copy this line")
    expect(page.locator("#copied")).to_contain_text("Copied")
    assert page.evaluate("String(getSelection())").strip() == page.locator("#line").inner_text()
    memere.use(page.locator("#turning .button"))
    expect(page.locator("#review .body > :not(.message)").first).to_be_visible()

    t_boy.visit(family.url).press("Mémère and T-Boy played today's deal")
    expect(t_boy.panel).to_contain_text(f"MémèreBourré: {own}")
    audit(t_boy)
    t_boy.visit(f"{site.url}/daily")
    expect(t_boy.button("Go on with Bourré")).to_be_visible()
    audit(t_boy)


@pytest.mark.parametrize(("preset", "count"), [("pedro", 4), *(("booray", n) for n in (2, 5, 6))])
def test_a_small_phones_lobby_shows_who_has_played(users, site, preset, count):
    family = site.stage(preset, EIGHT[:count], started=False)
    host = users.new(token=family.tokens["Mémère"], reduced_motion="reduce")
    host.visit(f"{site.url}/daily").follow("Play Bourré")
    page = host.visit(family.url).page
    host.button("Mémère played today's deal").wait_for()
    assert not faults_of(page, preset, [*SIZES, (375, 667)])
    expect(host.button("Mémère played today's deal")).to_be_in_viewport(ratio=1)


def test_the_page_goes_by_the_devices_date_and_turns_over_at_its_midnight(browser, site):
    """Baker Island's tomorrow is always a date that Kiritimati has reached."""
    today = (datetime.now(UTC) - timedelta(hours=12)).date()
    midnight = datetime.combine(today, datetime.min.time(), UTC) + timedelta(hours=36)
    with browser.new_context(timezone_id="Etc/GMT+12") as context:
        page = context.new_page()
        page.clock.install(time=midnight - timedelta(minutes=10))
        page.goto(f"{site.url}/daily?date={today + timedelta(days=1)}", wait_until="commit")
        for date in (today, today + timedelta(days=1)):
            expect(page.locator("#today")).to_have_attribute("data-date", str(date))
            expect(page.locator(".problem")).to_have_count(0)
            page.wait_for_load_state()
            page.clock.fast_forward("11:00")
