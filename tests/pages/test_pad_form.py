"""A pad's forms and its page, without a server."""

import pytest

from cajun_cards import CardsError
from cajun_cards.pad import commands
from cajun_cards.pad.spreadsheet import as_csv
from cajun_cards.pad.state import Pad
from cajun_cards.server.pages import pad_form
from cajun_cards.server.pages.pad import pad_page

BOURRE = {"preset": "booray", "player0": "Ann", "player1": "Bob", "player5": "Cy"}
PEDRO = {"preset": "pedro", "team0": "Gators"}
WRITE = {"do": "write", "hand": "1", "version": "1"}
TRICKS = WRITE | {"tricks0": "3", "tricks1": "2", "tricks2": "0"}
BID = WRITE | {"bidder": "1", "bid": "7", "taken": "6"}


def pad_with(setup, *forms):
    pad = Pad("code").after([pad_form.read_setup(Pad("code"), setup)])
    for form in forms:
        entry = pad_form.read_entry(pad, form)
        commands.check(pad, entry)
        pad = pad.after([entry])
    return pad


def page(pad, form=(), **options):
    return pad_page(pad, None, is_keeper=True, form=dict(form), **options)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"tricks2": "1"}, "That comes to 6 tricks, and a hand has 5."),
        ({"tricks2": "-1"}, "is not a whole number"),
        ({"hand": "3"}, "There is no hand 3"),
        ({"out": "9"}, "no such player"),
        ({"out": "0 1"}, "needs two players"),
        ({"widow": "x"}, "is not a whole number"),
        ({"nobody": ""}, "Someone has tricks marked"),
        ({"do": "strike"}, "There is no hand 1"),
        ({"do": "?"}, "did not understand"),
    ],
)
def test_a_refusal_keeps_what_was_tapped(changes, words):
    with pytest.raises(CardsError, match=words) as refusal:
        pad_with(BOURRE, TRICKS | changes)
    html = page(pad_with(BOURRE), TRICKS | changes, error=str(refusal.value))
    assert words in html
    assert 'name="tricks0" value="3" checked' in html


@pytest.mark.parametrize(
    ("form", "words"),
    [
        ({"preset": "booray", "player0": "Ann"}, "at least two"),
        ({"preset": "pedro", "player0": "Ann"}, "all four players"),
        (BOURRE | {"player2": "x" * 21}, "too long"),
    ],
)
def test_a_pad_that_cannot_start(form, words):
    with pytest.raises(CardsError, match=words):
        pad_with(form)


@pytest.mark.parametrize("setup", [BOURRE | {"player5": ""}, PEDRO])
def test_the_game_and_its_players_stay_once_a_hand_is_written(setup):
    with pytest.raises(CardsError, match="have to stay on the pad"):
        pad_form.read_setup(pad_with(BOURRE, TRICKS), setup)


def test_a_latecomer_has_sat_out_so_far():
    pad = pad_with(BOURRE, TRICKS)
    pad = pad.after([pad_form.read_setup(pad, BOURRE | {"player7": "Di"})])
    rows = as_csv(pad.ledger).splitlines()[1:]
    assert rows == ["1,3,3 tricks,102,2 tricks,99,bourré,96,sat out,100,3"]


@pytest.mark.parametrize(
    ("setup", "form", "tapped"),
    [
        (BOURRE, TRICKS | {"tricks2": "", "out": "2"}, 'name="tricks1" value="2" checked'),
        (PEDRO, BID, 'name="taken" value="6" checked'),
    ],
)
def test_a_correction_starts_from_what_was_written(setup, form, tapped):
    pad = pad_with(setup, form)
    fields = pad_form.result_form(pad.results[0])
    assert pad_form.read_entry(pad, WRITE | fields) == pad.last
    assert tapped in page(pad, fields, correcting=1)


def test_only_the_form_that_made_the_last_change_is_a_repeat():
    pad = pad_with(PEDRO, BID)
    assert pad_form.is_repeat(pad, BID)
    for changes in ({"version": "0"}, {"taken": "7"}, {"taken": "?"}):
        assert not pad_form.is_repeat(pad, BID | changes)


def test_only_a_game_for_chips_is_settled_up_when_it_ends():
    stop, value = {"do": "stop"}, {"do": "value", "chip": "5c"}
    assert "Who pays whom" not in page(pad_with(BOURRE, TRICKS))
    assert "Who pays whom" not in page(pad_with(PEDRO, BID, stop))
    html = page(pad_with(BOURRE, TRICKS, stop, value))
    assert "<bdi>Cy</bdi> pays <bdi>Ann</bdi></span> <b>$0.15</b>" in html
