"""Playing out a decided hand, and cards that play themselves."""

import sys
from random import Random

import pytest
from support import bourre_deck, play
from terminal_support import ONES, moves, plain

import cajun_cards as cc
from cajun_cards.cli.terminal.pace import ThinkingTimes

needs_terminal = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")

DECIDED = "Nothing is left to play for"
TO_LEAD = "stay, stay, draw, draw"
THREE_TRICKS = f"{TO_LEAD}, 2h, Ah, 3c, Ac, As, 3s"
"""Seat 0 leads, and has two tricks to one. The king of trumps will decide the hand."""


def stage(cajun, made, people="0", **house):
    game = cc.new_game("booray", players=2, dealer=1, cinch="none", names=["Jo", "Bee"], **house)
    game.deal(bourre_deck(["As Ks Ac 2h 9d", "3s 4s 3c Ah Td"], "2s"))
    play(game, made)
    game.notes.update(bots="regular", people=people)
    cajun.store(game)
    return len(moves(game))


def resume(cajun, flags, typed):
    return cajun.run(f"play --resume game.json {flags}", typed)


def test_over_a_pipe_every_card_is_asked_for(cajun):
    stage(cajun, THREE_TRICKS)
    out = resume(cajun, "", "Ks\n")
    assert DECIDED not in out
    assert (cajun.load().decided, cajun.load().turn) == (True, 0)


def test_quick_plays_out_what_follows_the_deciding_trick(cajun):
    stage(cajun, THREE_TRICKS)
    out = resume(cajun, "--quick", "Ks\n")
    assert out.index("with the K♠") < out.index(DECIDED) < out.index("with the 10♦")
    assert cajun.load().sheet[0].tricks == (3, 2)


@pytest.mark.parametrize("house", [{}, {"hands": 1}])
def test_the_deciding_trick_can_be_taken_back(cajun, house):
    made = stage(cajun, THREE_TRICKS, **house)
    assert "Taken back" in resume(cajun, "--quick", "Ks\nundo\n")
    assert len(moves(cajun.load())) == made


def test_a_games_last_hand_waits_to_be_played_out(cajun):
    stage(cajun, THREE_TRICKS, hands=1)
    assert "'9d' is not a choice" in resume(cajun, "--quick", "Ks\n9d\n")
    assert not cajun.load().over
    assert "Game over" in resume(cajun, "--quick", "\n")


@pytest.mark.slow
@pytest.mark.parametrize("game", ["pedro", "booray --players 2", "pedro --humans 3"])
def test_quick_and_auto_save_answers_and_change_no_score(cajun, game):
    asked, scores = [], []
    for flags in ("", "--quick", "--quick --auto"):
        arguments = f"play {game} --seed 3 --rule hands=6 --save game.json {flags}"
        # Bourré's `1` passes, and a person who passes has no cards to be asked about.
        asked.append(
            cajun.run(arguments, "stay\n1\n" * 500 if "booray" in game else ONES).count(" > ")
        )
        scores.append(cajun.load().scores)
    assert asked[0] > asked[1] > asked[2]
    assert scores[0] == scores[1] == scores[2]


def test_auto_plays_an_only_card_and_undo_passes_over_it(cajun):
    made = stage(cajun, TO_LEAD)
    # The bot wins, and leads a card that leaves no choice.
    assert "Auto plays the" in resume(cajun, "--auto", "9d\n")
    assert moves(cajun.load())[made : made + 4] in (
        ["9d", "Td", "Ah", "2h"],
        ["9d", "Td", "3c", "Ac"],
    )
    resume(cajun, "", "undo\n")  # the save remembers the setting
    assert len(moves(cajun.load())) == made


def test_auto_is_turned_on_and_off_at_the_table(cajun):
    made = stage(cajun, f"{TO_LEAD}, 2h, Ah, 3c")
    assert "Auto is on" in resume(cajun, "", "auto\nauto off\n")
    assert moves(cajun.load())[made:] == ["Ac"]
    assert cajun.load().notes["auto"] == "no"


def test_the_keyboard_is_passed_even_for_an_only_card(cajun):
    made = stage(cajun, f"{TO_LEAD}, 2h", people="0 1")
    out = resume(cajun, "--auto", "")
    assert "Pass the keyboard to Bee" in out
    assert "only one card" not in out
    assert len(moves(cajun.load())) == made


def test_undo_among_several_stops_at_an_only_card_as_at_any_other(cajun):
    made = stage(cajun, f"{TO_LEAD}, 9d, Td, 3c", people="0 1")
    out = resume(cajun, "--auto", "\nundo\n")
    assert out.count("only one card") == 1
    assert "Taken back" in out
    assert (len(moves(cajun.load())), cajun.load().turn) == (made, 0)


def test_a_last_card_is_no_secret(cajun):
    stage(cajun, f"{THREE_TRICKS}, Ks, 4s", people="0 1")
    assert "Pass the keyboard" not in resume(cajun, "--auto", "")
    assert cajun.load().sheet


def test_an_only_card_takes_as_long_as_its_player_does():
    times = ThinkingTimes(Random(1))
    for _ in range(20):
        times.note(0, 6.0)
        times.note(1, 0.1)
        times.note(2, 600.0)
    for seat, least, most in ((0, 4.8, 7.2), (1, 0.8, 1.2), (2, 6.4, 9.6), (3, 1.2, 4.8)):
        waits = [times.like(seat) for _ in range(50)]
        assert least <= min(waits) <= max(waits) <= most
        assert len(set(waits)) == len(waits)


@pytest.mark.slow
@needs_terminal
@pytest.mark.parametrize(("flags", "finished"), [("", True), ("--no-quick", False)])
def test_a_terminal_is_quick_unless_told(cajun, flags, finished):
    stage(cajun, THREE_TRICKS)
    with cajun.terminal(f"play --resume game.json {flags}") as terminal:
        terminal.type("Ks")
        resting = [screen for screen in terminal.raw.split("\x1b[2J") if DECIDED in screen]
        assert len(resting) == bool(cajun.load().sheet) == finished
        assert all("│ won " in " ".join(plain(screen).split()) for screen in resting)


@pytest.mark.slow
@needs_terminal
def test_typing_while_a_card_plays_itself_shows_nobody_elses_cards(cajun):
    stage(cajun, f"{TO_LEAD}, Ac", people="0 1")
    with cajun.terminal("play --resume game.json --auto") as terminal:
        # The second Enter is one that Bee presses out of habit.
        assert "Pass the keyboard to Jo" in terminal.type("\n")
        assert "Your lead" in terminal.type("")
        assert "Type your choice" not in terminal.screen
        assert moves(cajun.load())[-1] == "3c"


@pytest.mark.slow
@needs_terminal
@pytest.mark.parametrize(
    ("made", "flags", "card", "question"),
    [(TO_LEAD, "--auto", "9d", "Your lead?"), (THREE_TRICKS, "", "Ks", "Ready?")],
)
def test_an_answer_typed_from_habit_answers_nothing_else(cajun, made, flags, card, question):
    stage(cajun, made)
    with cajun.terminal(f"play --resume game.json {flags}") as terminal:
        assert question in terminal.type(f"{card}\n1")
        assert "─ Help ─" in terminal.type("?")
        assert plain(terminal.raw).count(" > ") == 3
