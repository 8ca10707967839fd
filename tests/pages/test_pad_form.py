"""A pad's forms and its page, without a server."""

import pytest
from pad_support import Night

from cajun_cards import CardsError
from cajun_cards.site.pad import entry_form as pad_form
from cajun_cards.site.pad import setup_form as pad_setup

BOURRE = {"preset": "booray", "player0": "Ann", "player1": "Bob", "player5": "Cy"}
TRICKS = {
    "do": "write",
    "version": "1",
    "tricks0": "3",
    "tricks1": "2",
    "tricks2": "0",
}


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"tricks2": "1"}, "That comes to 6 tricks, and a hand has 5."),
        ({"tricks2": "-1"}, "is not a whole number"),
        ({"line": "3"}, "no such line"),
        ({"out": "9"}, "no such player"),
        ({"out": "0 1"}, "needs two players"),
        ({"widow": "x"}, "is not a whole number"),
        ({"nobody": ""}, "Someone has tricks marked"),
        ({"do": "strike"}, "did not understand"),
        ({"fine": "2"}, "Choose who reneged"),
        ({"culprit": "0", "fine": "-2"}, "is not a whole number"),
        ({"culprit": "0", "misdeal": "yes"}, "has no tricks"),
        ({"game": "pedro"}, "from another game"),
        ({"line": "0"}, "no such line"),
        ({"do": "?"}, "did not understand"),
    ],
)
def test_a_refusal_keeps_what_was_tapped(changes, words):
    with pytest.raises(CardsError, match=words) as refusal:
        pad_form.read_entry(Night().pad, TRICKS | changes)
    html = Night().page(TRICKS | changes, error=str(refusal.value))
    assert words in html
    assert ('name="tricks0" value="3" checked' in html) == ("do" not in changes)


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
        pad_setup.read_setup(form)


@pytest.mark.parametrize(
    ("form", "words", "kept"),
    [
        ({"do": "join", "name": "ann", "beside": "0"}, "already at the table", 'value="ann"'),
        ({"do": "join", "name": " ", "beside": "1"}, "Type the name", 'value="1" selected'),
        ({"do": "buy", "person": "1", "chips": "0"}, "from 1 up", 'value="1" selected'),
        ({"do": "buy", "person": "1", "chips": "9" * 30}, "too big", "9" * 30),
        ({"do": "buy", "person": "7", "chips": "55"}, "no such player", 'value="55"'),
        ({"do": "move", "person": "1", "beside": "1"}, "two different", 'value="1" selected'),
        ({"do": "adjust", "gives1": "2", "note": "Beer"}, "not balance", 'value="Beer"'),
    ],
)
def test_a_refused_event_stays_open_as_it_was_typed(form, words, kept):
    with pytest.raises(CardsError, match=words):
        pad_form.read_entry(Night().pad, form)
    opened = Night().page(form).partition(f'<details id="{form["do"]}" open>')[2]
    assert kept in opened.partition("</details>")[0]


def test_the_game_stays_once_a_hand_is_written():
    with pytest.raises(CardsError, match="has to stay on the pad"):
        pad_setup.read_change(Night().hand("320").pad, {"preset": "pedro"})


def test_a_correction_starts_from_what_was_written():
    for night, tapped in [
        (Night().hand("32-", out=2), 'name="tricks1" value="2" checked'),
        (
            Night("", "pedro").do("write", bidder=1, bid=7, taken=6),
            'name="taken" value="6" checked',
        ),
        (Night().do("buy", person="Bob", chips=17), 'value="17"'),
    ]:
        form = pad_form.line_form(night.pad, 1)
        assert pad_form.read_entry(night.pad, form | {"line": "1"}) is None
        assert tapped in night.page(form, correcting=1)


def test_a_hand_that_waited_goes_to_the_people_on_its_own_page():
    night = Night().do("move", person="Ann", beside="Cy").hand("5--", seats="0 1 2")
    assert night.scores == {"Bob": 99, "Cy": 99, "Ann": 102}


def test_nothing_waits_behind_a_command_that_could_deal_in_someone_with_no_keys():
    def goes_on(night, **options):
        return {*night.page(**options).partition('data-goes-on="')[2].partition('"')[0].split(",")}

    always = {"write", "leave", "move", "deal", "value"}
    night = Night(chips=3, until="last_standing").hand("32-")
    assert goes_on(night) == always | {"buy", "adjust", "sit out", "undo"}
    assert goes_on(night, correcting=1) == {""}
    assert goes_on(night.hand("320")) == always  # Cy is broke
    assert "undo" not in goes_on(night.do("leave", person="Cy"))
    assert goes_on(night.do("stop")) == {"value"}


def test_a_game_for_chips_is_settled_up_when_it_ends():
    night = Night().hand("320")
    assert "<summary>Who pays whom, if you stop now" in night.page()
    html = night.do("stop").do("value", chip="5c").page()
    assert "<h2>Who pays whom</h2>" in html
    assert "<bdi>Cy</bdi> pays <bdi>Ann</bdi></span> <b>$0.15</b>" in html
