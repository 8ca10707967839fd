"""The rules pages follow the rules in force."""

import pytest
from support import PRESETS

import cajun_cards as cc
from cajun_cards.text.rulebook import differences, explain, title_of


def page(rules):
    return [line.text for section in explain(rules) for line in section.lines]


@pytest.mark.parametrize("preset", ["bourre-classic", "pedro"])
def test_every_setting_of_every_house_rule_changes_the_page(preset):
    loose = {"widow": True, "dealer_plays_ace": False} if preset != "pedro" else {}
    rules = cc.new_game(preset, **loose).rules
    for name, rule in rules.described().items():
        values = [*rule.choices, *([rule.high - 1, rule.high] if rule.number else [])]
        pages = {tuple(page(rules.changed({name: value}))) for value in values}
        assert len(pages) == len(values) > 1, name


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_has_no_differences_from_itself(preset):
    assert differences(cc.new_game(preset).rules) == {}


def test_differences_are_from_the_nearest_preset():
    rules = cc.new_game("bourre-family", ante=1).rules
    assert title_of(rules) == "Family Bourré"
    assert list(differences(rules).values()) == [
        "Before each deal, everyone puts 1 chip in the pot: the mease."
    ]
