"""The named games that the terminal and the owner share."""

import os
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from cajun_cards.cli.terminal.named_games import own_games
from cajun_cards.cli.terminal.screen import Screen
from cajun_cards.games.presets import preset_rules
from cajun_cards.storage import named_games
from cajun_cards.storage.backups import back_up
from cajun_cards.storage.database import Database
from cajun_cards.storage.folders import data_folder, games_folder, usual_database
from cajun_cards.storage.named_games import change_owners, owners_games
from cajun_cards.storage.restoring import restore
from cajun_cards.text.named_games import NamedGame
from cajun_cards.text.rules_file import file_text

OURS = NamedGame(preset_rules("pedro").changed({"target": 104}), "Ours")
CAMP = NamedGame(preset_rules("booray"), "Camp")


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))


def save(game):
    change_owners(partial(named_games.save, game, []))


def put_file(name, text, at=1000):
    games_folder().mkdir(parents=True, exist_ok=True)
    (games_folder() / name).write_text(text, encoding="utf-8")
    os.utime(games_folder() / name, (at, at))


def test_looking_makes_no_database():
    assert owners_games() == []
    assert not data_folder().exists()


def test_files_are_imported_in_their_order_and_once():
    put_file("a.toml", file_text(OURS))
    put_file("Camp.toml", 'preset = "booray"', at=2000)
    assert owners_games() == [CAMP, OURS]
    change_owners(partial(named_games.delete, ["ours"]))
    assert owners_games() == [CAMP]
    assert (games_folder() / "a.imported").read_text(encoding="utf-8") == file_text(OURS)


def test_of_two_files_with_one_name_the_later_is_the_game():
    put_file("a.toml", file_text(CAMP._replace(name="Ours")))
    put_file("b.toml", file_text(OURS), at=2000)
    assert owners_games() == [OURS]


def test_a_spoiled_file_or_a_namesake_is_named_and_left():
    save(OURS)
    put_file("other.toml", file_text(CAMP._replace(name="ours")), at=2000)
    put_file("spoiled.toml", "ante = = 2")
    warnings = []
    assert owners_games(warnings.append) == [OURS]
    left = sorted(path.name for path in games_folder().iterdir())
    assert left == ["other.toml", "spoiled.toml"]
    assert all(name in warning for name, warning in zip(left, warnings, strict=True))


@pytest.mark.parametrize("copy", [back_up, shutil.copy], ids=["backup", "by hand"])
def test_they_are_restored_for_the_terminal_whatever_the_database(tmp_path, monkeypatch, copy):
    save(OURS)
    save(CAMP)
    copy(usual_database(), tmp_path / "backup.db")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "new"))
    done = restore(str(tmp_path / "elsewhere.db"), tmp_path / "backup.db")
    assert (done.put_back, done.already_here) == ({"named game": 2}, {})
    assert owners_games() == [CAMP, OURS]


def test_a_backup_holds_files_that_nobody_has_looked_at(tmp_path, monkeypatch):
    put_file("a.toml", file_text(OURS))
    Database(address := str(tmp_path / "elsewhere.db")).close()
    back_up(address, tmp_path / "backup.db")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "new"))
    restore(address, tmp_path / "backup.db")
    assert owners_games() == [OURS]


def test_a_ruined_database_does_not_keep_the_terminal_from_its_presets(capsys):
    data_folder().mkdir(parents=True)
    Path(usual_database()).write_bytes(b"not a database" * 100)
    assert own_games(Screen()) == []
    assert "Skipping your own games" in capsys.readouterr().out


def test_a_game_of_a_preset_loads_no_database():
    command = [sys.executable, "-X", "importtime", "-m", "cajun_cards", "play", "pedro"]
    imports = subprocess.run(command, input="", text=True, capture_output=True, check=True).stderr
    assert "cajun_cards.cli.terminal.named_games" in imports
    assert "sqlalchemy" not in imports
