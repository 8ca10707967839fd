"""House rules through a form and back."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import BOURRE_PRESETS, PEDRO_PRESETS, games

from cajun_cards import RulesError
from cajun_cards.engine.house_rules import LARGEST
from cajun_cards.games.registry import PRESETS
from cajun_cards.site.rules.form import form_of, read_form


def but_players(rules):
    return {name: value for name, value in rules if name != "players"}


@given(games, st.sampled_from([None, 1, 20, LARGEST]))
def test_any_rules_come_back_from_their_form(game, hands):
    rules = game.rules.changed({"hands": hands})
    assert but_players(read_form(form_of(rules))) == but_players(rules)


@pytest.mark.parametrize("preset", BOURRE_PRESETS)
def test_a_bourre_preset_alone_lasts_twenty_hands(preset):
    assert read_form({"preset": preset}) == PRESETS[preset].rules.changed({"hands": 20})


@pytest.mark.parametrize("preset", PEDRO_PRESETS)
def test_pedro_ignores_what_was_asked_about_bourre(preset):
    form = {"preset": preset, "length": "10 hands", "bourre.hands": "junk"}
    assert read_form(form) == PRESETS[preset].rules


def test_a_length_sets_the_ending_unless_a_rule_does():
    form = {"preset": "booray", "length": "until we stop"}
    assert (read_form(form).until, read_form(form).hands) == ("last_standing", None)
    assert read_form(form | {"bourre.until": "doubled"}).until == "doubled"


def test_a_number_counts_only_when_it_is_the_choice():
    form = {"preset": "booray", "bourre.penalty.n": " 1,000 "}
    assert read_form(form | {"bourre.penalty": "number"}).penalty == 1000
    assert read_form(form | {"bourre.penalty": "pot"}).penalty == "pot"


def test_players_are_not_asked():
    assert read_form({"preset": "booray", "bourre.players": "2"}).players == 5


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"preset": "poker"}, "Choose a game to play."),
        ({"length": "all night"}, "Choose how long to play."),
        ({"bourre.chips": "lots"}, "For “Starting chips”, type a whole number from 1 up."),
        ({"bourre.ante": "0"}, "For “Ante”, type a whole number from 1 up."),
        ({"bourre.ante": "1,5"}, "For “Ante”, type a whole number from 1 up."),
        ({"bourre.ante": "9" * 20}, "That number is too big for “Ante”."),
        ({"bourre.pot_limit": "number"}, "For “Pot limit”, type a whole number from 1 up."),
        ({"bourre.widow": "maybe"}, "Choose one of the settings for “Widow”."),
        (
            {"preset": "pedro", "pedro.min_bid": "15"},
            "For “Lowest bid”, type a whole number from 1 to 14.",
        ),
        (
            {"bourre.dealer_plays_ace": "yes"},
            "The dealer can be made to play an ace only if the turned card is theirs. "
            "Change “How is trump made?” or “Dealer plays an ace”.",
        ),
    ],
)
def test_refusals_use_the_labels_on_the_form(fields, message):
    with pytest.raises(RulesError) as refusal:
        read_form({"preset": "booray"} | fields)
    assert str(refusal.value) == message


@given(games, st.data(), st.text() | st.just("9" * 5000))
def test_any_text_in_any_field_is_read_or_refused_in_plain_words(game, data, text):
    form = form_of(game.rules)
    form[data.draw(st.sampled_from(sorted(form)))] = text
    refusal = ""
    try:
        read_form(form)
    except RulesError as error:
        refusal = str(error)
    assert "_" not in refusal
