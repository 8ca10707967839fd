"""The records, rules files and rules links that 0.2.0 wrote still open."""

import json
import shutil
from pathlib import Path

import pytest
from record_support import in_current_format

import cajun_cards as cc
from cajun_cards.storage.folders import games_folder
from cajun_cards.storage.named_games import owners_games
from cajun_cards.text.rules_link import path_of, read_link

SAMPLES = Path(__file__).parents[1] / "samples" / "0.2.0"
SHOWN = json.loads((SAMPLES / "shown.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("preset", SHOWN["records"])
def test_a_record_in_format_2_opens_whole(preset):
    text = (SAMPLES / f"{preset}.json").read_text(encoding="utf-8")
    game, shown = cc.loads(text), SHOWN["records"][preset]
    assert (list(game.scores), game.pot) == (shown["scores"], shown["pot"])
    assert (game.turn, list(game.winners)) == (shown["turn"], shown["winners"])
    assert json.loads(text)["format"] == 2
    assert json.loads(cc.dumps(game)) == in_current_format(text)


def test_a_rules_link_opens_whole():
    link = SHOWN["link"]
    game = read_link(link["path"])
    assert (game.name, path_of(game)) == (link["name"], link["path"])
    assert game.rules.settings().items() >= link["rules"].items()


def test_the_games_in_its_data_folder_are_still_the_terminals(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    shutil.copytree(SAMPLES / "games", games_folder())
    games = {game.name: game.rules.settings() for game in owners_games()}
    assert games.keys() == SHOWN["files"].keys()
    assert all(games[name].items() >= rules.items() for name, rules in SHOWN["files"].items())
