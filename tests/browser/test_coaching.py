"""Hints, reviews and retries, on a small phone."""

import re

import pytest
from endings import stopped_with_a_pot
from playwright.sync_api import expect
from scenes import SCENES, SIZES
from staged_games import ALONE, PAIR, TO_DRAW, booray, scene
from staging import seat_in
from support import bourre_deck
from test_accessibility import audit
from test_layout import FAULTS, NEXT_PAINT
from users import KeyboardUser, User

import cajun_cards as cc
from cajun_cards.site.common.forms import read_fields
from cajun_cards.site.review import tasks as review_requests
from cajun_cards.site.review.record_cache import RecordCache

SMALL = {"viewport": {"width": 360, "height": 640}}
SURE_THING = bourre_deck(["3c 4c 5d 6h 7h", "As Ks Qs Js Ts"], "2s")
ON_THE_FELT = r"covered: plate wide Mémère|overlap: (?!show-|fact |ticker|prompt|advice|button)"
"""Sideways, the words may lie on the felt, and the smallest felt is crowded even without them."""
SPILLS = """() => [...document.querySelectorAll("#review, #review > *")]
  .some((one) => one.scrollWidth > one.clientWidth)"""
COVERED = """() => [...document.querySelectorAll("#review .cards .picture")].filter((card) => {
  card.scrollIntoView({ block: "nearest" }); // eight whole hands are too many for a small phone
  const { left, top, bottom } = card.getBoundingClientRect();
  const shown = [top + 8, bottom - 4].map((y) => document.elementFromPoint(left + 5, y));
  return shown.some((one) => !one?.closest(".cards"));
}).map((card) => card.ariaLabel)"""


@pytest.fixture(autouse=True, scope="module")
def warm():
    cc.bot("expert").warm_up()


def test_a_hint_lifts_its_cards_and_goes_with_the_move(users, site):
    person = users.seated(booray(site, ALONE, TO_DRAW), **SMALL)
    advice = cc.advise(person.game.view(0))
    person.press("Hint")
    expect(person.advice).to_have_text(f"Hint: {advice}")
    assert set(person.cards(".held.hinted")) == {str(card) for card in advice.move.cards}
    expect(person.advice.locator(".term").first).to_be_visible()
    person.press("More about this hint")
    expect(person.panel).to_contain_text(f"Next best{advice.others[0]}")
    person.page.keyboard.press("Escape")
    person.use(person.page.locator("#actions .confirm"))
    expect(person.button("Hint")).to_be_visible()
    assert next(person.game.history()).moves[3] == advice.move
    expect(person.page.locator(".hinted")).to_have_count(0)


@pytest.mark.slow
def test_the_host_turns_hints_on_and_all_can_see(users, site):
    staged = booray(site, PAIR, "stay")
    host, guest = users.seated(staged, **SMALL), users.seated(staged, "T-Boy", KeyboardUser)
    expect(guest.button("Hint")).to_have_count(0)
    host.menu("Players")
    host.use(host.page.get_by_role("switch", name="Hints for everyone"))
    expect(guest.page.locator("#heading")).to_contain_text("Hints are on")
    guest.press("Hint")
    expect(guest.page.locator(".button.hinted")).to_be_focused()


@pytest.mark.slow
def test_a_hint_for_each_kind_of_decision_fits_every_screen(users, site):
    faults, person = {}, users.new(reduced_motion="reduce")
    for name, staging in SCENES.items():
        if name.split("-")[1] in ("lobby", "result", "over", "debts"):
            continue
        seats = [seat if seat == "Mémère" else None for seat in staging["seats"]]
        staged = site.stage(**staging | {"seats": seats})
        seat_in(person.page.context, site, staged.tokens["Mémère"])
        person.visit(staged.url)
        person.press("Hint")
        expect(person.advice).to_contain_text("Hint: ")
        for width, height in [*SIZES, (640, 360)]:
            person.page.set_viewport_size({"width": width, "height": height})
            person.page.evaluate(NEXT_PAINT)
            found = person.page.evaluate(FAULTS)
            if height < 560:
                found = [one for one in found if not re.match(ON_THE_FELT, one)]
            found += [one for one in (person.prompt, person.advice) if not one.is_visible()]
            if found:
                faults[name, width] = found
    assert not faults


def test_a_review_opens_on_the_mistake_and_it_can_be_tried_again(users, site):
    staged = site.stage("booray", ["<b>Jo", "Mémère"], deck=SURE_THING, moves="stay, pass")
    person = users.seated(staged, **SMALL)
    review = person.page.locator("#review")
    person.press("Review")
    expect(review.locator(".commentary h2")).to_have_text("Mistake Mémère passed.")
    expect(review.locator(".coach")).to_contain_text("Better: Stay. Your trumps are sure of 5")
    expect(review.locator(".board bdi").first).to_have_text("<b>Jo")
    expect(review.get_by_role("img", name="7 of hearts")).to_be_visible()
    audit(person)

    person.press("What they knew")
    expect(review.get_by_role("img", name="Unseen")).to_have_count(5)
    expect(review.locator("dl")).to_contain_text("<b>Jo stayed.")
    person.press("Next ›")
    expect(review.locator(".commentary h2")).to_contain_text("stayed alone")
    person.press("‹ Back")

    with person.page.context.expect_page() as opened:
        person.button("Try it again from here").tap()
    again = User(site, opened.value)
    again.page.wait_for_url("**/t/*")
    assert again.catch_up().cards() == ["As", "Ks", "Qs", "Js", "Ts"]
    again.make("stay")
    assert again.game.view(None).stayed == (0, 1)
    assert person.game.sheet[0].winner == 0
    person.press("‹ Table")
    expect(person.button("Next hand")).to_be_visible()


