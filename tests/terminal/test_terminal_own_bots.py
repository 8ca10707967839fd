"""`--bots module:factory`, which nothing but the command line may name."""

import json
import sys
from unittest.mock import patch

import pytest
from terminal_support import ONES

SOURCE = """
from pathlib import Path

Path("imported").touch()


class First:
    def __init__(self, seed):
        self.seat = None

    def choose(self, view):
        assert self.seat in (None, view.seat)
        self.seat = view.seat
        Path(f"seat-{view.seat}").touch()
        return str(view.legal_moves[0])


class Cheat(First):
    def choose(self, view):
        return "stay"
"""


@pytest.fixture(autouse=True)
def module(cajun, monkeypatch):
    (cajun.folder / "minebot.py").write_text(SOURCE)
    monkeypatch.setattr(sys, "path", [str(cajun.folder), *sys.path])
    yield
    sys.modules.pop("minebot", None)


def test_each_other_seat_is_a_bot_of_your_own(cajun):
    cajun.run("play pedro --bots minebot:First --rule hands=1 --seed 1 --save game.json", ONES)
    assert sorted(path.name for path in cajun.folder.glob("seat-*")) == [
        f"seat-{seat}" for seat in (1, 2, 3)
    ]
    assert "minebot" not in (cajun.folder / "game.json").read_text("utf-8")


def test_a_bot_that_fails_is_named_and_the_game_is_kept(cajun):
    command = "play pedro --bots minebot:Cheat --seed 1 --save game.json"
    assert "minebot:Cheat chose the illegal move" in cajun.run(command, ONES, code=1, midway=True)
    assert "Welcome back" in cajun.run("play --resume --save game.json --bots regular", "q\n")


def test_the_expert_never_takes_your_own_bots_place_unasked(cajun):
    left = cajun.run("play pedro --bots minebot:First --seed 1 --save game.json", "q\n")
    assert "--bots" in cajun.run("play --resume game.json", "q\n", code=1)
    offered = left.partition("To go on with it: cajun ")[2]
    assert offered == "play --resume --save game.json --bots minebot:First\n"
    assert "Welcome back" in cajun.run(offered, "q\n")


def test_a_saved_game_cannot_name_a_module(cajun):
    cajun.run("play pedro --rule hands=1 --seed 1 --save game.json", "q\n")
    saved = json.loads((cajun.folder / "game.json").read_text("utf-8"))
    saved["notes"]["bots"] = "minebot:First"
    (cajun.folder / "game.json").write_text(json.dumps(saved))
    with patch("cajun_cards.cli.terminal.launch.load_expert"):
        assert "Welcome back" in cajun.run("play --resume --save game.json", "q\n")
    assert not (cajun.folder / "imported").exists()


def test_a_rules_file_cannot_name_a_module(cajun):
    (cajun.folder / "ours.toml").write_text('bots = "minebot:First"')
    assert "bots" in cajun.run("play pedro --rules ours.toml", code=1)
    assert not (cajun.folder / "imported").exists()
