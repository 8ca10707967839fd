"""What the server's owner does, in a browser."""

import pytest
from playwright.sync_api import expect
from staging import make_owner
from support import DECK

pytestmark = pytest.mark.slow


def owner_at(users, path):
    owner = users.new()
    make_owner(owner.page.context, users.site)
    return owner.visit(users.site.url + path)


@pytest.mark.parametrize("where", ["the home page", "another table"])
def test_a_relative_is_back_mid_hand_in_two_taps(users, site, where):
    table = site.stage("booray", ["Mémère", "Bob", None], deck=DECK)
    other = site.stage("pedro", ["Ann", None, None, None], deck=DECK)
    owner = owner_at(users, "/" if where == "the home page" else f"/t/{other.code}")
    if where == "another table":
        owner.menu()
    again = users.new().visit(table.url)
    again.press("I've played here before", "I'm Mémère")
    expect(again.prompt).to_contain_text("You asked to come back as Mémère")
    question = owner.page.locator("#returns")
    expect(question).to_contain_text(again.prompt.inner_text()[-5:])
    again.until(lambda: not site.registry.rooms[table.code].now.is_here(again.table.people[0]))
    owner.use(question.get_by_role("button", name="Yes, let them in"))
    expect(question).to_contain_text("Mémère is back.")
    expect(again.page.locator("#hand playing-card")).to_have_count(5)
    assert set(again.cards()) == {str(card) for card in again.game.view(0).hand}
    old = users.seated(table)
    expect(old.prompt).to_have_text("Your place was given to Mémère, in another browser.")
    assert old.cards() == []
