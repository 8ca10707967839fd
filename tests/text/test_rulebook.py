"""The rules pages follow the rules in force."""

import re

import pytest
from support import PRESETS

import cajun_cards as cc
from cajun_cards.text.per_game import differences, explain
from cajun_cards.text.rule_sheet import rule_sheet
from cajun_cards.text.rulebook import title_of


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
        "The ante, or mease, is 1 chip a player, put in before each deal."
    ]


@pytest.mark.parametrize(
    ("preset", "rule", "words"),
    [
        ("booray", {"dealer_antes": True}, "your ante"),
        ("booray", {"penalty": 0}, "paid in full"),
        ("pedro", {"first_lead": "trump"}, "lead a plain card"),
        ("pedro", {"min_bid": 8}, "a bid of 7"),
    ],
)
def test_what_a_house_rule_makes_untrue_is_not_said(preset, rule, words):
    assert words in " ".join(page(cc.new_game(preset).rules))
    assert words not in " ".join(page(cc.new_game(preset, **rule).rules))


@pytest.mark.parametrize(("deuce", "is_said"), [("winner", True), ("holder", False)])
def test_all_points_go_with_the_trick_only_if_the_two_does(deuce, is_said):
    sentence = "Points go to the team that wins the trick with them in it."
    assert (sentence in page(cc.new_game("pedro", deuce=deuce).rules)) == is_said


def test_when_the_dealer_antes_nothing_says_that_everyone_does():
    rules = cc.new_game("bourre-family", dealer_antes=True).rules
    printed = [line.text for lines in rule_sheet(rules).values() for line in lines]
    for lines in (page(rules), printed):
        assert rules.says("dealer_antes") in lines
        assert not re.search("everyone (antes|puts)", " ".join(lines).lower())


def test_where_nobody_goes_broke_no_difference_says_that_broke_players_drop_out():
    rules = cc.new_game("booray", rebuy=True, until="last_standing", hands=9).rules
    assert list(differences(rules)) == ["rebuy", "hands"]
