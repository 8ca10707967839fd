"""`cajun review`, and asking the coach at the table."""

import json

import pytest
from support import bourre_deck, play

import cajun_cards as cc


@pytest.fixture(autouse=True)
def record(cajun):
    game = cc.new_game("booray", dealer=1, players=2, max_draw=0, names=["[b]Odile", "T-Boy"])
    game.deal(bourre_deck(["3c 4c 5d 6h 7h", "As Ks Qs Js Ts"], "2s"))
    play(game, "stay, pass")
    game.deal(bourre_deck(["9d 9h 9c 8d 8h", "Ad Kd Qd Jd Td"], "2s"))
    cajun.store(game)
    return cajun.folder / "game.json"


def test_the_command_tells_and_its_json(cajun):
    told = cajun.run("review game.json --all")
    assert "T-Boy passed. A mistake. It gives up a sure pot." in told
    assert "All that [b]Odile knew" in told
    assert "Luck and skill" in told
    assert "T-Boy: Cards at least this good come in about 1 hand in 50,000." in told
    assert "Every hand gets a new shuffle" in told
    assert not any(card in told for card in ("9♦", "A♦"))  # the live hand
    found = json.loads(cajun.run("review game.json --json --seat 1"))
    assert found["decisions"] == [
        {
            "hand": 1,
            "number": 2,
            "seat": 1,
            "move": "pass",
            "best": "stay",
            "loss": 2.5,
            "grade": "mistake",
        }
    ]


def test_a_retry_in_the_terminal_with_a_hint_and_a_review(cajun, record):
    before = record.read_bytes()
    told = cajun.run("review game.json --retry 1:2", "hint\nmore\npass\nhint\nreview\n")
    assert "Hint: Stay. Your trumps are sure of 5 tricks" in told
    assert "Next best" in told
    assert "Say you stay on 100 hands like this." in told
    assert "A hint is for your turn." in told
    assert "You passed. A mistake" in told
    assert record.read_bytes() == before


def test_a_retry_is_in_the_persons_seat_unless_another_is_asked_for(cajun, record):
    game = cc.loads(record.read_text(encoding="utf-8"))
    game.notes["people"] = "1"
    cajun.store(game)
    own, theirs = (cajun.run(f"review game.json --retry 1:1 {f}", "") for f in ("", "--seat 0"))
    assert ("A♠" in own, "7♥" in own) == (True, False)
    assert ("A♠" in theirs, "7♥" in theirs) == (False, True)


@pytest.mark.parametrize(
    ("flags", "error"),
    [
        ("--hand 2", "There is no finished hand 2"),
        ("--retry 1:9", "Hand 1 has no move 9"),
        ("--seat 2", "There is no seat 2"),
        ("--retry x", "such as 3:12"),
    ],
)
def test_the_command_refuses_in_words(cajun, flags, error):
    assert error in cajun.run(f"review game.json {flags}", code=1)
