"""Named games as files and links, in a folder, and on one page."""

from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from support import PRESETS, games, quick_examples

import cajun_cards as cc
from cajun_cards.engine.errors import RulesError
from cajun_cards.games.presets import preset_rules
from cajun_cards.text.named_games import MOST_NAMED_GAMES, NamedGame, check_room
from cajun_cards.text.per_game import explain
from cajun_cards.text.rule_sheet import rule_sheet
from cajun_cards.text.rules_file import file_name, file_text, read_game
from cajun_cards.text.rules_link import path_of, read_link

SAMPLE = Path(__file__).parents[1] / "samples" / "named-games" / "format-1.toml"
LINK = (
    "https://cards.test/games/shared?"
    "name=M%C3%A9m%C3%A8re%27s+Pedro&preset=pedro&min_bid=7&twenty_eight=yes&v=1"
)
NAMES = ["", "Mémère's", 'A "b" \\ #c = d', "“Nonc” & <T-Boy>", "a&v=2", "yes", "../con"]


def named(name, preset, **changes):
    return NamedGame(preset_rules(preset).changed(changes), name)


MEMERES = named("Mémère's Pedro", "pedro", min_bid=7, twenty_eight=True)


@quick_examples(25)
@given(games, st.sampled_from(NAMES))
def test_a_file_and_a_link_carry_any_game_whole(game, name):
    sent = NamedGame(game.rules, name)
    assert read_game(file_text(sent).encode(), "it") == sent == read_link(path_of(sent))
    assert file_name(sent).removesuffix(".toml").replace("-", "").isalnum()


@pytest.mark.parametrize("text", ["{}", "Here it is: {}. Love, Odile", "<{}>", "{}&fbclid=x"])
def test_the_first_link_and_file_still_open(text):
    assert read_link(text.format(LINK)) == MEMERES == read_game(SAMPLE.read_bytes(), "it")


def test_a_link_cut_short_anywhere_is_refused():
    for end in range(len(LINK)):
        with pytest.raises(RulesError, match=r"cut short|not a link"):
            read_link(LINK[:end])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("v=1", "v=2", "newer"),
        ("min_bid=7", "min_bid=70", "min_bid"),
        ("min_bid=7", "double_fourteen=no", "must have 14-28"),
        ("Pedro", "o" * 41, "40"),
        ("Pedro", "o" * 5000, "too long|cut short"),
    ],
    ids=range(5),
)
def test_a_faulty_link_names_the_cause(old, new, cause):
    with pytest.raises(RulesError, match=cause):
        read_link(LINK.replace(old, new))


@pytest.mark.parametrize(
    ("text", "game"),
    [
        ('preset = "bourre-family"\nplayers = 6', named("", "bourre-family", players=6)),
        ("[rules]\ntarget = 104", named("", "pedro", target=104)),
        ("name = Nonc's game # ours\nAnte = 2", named("Nonc's game", "booray", ante=2)),
    ],
)
def test_a_released_or_typed_rules_file_opens(text, game):
    assert read_game(text.encode(), "it") == game


def test_a_name_outlasts_only_changes_that_leave_it_the_same_game():
    ours = named("Ours", "booray")
    for changes in ({"players": 3}, {"hands": 10}, {"until": "doubled"}, {"widow_price": 9}):
        assert ours.played_by(ours.rules.changed(changes)).name == "Ours"
    for rules in (ours.rules.changed({"ante": 2}), preset_rules("pedro")):
        assert ours.played_by(rules).name == ""


@pytest.mark.parametrize(
    ("name", "cause"),
    [("?", "Give the game a name"), ("BOORAY", "comes with"), ("game 1", "other"), ("x", "30")],
)
def test_a_name_that_cannot_be_saved_says_why(name, cause):
    saved = [named(f"Game {n}", "pedro") for n in range(MOST_NAMED_GAMES)]
    with pytest.raises(RulesError, match=cause):
        check_room(named(name, "booray"), saved, [])


def test_a_game_keeps_a_name_that_a_preset_has_since_taken():
    ours = named("Bourré", "bourre-family")
    check_room(ours._replace(rules=ours.rules.changed({"ante": 7})), [ours], ["Bourré"])
    with pytest.raises(RulesError, match="comes with"):
        check_room(ours, [ours._replace(name="Ours")], ["Ours"])


def sheet(rules):
    return {line.text: line.unusual for lines in rule_sheet(rules).values() for line in lines}


@quick_examples(25)
@given(games)
@example(cc.new_game("booray", max_draw=0))
def test_the_sheet_stars_just_what_differs_and_has_a_place_for_every_rule(game):
    rules = game.rules
    usual = preset_rules({"bourre": "booray", "pedro": "pedro"}[rules.game]).settings()
    differing = {
        rules.says(name)
        for name, value in rules
        if value != usual[name] and rules.applies(name)
        if name not in ("players", "hands", "until")
    }
    assert {text for text, starred in sheet(rules).items() if starred} == differing
    assert "Also" not in rule_sheet(rules)


@pytest.mark.parametrize(
    ("game", "word"),
    [
        (named("", "booray", widow_price=7, widow_for="dealers_left"), "widow"),
        (named("", "pedro-classic"), "28"),
        (named("", "booray", rebuy=True), "is broke"),
        (named("", "bourre-classic", max_draw=0), "as soon as"),
    ],
)
def test_the_sheet_leaves_out_what_the_table_does_not_play(game, word):
    assert word not in " ".join(sheet(game.rules))


@pytest.mark.parametrize("preset", PRESETS)
def test_the_rules_say_which_variations_are_not_offered(preset):
    rules = preset_rules(preset)
    [[line]] = [part.lines for part in explain(rules) if part.title == "Not offered here"]
    words = {
        "bourre": ("Lo-No", "three-card", "all at once"),
        "pedro": ("in the dark", "Finland", "California"),
    }
    assert all(word in line.text for word in words[rules.game])
