"""How typed answers and rules files are read, and how files are written."""

import os

import pytest
from support import bourre_deck, pedro_deck, play

import cajun_cards as cc
from cajun_cards.cli.terminal.per_game import UIS
from cajun_cards.cli.terminal.rule_options import RuleOptions
from cajun_cards.cli.terminal.saves import Save
from cajun_cards.games.presets import preset_rules
from cajun_cards.storage.files import write_atomically
from cajun_cards.text.card_order import arranged


def meant(game, line):
    view = game.view(game.turn)
    return ", ".join(map(str, UIS[game.rules.game].question(view).parse(line, view)))


@pytest.fixture
def drawing():
    game = cc.new_game("booray", players=2, dealer=1)
    game.deal(bourre_deck(["As 2s Kh 9c 3d", ""], turned="5s"))
    play(game, "stay, stay")
    return game


@pytest.mark.parametrize(
    ("line", "move"),
    [
        *[(line, "draw") for line in ("", "0", "draw", "Keep all")],
        *[(line, "draw 9c 3d") for line in ("4 5", "54", "4,3♦", "throw 9C 5", "draw 3d 9c")],
    ],
)
def test_the_draw(drawing, line, move):
    assert meant(drawing, line) == move


@pytest.mark.parametrize("line", ["6", "4 9c", "draw 2", "0 1", "²", "throw"])
def test_a_doubtful_draw_is_refused(drawing, line):
    with pytest.raises(cc.NotationError):
        meant(drawing, line)


@pytest.mark.parametrize(
    ("lowest", "before", "line", "move"),
    [
        (6, 0, "1", "pass"),
        (6, 0, "2", "bid 2"),
        (6, 0, "7", "bid 7"),
        (6, 0, "14-28", "bid 14-28"),
        (6, 3, "1", "bid 6"),
        (1, 0, "1", "bid 1"),
        (1, 0, "0", "pass"),
    ],
)
def test_a_number_that_can_be_bid_is_that_bid(lowest, before, line, move):
    game = cc.new_game("pedro", min_bid=lowest)
    game.deal()
    for _ in range(before):
        game.play("pass")
    assert meant(game, line) == move


def test_the_off_pedro_sorts_among_the_trumps_and_can_not_be_buried():
    game = cc.new_game("pedro", dealer=3)
    others = ["Kh Qh 9h 8h 7h 6h", "", ""]
    game.deal(pedro_deck(["5d 2h 3h 4h 5h Th Jh Ah 9d", *others]))
    play(game, "bid 7, pass, pass, pass")
    game.play(meant(game, "hearts"))
    while game.view(None).phase == "keep":
        wanted = game.view(game.turn).to_keep
        with pytest.raises(cc.IllegalMoveError, match="too many"):
            meant(game, " ".join(str(number + 1) for number in range(wanted + 1)))
        play(game, meant(game, " ".join(str(number + 1) for number in range(wanted))))
    view = game.view(0)
    assert " ".join(map(str, arranged(view.hand, view))) == "Ah Jh Th 5h 5d 4h 3h 2h"
    assert (meant(game, "1"), meant(game, "3h")) == ("bury 4h", "bury 3h")


def read_rules(tmp_path, data, *changes):
    path = tmp_path / "rules.toml"
    path.write_bytes(data)
    rule_options = RuleOptions.parse(None, None, changes, path)
    rules = preset_rules("booray")
    return rule_options.preset, rules.changed(rule_options.changes(rules))


@pytest.mark.parametrize(
    "data",
    [
        b'preset = "booray"\nante = 2\nmust_beat = false\npot_limit = "none"\n',
        b'\xef\xbb\xbfpreset = "booray"\r\n[Rules]\r\nANTE = "2"\r\nMust-Beat = "No"',
        "preset =\xa0\u201cbooray\u201d\rante = 2\rmust_beat = no".encode(),
        "preset = booray\nante = 2\nmust_beat = False # easy\npot_limit = none".encode("utf-16"),
    ],
)
def test_rules_files_read_the_same(tmp_path, data):
    wanted = cc.new_game("booray", ante=2, must_beat=False).rules
    assert read_rules(tmp_path, data) == ("booray", wanted)
    assert read_rules(tmp_path, data, "ante=3")[1].ante == 3


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"ante 2", "line 1"),
        (b"ante = 2\n[rules]\nAnte = 3", "twice"),
        (b"antie = 2", "Did you mean ante"),
        (b"ante = 2.5", "whole number"),
        (b"preset = 3", "preset is a name"),
        (b"ante = " + b"[" * 199, "not valid TOML"),
        (b"ante = " + b"[" * 5000, "the limit is 200"),
        (b"a." * 31995 + b"a=1", "the limit is 200"),
        (b"preset = [0x" + b"f" * 5000 + b"]", "preset is a name"),
        (b"ante = " + b"9" * 5000, "too big"),
        (b"#" * 70_000, "too large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_faulty_rules_file_names_the_cause(tmp_path, data, cause):
    with pytest.raises(cc.CardsError, match=cause):
        read_rules(tmp_path, data)


def test_a_failed_write_leaves_the_old_save_whole(tmp_path, monkeypatch):
    def disk_full(handle):
        raise OSError("No space left")

    path = tmp_path / "game.json"
    write_atomically(path, "old")
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(OSError, match="No space"):
        write_atomically(path, "new")
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("game.json", "old")]


def test_two_windows_on_one_save_each_keep_their_game(tmp_path):
    path, games = tmp_path / "game.json", [cc.new_game("pedro", seed=seed) for seed in (1, 2)]
    Save(path).write(games[0])
    saves = [Save(path), Save(path)]
    for step in (cc.Game.deal, lambda game: game.play("pass")):
        for save, game in zip(saves, games, strict=True):
            step(game)
            save.write(game)
    kept = {file.name: file.read_text("utf-8") for file in tmp_path.iterdir()}
    assert kept == {"game.json": cc.dumps(games[0]), "game-2.json": cc.dumps(games[1])}
    assert "game-2.json" in saves[1].resume_command


def test_a_save_is_never_replaced_by_one_with_too_many_notes_to_open(cajun):
    game = cc.new_game("pedro")
    game.notes.update(dict.fromkeys(map(str, range(100)), ""))
    (path := cajun.folder / "game.json").write_text(cc.dumps(game), "utf-8")
    refusal = cajun.run("play --resume game.json --bots regular", "q\n", code=1, midway=True)
    assert "100 notes" in refusal
    assert path.read_text("utf-8") == cc.dumps(game)
