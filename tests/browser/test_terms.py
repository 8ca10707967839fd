"""Terms that can be tapped for their meaning."""

import pytest
from playwright.sync_api import expect
from staged_games import ALONE, TO_LEAD, booray
from users import hand_ended, play

from cajun_cards.games.presets import preset_rules
from cajun_cards.text.per_game import glossary_of

pytestmark = pytest.mark.slow

_MARKED = """async ([rules, names, texts]) => {
  const { useGlossary, withTerms } = await modules["rules/terms"]();
  await new Promise((loaded) => useGlossary(rules, names, loaded));
  return texts.map((text) => withTerms(text)
    .map((node) => (node instanceof Text ? node.data : `[${node.textContent}]`)).join(""));
}"""
_IN_PANEL = """async () => {
  const { withTerms } = await modules["rules/terms"]();
  const { openPanel } = await modules["table/panel"]();
  openPanel("A hint", () => withTerms("Keep a trump."));
}"""


def test_first_mentions_are_marked_and_names_never_are(users):
    cases = {
        "Lead a trump: a trump wins the trick.": "[Lead] a [trump]: a trump wins the [trick].",
        "The off Pedro is one of the Pedros.": "The [off Pedro] is one of the [Pedros].",
        "Big Trump is set, and Set has a trump.": "Big Trump is [set], and Set has a [trump].",
        "A hand of Pedro upsets the trickster.": "A hand of Pedro upsets the trickster.",
        "It passes up a trick, so Ann passes.": "It passes up a [trick], so Ann [passes].",
        "<b>Bid</b> 14-28, not 114-28.": "<b>[Bid]</b> [14-28], not 114-28.",
    }
    page = users.new().visit(f"{users.site.url}/review").page
    marked = page.evaluate(_MARKED, ["preset=pedro&v=1", ["Big Trump", "Set", ""], list(cases)])
    assert marked == list(cases.values())


def test_a_term_in_a_result_is_explained_and_nothing_else_happens(users, site):
    user = users.seated(booray(site, ALONE, TO_LEAD))
    play([user], hand_ended)
    term, card = user.result.locator(".term").first, user.page.locator(".term-card")
    expect(term).to_be_visible()
    version, before = user.table.version, user.result.bounding_box()
    meaning = glossary_of(preset_rules("booray")).find(term.inner_text()).meaning
    term.tap()
    expect(card).to_contain_text(meaning)
    expect(card.locator("svg.card").first).to_be_visible()
    assert user.result.bounding_box() == before

    ready = user.page.locator('[data-key="ready"]').bounding_box()
    user.page.touchscreen.tap(ready["x"] + ready["width"] - 3, ready["y"] + ready["height"] - 3)
    expect(card).to_have_count(0)

    expect(term).to_be_focused()
    user.page.keyboard.press("Enter")
    expect(card).to_be_visible()
    user.page.locator('[data-key="ready"]').focus()  # as a new choice would
    user.page.keyboard.press("Enter")
    expect(card).to_have_count(0)
    assert user.catch_up().table.version == version


@pytest.mark.parametrize("preset", ["bourre-family", "pedro"])
def test_every_word_on_a_rules_page_has_a_card_that_fits_a_small_phone(users, site, preset):
    page = (
        users.new(viewport={"width": 360, "height": 640}).visit(f"{site.url}/rules/{preset}").page
    )
    glossary, card = glossary_of(preset_rules(preset)), page.locator(".term-card")
    listed = page.locator(".word-list .term")
    expect(listed).to_have_text([term.title for term in glossary.terms])
    in_text = [glossary.find(word) for word in page.locator("p .term").all_inner_texts()]
    assert len(in_text) == len(set(in_text)) > 10
    assert page.locator("a .term, button .term").count() == 0
    for size in ({"width": 360, "height": 640}, {"width": 640, "height": 360}):
        page.set_viewport_size(size)
        for term, word in zip(glossary.terms, listed.all(), strict=True):
            word.tap()
            expect(card).to_contain_text(term.meaning)
            expect(card).to_be_in_viewport(ratio=0.99)
            assert card.evaluate("(card) => card.scrollHeight <= card.clientHeight"), term.name
            page.keyboard.press("Escape")


def test_a_term_in_a_dialog_leaves_the_dialog_open(users, site):
    user = users.seated(booray(site, ALONE, TO_LEAD))
    user.page.evaluate(_IN_PANEL)
    user.panel.locator(".term").tap()
    user.use(user.page.locator(".term-card button"))
    expect(user.page.locator(".term-card")).to_have_count(0)
    user.page.keyboard.press("Space")
    expect(user.page.locator(".term-card")).to_be_visible()
    user.page.keyboard.press("Escape")
    expect(user.page.locator(".term-card")).to_have_count(0)
    expect(user.panel).to_be_visible()


def test_the_rules_in_a_lobby_and_on_one_page_have_terms(users, site):
    user = users.new().visit(site.url)
    user.follow("Play with the family")
    user.type("Your name", "Jo")
    user.press("Start the table", "Invite")
    user.press("Close")
    page, table = user.page, user.page.url.partition("#")[0]
    for address, part in ((table, "#house-rules"), (f"{table}/our-rules", ".rule-sheet")):
        term = user.visit(address).page.locator(f"{part} .term").first
        term.tap()
        meaning = glossary_of(preset_rules("booray")).find(term.inner_text()).meaning
        expect(page.locator(".term-card")).to_contain_text(meaning)


def test_back_closes_a_meaning_and_then_the_dialog_under_it(users, site):
    staged = booray(site, ALONE, TO_LEAD)
    user = users.new(token=staged.tokens["Mémère"]).visit(f"{site.url}/rules/pedro")
    page, card = user.page, user.page.locator(".term-card")
    page.locator("p .term").first.tap()
    page.go_back()
    expect(card).to_have_count(0)
    assert page.url == f"{site.url}/rules/pedro"

    user.visit(staged.url).page.evaluate(_IN_PANEL)
    user.panel.locator(".term").tap()
    page.go_back()
    expect(card).to_have_count(0)
    expect(user.panel).to_be_visible()
    user.panel.locator(".term").tap()
    user.use(card.get_by_role("button"))
    page.wait_for_function("history.state.dialog === 1")
    page.go_back()
    expect(user.panel).to_be_hidden()
    assert page.url == staged.url
    page.go_back()
    page.wait_for_url("**/rules/pedro")
