"""A beginner's tips stop after a few games, and what anyone needs to know does not."""

import pytest
from playwright.sync_api import expect
from staged_games import ALONE, PAIR, TO_LEAD, booray
from users import hand_ended, play

pytestmark = pytest.mark.slow


def test_tips_stop_after_twenty_hands_of_a_game_until_they_are_asked_for(users, site):
    played = {"handsPlayed": {"bourre": 19, "pedro": 50}}
    person = users.seated(booray(site, ALONE, TO_LEAD), settings=played)
    expect(person.advice).to_contain_text("The highest trump wins")
    play([person], hand_ended)
    person.press("Next hand")
    expect(person.prompt).to_contain_text("Your turn")
    person.page.reload()
    expect(person.catch_up().advice).not_to_contain_text("Most tricks")
    person.menu("Settings")
    tips = person.panel.get_by_role("switch", name="Tips on my turn")
    expect(tips).not_to_be_checked()
    person.use(tips)
    expect(tips).to_be_checked()
    expect(person.advice).not_to_be_empty()


def test_the_badges_are_explained_during_another_players_turn(users, site):
    staged = booray(site, PAIR, TO_LEAD)
    users.connected(staged, "Mémère")
    expect(users.seated(staged, "T-Boy").advice).to_contain_text("★ marks a trump")


def test_without_tips_the_suit_led_and_a_refusal_still_show(users, site):
    staged = booray(site, PAIR, f"{TO_LEAD}, play Qh")
    person = users.seated(staged, "T-Boy", settings={"tips": False})
    expect(person.advice).to_have_text("Hearts were led.")
    person.tap_card("4s")
    expect(person.page.locator("#advice.notice")).to_contain_text("hearts")