@pytest.mark.slow
def test_a_clean_hand_is_praised_and_is_tried_again_in_ones_own_seat(users, site):
    moves = "stay, stay, draw, draw, 3c, As, Ks, 4c, Qs, 5d, Js, 6h, Ts, 7h"
    staged = site.stage("booray", ["Jo", "Mémère"], deck=SURE_THING, moves=moves)
    person = users.seated(staged, **SMALL)
    review = person.page.locator("#review")
    person.press("Review")
    expect(review.locator(".commentary h2")).to_have_text("Good move Mémère stayed.")
    expect(review.locator(".commentary .term").first).to_be_visible()
    person.press("More")
    expect(review.locator(".commentary")).to_contain_text("Next bestPass. It gives up a sure pot.")
    expect(review.locator(".more > :first-child")).to_be_in_viewport(ratio=0.9)
    person.press("‹ Back")
    for label, seat in (("Try it again from here", 1), ("Try it as Jo", 0)):
        with person.page.context.expect_page() as opened:
            person.button(label).tap()
        again = User(site, opened.value)
        again.page.wait_for_url("**/t/*")
        assert again.catch_up().seat == seat
        again.page.close()


def test_the_game_goes_on_behind_a_review(users, site):
    staged = site.stage("booray", ["Jo", "Mémère"], deck=SURE_THING, moves="stay, pass")
    host, reader = users.connected(staged, "Jo"), users.seated(staged)
    reader.press("Review")
    expect(reader.page.locator("#review")).to_be_visible()
    host.send("deal", version=reader.table.version)
    expect(reader.page.locator("#review-turn")).to_have_text("Your turn")
    expect(reader.page.get_by_label("Which hand").locator("option")).to_have_count(2)


@pytest.mark.parametrize(
    "name", ["pedro-over", pytest.param("bourre-over", marks=pytest.mark.slow)]
)
@pytest.mark.slow
def test_a_record_from_a_file_and_its_summary(users, site, tmp_path, name):
    users.allow_error("status of 422")
    game, file = site.table(scene(site, name).code).game, tmp_path / "game.json"
    person = users.new(**SMALL).visit(f"{site.url}/review")
    review = person.page.locator("#review")
    file.write_text(cc.dumps(game)[:700], encoding="utf-8")
    person.page.set_input_files("#record", file)
    expect(review.get_by_role("status")).to_contain_text("cut short")
    person.press("‹ Close")

    file.write_text(cc.dumps(game), encoding="utf-16")
    person.page.set_input_files("#record", file)
    expect(review.locator("polyline")).to_have_count(len(game.scores))
    lines = {"pedro-over": ["", "Game"], "bourre-over": ["Broke", "Even"]}[name]
    expect(review.locator("text.named")).to_have_text(lines)
    found = cc.review(game)
    cost = sum(one.loss for one in found.decisions if one.seat == 0)
    counts = [f"{n}{found.luck[0].average[kind]:.1f}" for kind, n in found.luck[0].dealt.items()]
    expect(review.locator("tr.own td")).to_have_text([*counts, f"{cost:.1f}"])
    expect(review.locator(".fairness")).to_contain_text(f"{found.luck[0].how_often} Every hand")
    assert not person.page.evaluate(SPILLS)
    audit(person)
    person.use(review.locator('[data-key="hand 1"]'))
    move = review.locator("footer p").inner_text().split()[1]
    for _ in range(int(move)):  # once too often
        person.page.keyboard.press("ArrowLeft")
    expect(review.locator("footer p")).to_contain_text("Move 1 of")
    dealt = 36 if name == "pedro-over" else 40
    expect(review.locator(".cards .picture")).to_have_count(dealt)
    on_a_tablet = 100 if name == "pedro-over" else 64
    for width, height in SIZES:
        person.page.set_viewport_size({"width": width, "height": height})
        person.page.evaluate(NEXT_PAINT)
        assert not person.page.evaluate(SPILLS)
        assert person.page.evaluate(COVERED) == []
        assert review.locator(".cards .face").first.bounding_box()["width"] >= (
            on_a_tablet if min(width, height) > 700 else 34
        )


def test_a_review_sends_its_record_again_only_when_asked(users, site, tmp_path, monkeypatch):
    game, file = stopped_with_a_pot(), tmp_path / "game.json"
    file.write_text(cc.dumps(game), encoding="utf-8")
    sent, answer = [], review_requests.review

    def forgetful(body):
        sent.append(list(read_fields(body)))
        if len(sent) == 2:
            monkeypatch.setattr(review_requests, "RECORDS", RecordCache(10**6))
        return answer(body)

    monkeypatch.setattr(review_requests, "review", forgetful)
    person = users.new(**SMALL).visit(f"{site.url}/review")
    person.page.set_input_files("#record", file)
    review = person.page.locator("#review")
    expect(review.locator(".key b")).to_have_text(["100"] * 3)
    expect(review.locator("tr.own td").last).not_to_have_text("…")
    assert sent == [["record"], ["digest", "hand"], ["record", "hand"]]
