"""The page of a named game: printing it, and passing it on."""

import re
from itertools import cycle
from random import Random

import pytest
from playwright.sync_api import expect

from cajun_cards.engine.errors import RulesError
from cajun_cards.games.presets import preset_rules
from cajun_cards.text.named_games import LONGEST_GAME_NAME, NamedGame
from cajun_cards.text.rule_sheet import rule_sheet
from cajun_cards.text.rules_link import path_of

pytestmark = pytest.mark.slow


def pages(pdf):
    return len(re.findall(rb"/Type /Page\b", pdf))


def letters(rules):
    return sum(len(line.text) for lines in rule_sheet(rules).values() for line in lines)


def ever_longer(preset):
    """A preset, and then its rules as one change after another makes their sheet longer."""
    rules, rng = preset_rules(preset), Random(1)
    yield rules
    for _ in range(400):
        name, rule = rng.choice([*rules.described().items()])
        try:
            other = rules.changed({name: rng.choice([*rule.choices, rule.high - 1, rule.high])})
        except RulesError:
            continue
        if letters(other) > letters(rules):
            yield (rules := other)


@pytest.mark.parametrize("preset", ["bourre-family", "pedro"])
def test_our_rules_print_on_one_page_however_long(users, site, preset):
    page = users.new().page
    page.emulate_media(media="print")
    for rules, name in zip(ever_longer(preset), cycle(["Ours", "W" * LONGEST_GAME_NAME])):
        page.goto(site.url + path_of(NamedGame(rules, name)))
        assert pages(page.pdf(format="Letter")) == 1, rules
    page.goto(site.url + path_of(NamedGame(rules, "W" * LONGEST_GAME_NAME)))
    assert [pages(page.pdf(format=paper)) for paper in ("Letter", "A4")] == [1, 1]


def test_a_downloaded_game_opens_in_another_browser(users, site):
    game = NamedGame(preset_rules("pedro").changed({"target": 104}), "Mémère's Pedro")
    odile = users.new().visit(site.url + path_of(game))
    with odile.page.expect_download() as download:
        odile.press("Download a file")
    assert download.value.suggested_filename == "memeres-pedro.toml"

    cousin = users.new().visit(f"{site.url}/games")
    with cousin.page.expect_navigation():
        cousin.page.get_by_label("Open a rules file").set_input_files(download.value.path())
    expect(cousin.page.locator(".unusual")).to_have_text("★It takes 104 points to win.")
    for button in ("Save", "Start a table"):
        cousin.follow(button)
    cousin.type("Your name", "Alcide")
    cousin.follow("Start the table")
    assert cousin.table.named_game == game
