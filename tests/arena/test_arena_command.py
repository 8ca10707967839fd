"""The command: in this process, and with real worker processes where those matter."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest

import cajun_cards as cc
from cajun_cards.cli import commands

# -P leaves the current folder off the path, as the `cajun` script does.
COMMAND = [sys.executable, "-P", "-m", "cajun_cards", "arena"]
MANUAL = (Path(__file__).parents[2] / "docs/arena.md").read_text("utf-8")
EXAMPLES = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)


@pytest.fixture
def start(tmp_path):
    shutil.copy(Path(__file__).with_name("arena_bots.py"), tmp_path)
    started = []

    def start(arguments):
        process = subprocess.Popen(
            [*COMMAND, *arguments.split()],
            cwd=tmp_path,
            env=os.environ | {"TMPDIR": str(tmp_path), "COLUMNS": "80", "PYTHONUTF8": "1"},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            start_new_session=True,
        )
        started.append(process)
        return process

    yield start
    for process in started:
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGKILL)
            process.communicate()


@pytest.fixture
def run_here(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.setattr(commands, "prepare_streams", lambda: None)

    def run_here(arguments, status=0):
        monkeypatch.setattr(sys, "argv", ["cajun", "arena", *arguments.split(), "--jobs", "1"])
        with pytest.raises(SystemExit) as ending:
            commands.main()
        assert ending.value.code == status
        return capsys.readouterr()

    handler = signal.getsignal(signal.SIGINT)
    yield run_here
    signal.signal(signal.SIGINT, handler)


def finish(process, status=0):
    """Workers hold the pipes too, so this would time out if one were left behind."""
    out, err = process.communicate(timeout=120)
    assert process.returncode == status, err
    assert "Traceback" not in err
    return out, err


@pytest.mark.slow
def test_workers_give_the_same_json_whatever_a_bot_prints(start):
    flags = "--games 30 --hands 4 --players 3 --rule ante=2 --seed 3 --jobs 2 --json"
    out, err = finish(start(f"booray arena_bots:chatty random {flags}"))
    named = ["arena_bots:chatty", "random"]
    here = cc.run_arena("booray", named, games=30, hands=4, players=3, ante=2, seed=3, jobs=1)
    assert json.loads(out) | {"timing": None} == here.to_dict() | {"timing": None}
    assert "cher" in err


def test_the_manuals_examples_run(run_here, tmp_path, capsys):
    (tmp_path / "mybot.py").write_text(EXAMPLES[0])
    out, err = run_here("pedro mybot:Hunch regular --games 5 --seed 1")
    assert re.search(r"mybot:Hunch won [\d.]+% of games \(95% interval", out)
    assert "Rounded up from 5 games" in out
    assert not err
    exec(EXAMPLES[1].replace("seed=1", "seed=1, jobs=1, hands=1"), {})
    assert "'low'" in capsys.readouterr().out


@pytest.mark.parametrize("preset", ["pedro", "booray"])
def test_the_manual_names_every_field(preset):
    figures = cc.run_arena(preset, ["regular"], games=1, hands=1, jobs=1).to_dict()
    parts = figures, figures["play"], figures["bots"][0], figures["timing"]["bots"][0]
    assert [name for part in parts for name in part if f"`{name}`" not in MANUAL] == []


def test_one_group_of_bourre_is_shown_without_an_interval(run_here):
    out, _ = run_here("bourre-family regular --games 1 --hands 4")
    assert "regular won +0.000 antes a hand (one group gives no interval)" in out


@pytest.mark.parametrize("where", ["here", pytest.param("worker", marks=pytest.mark.slow)])
def test_a_fault_shows_the_line_and_the_record(start, run_here, where):
    match = "pedro arena_bots:Raises regular --seed 1"
    out, err = run_here(match, 1) if where == "here" else finish(start(f"{match} --jobs 2"), 1)
    seat, path = re.search(r"arena_bots:Raises in seat (\d) raised.* is in (.*)", err).groups()
    assert 'raise KeyError("gumbo")' in err
    assert cc.loads(Path(path).read_text("utf-8")).turn == int(seat)
    assert not out


@pytest.mark.slow
def test_a_worker_that_dies_is_reported(start):
    _, err = finish(start("pedro arena_bots:Crashes --jobs 2"), status=1)
    assert "A worker process failed" in err


def interrupted(process, records):
    """Press Ctrl-C once three groups are saved."""
    deadline = time.monotonic() + 120
    while not (records / "group-000003-game-1.json").exists():
        assert process.poll() is None
        assert time.monotonic() < deadline
        time.sleep(0.02)
    os.killpg(process.pid, signal.SIGINT)  # as a terminal does: the workers get it too
    return finish(process, status=130)


def test_ctrl_c_stops_the_workers_and_prints_the_json_so_far(start, tmp_path):
    flags = "--games 50000 --hands 2 --seed 3 --records games --jobs 2 --json"
    out, err = interrupted(start(f"pedro arena_bots:chatty random {flags}"), tmp_path / "games")
    figures, named = json.loads(out), ["arena_bots:chatty", "random"]
    assert set(err) == set("cher\n")  # what the bot printed, and nothing else
    assert figures["low"] < figures["high"]
    here = cc.run_arena("pedro", named, games=figures["games"], hands=2, seed=3, jobs=1)
    assert figures | {"timing": None} == here.to_dict() | {"timing": None, "complete": False}


@pytest.mark.parametrize("where", ["here", pytest.param("process", marks=pytest.mark.slow)])
def test_ctrl_c_prints_the_page_so_far(start, run_here, tmp_path, where):
    if where == "here":
        out, err = run_here(
            "pedro regular arena_bots:Interrupts --games 50000 --hands 1 --records games", 130
        )
    else:
        process = start("pedro regular random --games 50000 --records games --jobs 1")
        out, err = interrupted(process, tmp_path / "games")
    assert re.search(r"Interrupted after [\d,]+ of 50,000 games.*regular won", out, re.DOTALL)
    assert not err


@pytest.mark.slow
def test_a_terminal_gets_a_progress_bar():
    pexpect = pytest.importorskip("pexpect")
    arguments = [*COMMAND[1:], "pedro", "regular", "--games", "6", "--jobs", "1"]
    with pexpect.spawn(COMMAND[0], arguments, env=os.environ | {"TERM": "xterm"}) as terminal:
        terminal.expect("6/6")
        terminal.expect("regular won 50.0%")


@pytest.mark.slow
def test_ismcts_plays(start):
    pytest.importorskip("pyspiel")
    out, _ = finish(start("pedro ismcts@0.1 random --games 2 --hands 1 --jobs 1 --json"))
    assert json.loads(out)["bots"][0]["name"] == "ismcts@0.1"
