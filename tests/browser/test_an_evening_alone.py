"""Someone who plays only the computer, from her first game to the next evening's."""

import pytest
from evenings import evening
from playwright.sync_api import expect
from test_accessibility import audit
from test_whole_games import choose_game
from users import game_over, play, regular

from cajun_cards.table.keys import new_token

SMALL = {"width": 375, "height": 667}
OVERFLOW = "document.documentElement.scrollHeight - innerHeight"


def test_home_and_the_forms_that_start_a_game_are_one_screen_each(users, site):
    family = site.stage("pedro", ["Mémère", "T-Boy", None, None], started=False)
    person = users.new(token=family.tokens["Mémère"], viewport=SMALL)
    for path in ("/new", "/score"):
        form = {"preset": "pedro", "name": "Jo"}
        person.page.request.post(site.url + path, form=form, headers={"Origin": site.url})
    assert person.visit(site.url).page.evaluate(OVERFLOW) == 0
    expect(person.page.locator(".resume")).to_have_count(2)
    for path in ("/new", "/play/pedro"):
        box = person.visit(site.url + path).page.locator(".go .button").bounding_box()
        fold = person.page.locator(".differ").bounding_box()
        assert fold["y"] + fold["height"] <= box["y"] < SMALL["height"] - box["height"]


@pytest.mark.slow
def test_an_evening(users, site):
    person = users.new().visit(site.url)
    page = person.page
    person.play_now("Pedro")
    audit(person)
    expect(page.get_by_role("radio", name="Medium")).to_be_checked()
    person.use(page.get_by_role("radio", name="Easy"))
    choose_game(person, "pedro", hands=1)
    person.follow("Play")
    table = page.url
    expect(person.catch_up().plate(0)).to_contain_text("You")
    expect(page.locator("#show-talk")).to_be_hidden()

    person.menu("New game", "Deal a new game")
    person.until(lambda: person.table.past_games)
    play([person], game_over, regular)
    won = int(person.game.winners == (0, 2))
    expect(person.result.locator("h2")).to_contain_text("You won!" if won else "Game over")
    expect(person.result.locator("dd")).to_have_text([f"{won} of 1", str(won), str(won)])
    expect(page.locator("#actions .button")).to_have_text(["Play again"])
    audit(person)

    person.tool("menu")
    expect(person.panel.locator("#panel-body .button")).to_have_count(7)
    audit(person)
    person.follow("Home")
    person.play_now("Pedro")
    assert (page.url, person.table.stage, person.table.own_level) == (table, "playing", "beginner")
    for path in ("/more", "/learn", "/daily"):
        audit(person.visit(site.url + path))


@pytest.mark.slow
def test_a_run_of_wins_offers_the_next_level(users, site):
    person = users.new(token=(token := new_token()))
    person.visit(site.url + evening(site, token, "WWW"))
    expect(person.advice).to_have_text("3 in a row! Ready for Hard?")
    person.press("Try Hard")
    person.until(lambda: person.table.own_level == "expert")
