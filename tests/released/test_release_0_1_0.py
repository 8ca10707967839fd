"""What was written against 0.1.0, or stored by it, still works."""

import json
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from record_support import in_current_format

import cajun_cards as cc

SAMPLES = Path(__file__).parents[1] / "samples" / "0.1.0"
SHOWN = json.loads((SAMPLES / "shown.json").read_text(encoding="utf-8"))


def test_a_program_that_uses_the_whole_library(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    runpy.run_path(SAMPLES / "program.py")
    assert capsys.readouterr().out == "It all works.\n"


@pytest.mark.parametrize("preset", SHOWN["records"])
def test_a_record_opens_whole_and_is_written_in_the_current_format(preset):
    text = (SAMPLES / f"{preset}.json").read_text(encoding="utf-8")
    game, shown = cc.loads(text), SHOWN["records"][preset]
    assert (list(game.scores), game.pot) == (shown["scores"], shown["pot"])
    assert (game.turn, list(game.winners)) == (shown["turn"], shown["winners"])
    assert json.loads(cc.dumps(game)) == in_current_format(text)


def test_a_saved_game_is_resumed_and_played_out(tmp_path):
    saved = Path(shutil.copy(SAMPLES / "saved-game.json", tmp_path))
    before = json.loads(saved.read_bytes())
    command = [sys.executable, "-m", "cajun_cards", "play", "--resume", "--save", saved]
    subprocess.run(command, input=b"1\n" * 200, capture_output=True, check=True)
    game, after = cc.loads(saved.read_bytes()), json.loads(saved.read_bytes())
    assert {"scores": list(game.scores), "winners": list(game.winners)} == SHOWN["saved_game"]
    assert (after["names"], after["notes"]) == (before["names"], before["notes"])
