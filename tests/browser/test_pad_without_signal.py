"""What a keeper taps is written once and in order, or stays in sight, or is refused as tapped."""

import json

import pytest
from pad_keeper import SMALL, Keeper
from playwright.sync_api import expect
from test_accessibility import audit
from test_score_pad import FAULTS, choose

FILL_STORAGE = """() => {
  for (let size = 2 ** 22, n = 0; size; ) {
    try { localStorage.setItem(`filler${n++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""
SIX_TRICKS = "That comes to 6 tricks, and a hand has 5."


@pytest.fixture
def keeper(users, site):
    with Keeper.start(users, site) as keeper:
        yield keeper


def test_a_buy_in_waits_between_two_hands_and_the_score_says_so(keeper):
    keeper.signal(False).hand(Ann=5).event("buy", person="Cy", chips=50).hand(Ann=5)
    buy = "Someone buys chips. Who is buying: Cy. Chips: 50"
    expect(keeper.waiting).to_have_text(["Tricks for Ann: 5", buy, "Tricks for Ann: 5"])
    expect(keeper.box).to_contain_text("The score and the deal leave them out.")
    keeper.mark(Bob=5).signal(True).has(104, 98, 148)
    keeper.press("Write it down").has(103, 100, 147)


@pytest.mark.slow
def test_a_hand_whose_answer_was_lost_is_written_once(keeper):
    keeper.signal(True, lost="answers").hand(Ann=5).reload()
    expect(keeper.waiting).to_have_count(1)
    keeper.signal(True).reload().has(102, 99, 99)


@pytest.mark.slow
def test_hands_wait_behind_a_leaver_a_move_and_a_tap_that_changes_nothing(keeper):
    keeper.signal(False).event("deal", person="Ann").event("leave", person="Bob").hand(Cy=5)
    keeper.event("move", person="Ann", beside="Cy").hand(Cy=5).mark(Ann=5)
    keeper.signal(True).has(102, 98)
    keeper.press("Write it down").has(101, 99)


@pytest.mark.slow
def test_a_latecomer_is_kept_and_a_hand_without_her_keys_is_refused_as_it_is_tapped(keeper):
    keeper.signal(False).hand(Ann=5).event("join", name="Dee", beside="Ann").hand(Bob=3, Cy=2)
    expect(keeper.refusal).to_contain_text("That was not written down. The pad needs a signal")
    expect(keeper.waiting).to_have_count(2)
    keeper.signal(True).has(102, 100, 99, 99)
    expect(keeper.refusal).to_contain_text("That was not written down.")
    keeper.press("Write it down").has(101, 99, 102, 98)


@pytest.mark.slow
def test_undo_takes_back_what_was_tapped_last_whether_or_not_it_got_through(keeper):
    keeper.hand(Ann=5).signal(False).hand(Bob=5).hand(Cy=5)
    expect(keeper.page.locator("#last-done")).to_have_text("Tricks for Cy: 5")
    keeper.press("Undo").press("Undo").press("Undo")
    expect(keeper.refusal).to_contain_text("Nothing was undone.")
    keeper.signal(True).has(102, 99, 99)

    keeper.signal(False).press("Undo").hand(Cy=5).signal(True).has(99, 99, 102)

    keeper.signal(True, lost="answers")
    keeper.hand(Bob=5).press("Undo").hand(Ann=5)
    keeper.signal(True)
    keeper.reload().has(101, 98, 101)

    # What was undone is refused, so there is nothing of it to undo.
    keeper.signal(False).hand(Ann=3, Bob=3).press("Undo").signal(True).has(101, 98, 101)


@pytest.mark.slow
def test_a_refused_hand_stays_until_it_is_put_right_in_its_place(keeper):
    keeper.signal(False).event("move", person="Ann", beside="Cy").hand(Ann=3, Bob=3).hand(Cy=5)
    keeper.signal(True)
    both = ["Tricks for Ann: 3. Tricks for Bob: 3", "Tricks for Cy: 5"]
    for step in (keeper.settled, keeper.reload, lambda: keeper.press("Send as it is")):
        step()
        expect(keeper.box).to_contain_text(SIX_TRICKS)
        expect(keeper.waiting).to_have_text(both)
    keeper.hand(Cy=5)
    expect(keeper.refusal).to_contain_text("First put right, or throw away, what was refused.")
    expect(keeper.page.locator(".left-out:visible")).to_have_count(1)
    assert not keeper.page.evaluate(FAULTS)
    audit(keeper.user)
    keeper.page.goto(f"{keeper.url}/sheet")
    expect(keeper.page.locator(".left-out")).to_be_visible()
    keeper.page.goto(keeper.url)
    keeper.press("Put it right").hand(Bob=2).has(98, 101, 101)
    expect(keeper.page.locator(".latest")).to_contain_text("Cy")


@pytest.mark.slow
def test_throwing_a_refused_hand_away_lets_the_rest_go(keeper):
    keeper.signal(False).hand(Ann=3, Bob=3).hand(Cy=5).signal(True)
    keeper.press("Throw away", keeper.page.locator(".refused")).has(99, 99, 102)


@pytest.mark.slow
def test_a_missed_buy_in_goes_in_before_the_hand_that_needed_it(users, site):
    with Keeper.start(users, site, rules="&bourre.chips=2&bourre.until=last_standing") as keeper:
        keeper.signal(False).hand(Ann=5).hand(Bob=5).hand(Cy=5).signal(True)
        expect(keeper.box).to_contain_text("Cy was broke")
        keeper.press("Put it right").event("buy", person="Cy", chips=9)
        keeper.press("Send as it is").has(2, 2, 11)


@pytest.mark.slow
def test_no_hand_is_taken_on_a_page_that_lacks_a_leaver_who_was_undone(keeper):
    keeper.signal(True, lost="answers").event("leave", person="Bob").reload()
    keeper.press("Undo").hand(Ann=5)
    expect(keeper.refusal).to_contain_text("The pad needs a signal")
    keeper.signal(True).has(100, 100, 100)


@pytest.mark.slow
def test_hands_that_waited_through_a_hand_over_stay_on_the_old_phone(users, keeper):
    link_tab = keeper.another_tab(users)
    link_tab.page.get_by_role("button", name="Hand over the pad").tap()
    link = link_tab.page.locator('a[href*="/move#"]').get_attribute("href")
    link_tab.page.close()
    expect(keeper.page.locator("#pad")).to_have_attribute("data-version", "3")
    keeper.signal(True, lost="answers")
    keeper.hand(Ann=5).hand(Bob=5).hand(Cy=5).press("Hand over the pad")
    expect(keeper.refusal).to_contain_text("That has to wait")
    other = users.new(**SMALL).visit(f"{keeper.url}/move#{link.partition('#')[2]}")
    other.button("Keep the score here").tap()
    expect(other.page.locator(".standing b")).to_have_text(["102", "99", "99"])
    keeper.signal(True)
    for _ in range(2):
        keeper.reload()
        expect(keeper.box).to_contain_text("Someone else is keeping this score.")
        expect(keeper.waiting).to_have_text(["Tricks for Bob: 5", "Tricks for Cy: 5"])
    for _ in range(2):
        keeper.press("Throw away", keeper.page.locator(".refused"))
    keeper.reload().has(102, 99, 99)


@pytest.mark.slow
def test_a_hand_from_a_page_that_missed_a_change_is_held_until_the_keeper_says(users, keeper):
    keeper.hand(Ann=5).page.evaluate("dispatchEvent(new Event('pagehide'))")  # drops its socket
    keeper.another_tab(users).hand(Cy=5).page.close()
    keeper.hand(Bob=5)
    expect(keeper.box).to_contain_text("The pad had changed")
    expect(keeper.chips).to_have_text(["101", "98", "101"])
    keeper.reload().press("Send as it is").has(100, 100, 100)


@pytest.mark.slow
def test_a_refused_hand_of_pedro_is_put_right(users, site):
    with Keeper.start(users, site, "Ann Bob Cy Di", preset="pedro") as keeper:
        keeper.signal(False)
        for fields in ({"bidder": 1, "bid": 7}, {"bidder": 0, "bid": 8, "taken": 10}):
            for field, value in fields.items():
                choose(keeper, field, value)
            keeper.press("Write it down")
        keeper.signal(True).press("Put it right")
        choose(keeper, "taken", 6)
        keeper.press("Write it down")
        expect(keeper.page.locator(".score")).to_have_text(["18", "−3"])


@pytest.mark.slow
def test_two_tabs_share_one_line_of_taps(users, keeper):
    other = keeper.another_tab(users)
    keeper.signal(False).hand(Ann=5)
    expect(other.waiting).to_have_count(1)
    other.hand(Bob=5)
    expect(keeper.waiting).to_have_count(2)
    keeper.hand(Ann=5).signal(True)
    for tab in (keeper, other):
        tab.has(103, 100, 97)
    other.signal(False).hand(Cy=5).page.close()
    keeper.signal(True).has(102, 99, 99)


@pytest.mark.slow
def test_with_storage_full_a_tap_is_sent_or_refused_as_it_is_tapped(keeper):
    keeper.page.evaluate(FILL_STORAGE)
    keeper.hand(Ann=5).has(102, 99, 99).signal(False).hand(Bob=5)
    expect(keeper.refusal).to_contain_text("no room to keep it")
    keeper.has(102, 99, 99).signal(True).press("Write it down").has(101, 101, 98)

    keeper.page.evaluate("localStorage.removeItem('filler0')")
    keeper.signal(False).hand(Cy=5).page.evaluate(FILL_STORAGE.replace("filler", "more"))
    keeper.hand(Ann=5)
    expect(keeper.refusal).to_contain_text("no room to keep it")
    expect(keeper.waiting).to_have_text(["Tricks for Cy: 5"])
    keeper.signal(True).has(100, 100, 100)


@pytest.mark.slow
def test_a_link_does_not_take_the_pad_away_for_want_of_a_signal(keeper):
    keeper.hand(Ann=5).signal(False)
    expect(keeper.page.locator("#offline")).to_be_visible()
    keeper.follow("Correct hand 1")
    expect(keeper.refusal).to_have_text("That did not open, as there was no signal.")
    keeper.hand(Bob=5).signal(True).has(101, 101, 98)


@pytest.mark.slow
def test_a_correction_waits_for_the_signal_once(keeper):
    keeper.hand(Ann=5).follow("Correct hand 1")
    keeper.page.wait_for_url("**/line/1")
    keeper.settled().signal(False).mark(Ann="Pass", Bob=5)
    keeper.press("Save the correction").press("Save the correction")
    expect(keeper.waiting).to_have_text(["Correct hand 1. Tricks for Bob: 5"])
    keeper.signal(True).has(99, 102, 99)
    expect(keeper.page).to_have_url(keeper.url)


@pytest.mark.slow
def test_hands_that_an_earlier_release_left_waiting_are_sent(keeper):
    hands = [{"do": "write", "version": "2", "tap": name, "tricks0": "5"} for name in "ab"]
    old = {"taps": [{"fields": hand, "words": "A hand"} for hand in hands], "held": ""}
    store = "(text) => localStorage.setItem(`cajun.waiting${location.pathname}`, text)"
    keeper.page.evaluate(store, json.dumps(old))
    keeper.reload().has(104, 98, 98).reload().has(104, 98, 98)


def test_names_and_rules_stay_on_the_form_until_there_is_a_signal(keeper):
    page = keeper.page
    page.goto(f"{keeper.url}/setup")
    page.get_by_label("Player 4").fill("Dee")
    keeper.signal(False).user.button("Save").tap()
    expect(page.get_by_role("alert")).to_contain_text("there is no signal")
    keeper.signal(True).user.button("Save").press("Enter")
    keeper.has(100, 100, 100, 100)
