"""How a launcher keeps its folder of libraries, with stand-ins for uv and for the game."""

import os
import sqlite3
import sys
import threading
from contextlib import closing
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")

ROOT = Path(__file__).parents[2]
# Like uv, it leaves alone what is there already, and links from its cache.
UV = """#!/bin/sh
echo "$@" >> "$CAJUN_TOOLS/runs"
fault=$(sed -n "$(grep -c . "$CAJUN_TOOLS/runs")p" "$CAJUN_TOOLS/faults")
mkdir -p "$6" "$UV_CACHE_DIR"
[ "$fault" = offline ] && exit 1
[ "$fault" = spoiled ] && echo "raise ImportError" > "$UV_CACHE_DIR/library.py"
[ -e "$UV_CACHE_DIR/library.py" ] || echo "works = True" > "$UV_CACHE_DIR/library.py"
[ -e "$6/library.py" ] || ln "$UV_CACHE_DIR/library.py" "$6"
"""


class Launcher:
    def __init__(self, start, tools):
        self._start, self.tools, self.project = start, tools, start.PROJECT

    def click(self):
        return self._start.libraries_in(self.tools)

    def will_meet(self, *faults):
        """One for each run of uv, from the first."""
        (self.tools / "faults").write_text("\n".join(faults))

    @property
    def runs(self):
        return (self.tools / "runs").read_text().splitlines()


@pytest.fixture
def launcher(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    import start

    for name, text in {
        "zip/pyproject.toml": '[project]\ndependencies = ["library"]',
        "zip/constraints.txt": "library==1",
        "zip/src/cajun_cards/__init__.py": "",
        "zip/src/cajun_cards/cli/launcher.py": "from library import works",
        "zip/src/cajun_cards/bots/expert.py": "",
        "tools/uv": UV,
        "tools/faults": "",
    }.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    tools = tmp_path / "tools"
    (tools / "uv").chmod(0o755)
    monkeypatch.setattr(start, "PROJECT", tmp_path / "zip")
    for name, path in {"UV": "uv", "UV_CACHE_DIR": "cache", "CAJUN_TOOLS": ""}.items():
        monkeypatch.setenv(name, str(tools / path))
    return Launcher(start, tools)


def works(folder):
    return (folder / "library.py").read_text() == "works = True\n"


def test_the_tested_versions_are_installed_once_and_again_when_they_change(launcher):
    first = launcher.click()
    (first / ".DS_Store").write_text("A file manager looked in.")
    assert launcher.click() == first
    (run,) = launcher.runs
    assert "--constraint=constraints.txt" in run
    (launcher.project / "constraints.txt").write_text("library==2")
    assert launcher.click() != first
    assert works(first)


@pytest.mark.parametrize("fault", ["offline", "spoiled"])
def test_a_second_try_mends_a_bad_download(launcher, fault):
    launcher.will_meet(fault)
    assert works(launcher.click())
    assert len(launcher.runs) == 2


@pytest.mark.parametrize(
    ("fault", "words"), [("offline", "Check the internet"), ("spoiled", "does not load")]
)
def test_two_failures_are_explained_and_not_kept(launcher, fault, words):
    launcher.will_meet(fault, fault)
    with pytest.raises(SystemExit, match=words):
        launcher.click()
    assert len(launcher.runs) == 2
    assert works(launcher.click())


@pytest.mark.parametrize(
    "damage",
    [
        lambda folder: (folder / "library.py").unlink(),
        lambda folder: (folder / "library.py").write_text("works = 0"),
        # An earlier launcher stamped whatever came, with an empty file.
        lambda folder: [(folder / name).write_text("") for name in ("library.py", "last-used")],
    ],
    ids=["lost", "cut short", "never checked"],
)
def test_a_broken_folder_is_mended(launcher, damage):
    damage(launcher.click())
    assert works(launcher.click())


def test_folders_that_are_unfinished_or_long_unused_are_cleared(launcher):
    for name in ("unfinished", "old", "recent"):
        (launcher.tools / f"libraries-{name}").mkdir()
    for name in ("old", "recent"):
        (launcher.tools / f"libraries-{name}/last-used").touch()
    os.utime(launcher.tools / "libraries-old/last-used", (0, 0))
    ours = launcher.click()
    assert set(launcher.tools.glob("libraries-*")) == {ours, launcher.tools / "libraries-recent"}


def test_two_clicks_at_once_install_once(launcher):
    other = threading.Thread(target=launcher.click)
    other.start()
    folder = launcher.click()
    other.join()
    assert (works(folder), len(launcher.runs)) == (True, 1)


@pytest.mark.slow
def test_a_click_that_must_wait_for_another_says_so(launcher, monkeypatch):
    said = []
    with closing(sqlite3.connect(launcher.tools / "lock")) as other:
        other.execute("BEGIN EXCLUSIVE")

        def finish(words, **_):
            said.append(words)
            other.rollback()

        monkeypatch.setattr("builtins.print", finish)
        assert works(launcher.click())
    assert "another window" in said[0]
