"""Terms that can be tapped for their meaning."""

import pytest
from playwright.sync_api import expect
from staged_games import ALONE, TO_LEAD, booray
from users import hand_ended, play

from cajun_cards.games.presets import preset_rules
from cajun_cards.text.glossary import glossary_of

pytestmark = pytest.mark.slow

_MARKED = """async ([rules, names, texts]) => {
  const { useGlossary, withTerms } = await import("/static/terms.js");
  await new Promise((loaded) => useGlossary(rules, names, loaded));
  return texts.map((text) => withTerms(text)
    .map((node) => (node instanceof Text ? node.data : `[${node.textContent}]`)).join(""));
}"""


def test_first_mentions_are_marked_and_names_never_are(users):
    cases = {
        "Lead a trump: a trump wins the trick.": "[Lead] a [trump]: a trump wins the [trick].",
        "The off Pedro is one of the Pedros.": "The [off Pedro] is one of the [Pedros].",
        "Big Trump is set, and Set has a trump.": "Big Trump is [set], and Set has a [trump].",
        "A hand of Pedro upsets the trickster.": "A hand of Pedro upsets the trickster.",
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
