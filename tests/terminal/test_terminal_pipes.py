"""The command over pipes: whole games, commands, saves and mistakes."""

import subprocess
import sys
from functools import partial

import pytest
from terminal_support import COMMAND, ONES, moves

import cajun_cards as cc
from cajun_cards.bots import LEVELS
from cajun_cards.cli.terminal import launch
from cajun_cards.games.registry import PRESETS


def test_help_and_version_are_right(cajun):
    assert cajun.run("--version") == f"cajun {cc.__version__}\n"
    assert {"play", "rules", "replay"} <= set(cajun.run("").split())
    words = "".join(cajun.run("play --help").split())
    assert all(name in words for name in [*PRESETS, *LEVELS])


def test_help_loads_nothing_heavy():
    code = (
        "import sys; from cajun_cards.cli.commands import app;"
        "app(['--help'], standalone_mode=False);"
        "sys.exit(bool({'rich', 'pydantic', 'cajun_cards.engine.game'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0


@pytest.mark.parametrize(
    "arguments",
    [
        "booray --players 8 --rule hands=5",
        pytest.param("booray --players 8", marks=pytest.mark.slow),
        "bourre-family --humans 2 --rule hands=4 --rule max_draw=0",
        "bourre-classic --humans 7 --rule hands=4",
        pytest.param("bourre-classic --humans 7 --rule hands=12", marks=pytest.mark.slow),
        "pedro --players 4 --rule hands=3",
        "pedro-houma --humans 4 --rule hands=2 --rule min_bid=1",
    ],
)
def test_ones_get_through_a_game(cajun, arguments):
    out = cajun.run(f"play {arguments} --seed 1 --save game.json", ONES)
    assert cajun.load().over
    assert "Game over" in out
    assert "\x1b" not in out
    assert max(map(len, out.splitlines())) <= 80


def test_without_a_terminal_nothing_is_asked(cajun):
    out = cajun.run("play BOURRÉ --save game.json")
    assert "Playing booray. You could also name bourre-family or bourre-classic." in out
    assert "hand 1 of 20" in out
    assert "cajun play --resume --save game.json" in out


def test_a_game_of_bots_is_not_saved_unasked(cajun):
    assert "Game over" in cajun.run("play pedro --humans 0 --rule hands=1")
    assert not cajun.saves.exists()


@pytest.mark.parametrize("most", [3, pytest.param(200, marks=pytest.mark.slow)])
def test_a_game_of_bots_is_bounded(cajun, monkeypatch, most):
    assert launch.MOST_BOT_HANDS == 200
    monkeypatch.setattr(launch, "MOST_BOT_HANDS", most)
    out = cajun.run("play pedro --humans 0 --bots random --rule hands=none --rule target=9999")
    assert f"hand {most} of {most}" in out
    assert "picked up" not in out


def test_a_seed_gives_the_same_game_even_across_a_resume(cajun):
    start = "play pedro --seed 5 --bots random --rule hands=3 --save"
    cajun.run(f"{start} whole.json", ONES)
    cajun.run(f"{start} game.json", "1\n1\n")
    assert not cajun.load().over
    cajun.run("play --resume game.json", ONES)
    assert cc.dumps(cajun.load()) == cc.dumps(cajun.load("whole.json"))


def test_bad_input_says_why_and_changes_nothing(cajun):
    typed = b"\n[/bold]\n\x1b[2J\n\xff\xfe\n99\nAh\nlast\nstop\nundo\n" + b"9" * 5000 + b"\n"
    out = cajun.run("play booray --humans 5 --seed 1 --save game.json", b"\n" + typed)
    for reason in ("'[/bold]' is not a choice", "stay or pass.", "No trick", "no move to take"):
        assert reason in out
    assert "\x1b" not in out
    assert moves(cajun.load()) == []


def test_undo_takes_the_bots_moves_back_too(cajun):
    game = cc.new_game("pedro", seed=1, dealer=2)
    game.deal()
    game.play("pass")
    game.notes["bots"] = "regular"
    cajun.store(game)
    out = cajun.run("play --resume --save game.json", "undo\n14\nundo\n?\nrules\nscore\nquit\n1\n")
    game = cajun.load()
    assert (game.turn, len(moves(game))) == (0, 1)
    for words in ("no move to take back", "Taken back", "Help", "How to play Pedro", "is empty"):
        assert words in out


def test_sitting_out_outlasts_a_resume(cajun):
    cajun.run("play booray --seed 2 --save game.json", "sit out\npass\n\n")
    cajun.run("play --resume game.json", "\nsit in\n\npass\nstop\n")
    game = cajun.load()
    assert [hand.opening.sitting_out for hand in game.history()] == [(), (0,), (0,), ()]
    assert game.stopped


def test_a_broke_person_is_offered_the_end(cajun):
    arguments = "play bourre-family --seed 1 --rule chips=30 --rule hands=none --save game.json"
    assert "You went broke. What now?" in cajun.run(f"{arguments} --players 8", ONES)
    assert cajun.load().stopped


def test_resume_finds_the_latest_unfinished_game(cajun):
    assert "no unfinished game" in cajun.run("play --resume", code=1)
    cajun.run("play pedro")
    cajun.run("play booray --humans 2 --bots random")
    cajun.run("play bourre-family --rule hands=1", ONES)
    (cajun.saves / "torn.json").write_text("{")
    out = cajun.run("play --resume")
    assert "torn.json" in out
    assert "Pass the keyboard" in out
    assert len(list(cajun.saves.rglob("2*.json"))) == 3


def test_a_new_game_moves_an_old_file_aside(cajun):
    (cajun.folder / "game.json").write_text("first")
    (cajun.folder / "game-old.json").write_text("older")
    assert "now game-old-2.json" in cajun.run("play pedro --save game.json")
    assert (cajun.folder / "game-old-2.json").read_text() == "first"
    assert (cajun.folder / "game-old.json").read_text() == "older"


def test_nonsense_notes_resume_and_names_are_only_text(cajun, monkeypatch):
    monkeypatch.setattr("cajun_cards.bots.warmup.bot", partial(cc.bot, effort=0.01))
    game = cc.new_game("pedro", names=["Me", "[/red]", "[bold]x", ":smile:"])
    game.notes.update(people="9 x", bots="genius", seed="7.5", sitting_out="0", preset="booray")
    cajun.store(game)
    out = cajun.run("play pedro --resume --save game.json", "1\n" * 12 + "score\n")
    story = cajun.run("replay game.json")
    assert all(name in out and name in story for name in game.names[1:])
    assert cajun.load().notes["people"] == "0"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play pedor", "Did you mean pedro?"),
        ("play pedro --players 5", "Pedro is for 4 players"),
        ("play booray --humans 6", "from 0 to 5"),
        ("play booray --bots genius", "no level called"),
        ("play booray --save nowhere/game.json", "no folder nowhere"),
        ("play booray --save .", "not an ordinary file"),
        ("play booray --resume --save game.json", "is pedro, not booray"),
        ("play --resume game.json --rule target=104", "has target=52, not 104"),
        ("play --resume game.json --seed 1", "--seed"),
        ("replay missing.json", "Cannot read missing.json"),
        ("replay cut.json", "cut short"),
    ],
)
def test_mistakes_get_a_plain_error(cajun, arguments, cause):
    record = cc.dumps(cc.new_game("pedro"))
    (cajun.folder / "game.json").write_text(record)
    (cajun.folder / "cut.json").write_text(record[:60])
    assert cause in cajun.run(arguments, code=1)
    assert (cajun.folder / "game.json").read_text() == record


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_old_encodings_still_show_the_suits(cajun, encoding):
    out = cajun.run("play pedro --seed 1 --rule hands=1", ONES, encoding=encoding)
    assert "scored 5 for the 5" in out
    assert "5?" not in out


def test_a_closed_pipe_is_quiet(cajun):
    command = [*COMMAND, "play", "pedro", "--humans", "0", "--bots", "random"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=cajun.env, **pipes) as child:
        child.stdout.close()
        assert child.stderr.read() == b""


def test_rules_explains_the_rules_in_force(cajun):
    out = " ".join(cajun.run("rules bourre-family --players 3 --rule penalty=40").split())
    assert "you pay 40 chips" in out
    assert "players 3 a whole number from 2 to 8" in out
    assert "* Tables differ here" in out
    assert set(PRESETS) <= set(cajun.run("rules").split())


def test_replay_keeps_a_live_hand_secret(cajun):
    game = cc.new_game("pedro", seed=1)
    game.deal()
    while game.turn is not None:
        game.play(game.legal_moves()[0])
    game.deal()
    cajun.store(game)
    out = cajun.run("replay game.json")
    assert out.count(" got ") == 4
    assert out.count("won the trick") == 6
    assert "Hand 2 is still being played" in out
