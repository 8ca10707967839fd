"""Trying one preset after another, on the form that starts a table."""

from playwright.sync_api import expect


def test_what_was_typed_under_a_preset_is_there_on_coming_back(users, site):
    host = users.new().visit(f"{site.url}/new?preset=booray")
    page = host.page
    ante, hands = (page.locator(f'[name="bourre.{name}"]') for name in ("ante", "hands.n"))

    def pick(field, value):
        host.use(page.locator(f'[name="{field}"][value="{value}"]'))

    host.type("Your name", "Odile")
    host.use(page.locator(".house > summary"))
    host.use(page.locator('.rule[data-field="bourre.hands"] summary'))
    ante.fill("3")
    hands.fill("15")
    expect(page.locator('label:has([value="booray"])')).to_contain_text(
        "With your own house rules", use_inner_text=True
    )
    for others in (["bourre-family"], ["pedro", "bourre-family"]):
        for preset in others:
            pick("preset", preset)
        expect(ante).to_have_value("5")
        pick("preset", "booray")
        expect(ante).to_have_value("3")
        expect(hands).to_have_value("15")

    pick("preset", "bourre-family")
    pick("length", "10 hands")
    pick("preset", "booray")
    host.press("Start the table")
    page.wait_for_url("**/t/*")
    assert (host.table.rules.ante, host.table.rules.hands, host.table.rules.chips) == (3, 10, 100)
