"""A question of each game, tapped out on a phone, and its link opened by somebody else."""

import re

import pytest
from playwright.sync_api import expect
from staged_games import own_server
from test_accessibility import audit
from users import KeyboardUser, User

import cajun_cards as cc
from cajun_cards.text.illustrations import Shown

PUBLIC = "http://cajun.test"
QUESTIONS = {
    "pedro": (
        "What should I bid?",
        "Ah Kh Qh Jh 2h 5d 3c 4s 8s",
        ["Third on the dealer's right", "Pass", "7"],
        "Pass",
    ),
    "bourre": (
        "Should I stay or pass?",
        "As Ks 9s Ad 3c",
        ["Second", "4 of spades", "Stay"],
        "Pass",
    ),
}
TOO_SMALL = """() => [...document.querySelectorAll("main :is(a.button, button, label, summary)")]
    .map((one) => [one.textContent, one.getBoundingClientRect()])
    .filter(([, box]) => box.width)
    .filter(([, box]) => Math.min(box.width, box.height) < 43.9 || box.right > innerWidth)"""


@own_server(public_url=PUBLIC)
@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "kind"), [("pedro", User), ("bourre", User), ("bourre", KeyboardUser)]
)
def test_a_question_is_tapped_out_and_opens_for_somebody_else(users, site, game, kind):
    topic, cards, answers, did = QUESTIONS[game]
    cc.bot("expert").warm_up()
    asker = users.new(kind, viewport={"width": 360, "height": 640}).visit(f"{site.url}/learn")
    asker.go_to("Should I have")
    asker.follow(topic)
    for card in map(cc.Card.parse, cards.split()):
        expect(asker.page.locator("#next")).to_be_disabled()
        box = asker.page.get_by_label(Shown(card).spoken, exact=True)
        box.press("Space") if kind is KeyboardUser else asker.use(box)
    for answer in ["Next", *answers]:
        assert asker.page.evaluate(TOO_SMALL) == []
        if kind is KeyboardUser:
            audit(asker)
        asker.follow(answer)
    asker.go_to(did)
    verdict = asker.page.locator("#verdict")
    expect(verdict.locator("h2")).to_have_text(re.compile(r"^No\. (Bid|Stay)"))
    if kind is KeyboardUser:
        audit(asker)
    asker.page.evaluate("navigator.share = async (sent) => { window.sent = sent; }; 0")
    asker.press("Send this question")
    sent = asker.page.evaluate("window.sent")
    assert sent["text"].endswith(": Should I have passed?")
    assert sent["url"].startswith(f"{PUBLIC}/ask/1?cards=")

    other = users.new().visit(sent["url"].replace(PUBLIC, site.url))
    assert other.page.context is not asker.page.context
    expect(other.page.locator("h1")).to_have_text("Should I have passed?")
    expect(other.page.locator("#verdict")).to_have_text(verdict.text_content())
