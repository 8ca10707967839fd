"""What phones do to a page: they lock, forget, and refuse sockets."""

import pytest
from playwright.sync_api import expect
from staged_games import PAIR, TRIO, booray, own_server
from users import CONNECTION_ERRORS

from cajun_cards.site.host import Way

pytestmark = pytest.mark.slow

WAKE_LOCKS = """window.locks = [];
Object.defineProperty(navigator, "wakeLock", { value: { async request() {
  const lock = { released: false, release() { lock.released = true; } };
  locks.push(lock);
  return lock;
} } });"""
HELD = "locks.filter((lock) => !lock.released).length"
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def fresh_tab(person):
    """For a test that alters its page, which must then not be lent to another."""
    return type(person)(person.site, person.page.context.new_page())


def test_a_locked_phone_is_not_away_and_a_closed_page_is(users, site, proxy):
    users.allow_error(CONNECTION_ERRORS)
    staged = booray(site, TRIO, "stay")
    host, closing = (users.seated(staged, name) for name in ("Mémère", "Jo"))
    locking = users.seated(staged, "T-Boy", by=proxy.url, clock=True)
    held = locking.cards()
    locking.stop_clock()
    proxy.drop()
    host.until(lambda: len(site.run(site.registry.find(staged.code)).clients) == 2)
    closing.page.goto("about:blank")
    expect(host.plate(2)).to_contain_text("away")
    expect(host.plate(1)).not_to_contain_text("away")
    expect(host.button("Let the computer play")).to_have_count(0)

    locking.page.evaluate(SET_HIDDEN, False)
    assert locking.catch_up().cards() == held
    locking.make("stay")


def test_the_screen_stays_on_for_a_seated_player_who_is_looking(users, site):
    staged = booray(site, PAIR)
    person = fresh_tab(users.new(token=staged.tokens["Mémère"], clock=True))
    watcher = fresh_tab(users.new())
    for one in (person, watcher):
        one.page.add_init_script(WAKE_LOCKS)
        one.visit(staged.url)

    def holds(count):
        person.until(lambda: person.page.evaluate(HELD) == count)

    holds(1)
    person.make("stay")
    assert person.page.evaluate("locks.length") == 1
    for hidden in (True, False):
        person.page.evaluate(SET_HIDDEN, hidden)
        holds(0 if hidden else 1)
    person.page.clock.fast_forward("11:00")
    holds(0)
    person.tool("log")
    holds(1)
    assert watcher.page.evaluate("locks.length") == 0


def test_a_name_settings_and_house_rules_outlast_local_storage(users, site):
    person = fresh_tab(users.new()).visit(f"{site.url}/new")
    page = person.page
    page.get_by_label("Your name").fill("Mémère")
    person.unfold().page.locator('[name="preset"][value="pedro-houma"]').check(force=True)
    with page.expect_response("**/t/*"):
        person.press("Start the table")
    person.catch_up().menu("Settings")
    with page.expect_response("**/memory"):
        person.use(page.get_by_role("switch", name="Large cards"))
    table, stored = page.url, page.evaluate("({ ...localStorage })")
    # All that Safari would clear. The tests' own marker stays, or the settings would be set again.
    del stored["test-user"]
    page.evaluate("(keys) => keys.forEach((key) => localStorage.removeItem(key))", list(stored))

    expect(person.visit(table).page.locator("body")).to_contain_class("large")
    person.visit(f"{site.url}/new")
    expect(page.get_by_label("Your name")).to_have_value("Mémère")
    expect(page.locator('[name="preset"][value="pedro-houma"]')).to_be_checked()
    assert page.evaluate("remembered") == stored


@own_server()
def test_a_page_with_no_socket_says_why(users, site, monkeypatch):
    users.allow_error(f"status of 403|{CONNECTION_ERRORS}")
    advice = "If nobody can connect, ask for the new link"
    monkeypatch.setattr("cajun_cards.server.visitors._way_of", lambda *_: Way.FAR)
    staged = booray(site, PAIR)
    person = fresh_tab(users.new(token=staged.tokens["Mémère"], clock=True))
    page, trouble = person.page, person.page.locator("#trouble")
    with monkeypatch.context() as patch:
        patch.setattr("cajun_cards.server.visitors.origin_asked_for", lambda _: "")
        page.goto(staged.url)
        expect(trouble).to_be_visible()
        expect(trouble).to_contain_text(advice)
    person.catch_up()
    expect(trouble).to_be_hidden()

    site.stop()
    expect(page.locator("#connection")).to_contain_text("Your seat is safe")
    page.clock.run_for(8000)
    expect(page.locator("#connection")).to_contain_text("ask for the new link")
    person.press("Help")
    expect(person.panel).to_contain_text(advice)
    site.start()
    expect(person.panel).to_be_hidden()
    person.catch_up().make("stay")


def test_a_messaging_apps_browser_is_pointed_out(users, site):
    staged = site.stage("booray", ["Odile"], started=False)
    users.connected(staged, "Odile")
    guest = fresh_tab(users.new())
    guest.page.add_init_script(
        'Object.defineProperty(navigator, "userAgent", { value: "Mobile [FBAN/MessengerForiOS]" })'
    )
    expect(guest.visit(staged.url).advice).to_contain_text("your usual browser")
    expect(users.new().visit(staged.url).advice).to_be_empty()
