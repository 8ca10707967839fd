"""`cajun pocket`: what it needs, where it writes, and what it pins."""

import shutil
import subprocess
import sys
from importlib.metadata import Distribution
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from cajun_cards.pocket.build import downloads, tools
from cajun_cards.pocket.build import folder as pocket_folder
from cajun_cards.pocket.build.folder import build
from cajun_cards.pocket.build.tools import BuildError

ROOT = Path(__file__).parents[2]
IN_PYODIDE = {
    "sys_platform": "emscripten",
    "platform_system": "Emscripten",
    "platform_machine": "wasm32",
    "python_version": "3.14",
    "python_full_version": "3.14.0",
}


def contents(folder):
    return {one.relative_to(folder): one.read_bytes() for one in folder.rglob("*") if one.is_file()}


def pins(file):
    lines = (line.partition("#")[0].strip() for line in file.read_text("utf-8").splitlines())
    found = (Requirement(line) for line in lines if line)
    wanted = (one for one in found if not one.marker or one.marker.evaluate(IN_PYODIDE))
    return {canonicalize_name(one.name): str(one.specifier).removeprefix("==") for one in wanted}


PINNED = pins(Path(downloads.__file__).with_name("requirements.txt"))


@pytest.fixture
def empty_cache(monkeypatch, tmp_path):
    monkeypatch.setattr(tools, "user_cache_path", lambda _: tmp_path / "cache")
    return tmp_path / "cache" / "pocket"


@pytest.fixture
def python(monkeypatch):
    """What stands for the pocket's Python, in a build that needs no tools."""
    files = {"libraries.bin": b"theirs", "code.bin": b"ours"}
    monkeypatch.setattr(pocket_folder, "require_tools", lambda: None)
    monkeypatch.setattr(pocket_folder, "python_files", lambda: files)
    return files


@pytest.mark.parametrize("missing", ["uv", "ziglang"])
def test_it_says_that_it_needs_its_extra(missing, monkeypatch, tmp_path):
    monkeypatch.setattr(tools, "find_spec", lambda name: name != missing)
    with pytest.raises(BuildError, match=r'pip install "\.\[pocket\]"'):
        build(tmp_path / "cards")
    assert not (tmp_path / "cards").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins are shell scripts")
@pytest.mark.parametrize(
    "programs", [{}, {"node": "v22.1.0"}, {"npm": "10.0.0"}, {"node": "v18.19.0", "npm": "9.2.0"}]
)
def test_it_says_that_it_needs_node(programs, monkeypatch, tmp_path):
    for name, version in programs.items():
        (tmp_path / name).write_text(f"#!/bin/sh\necho {version}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setattr(tools, "find_spec", lambda _: True)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BuildError, match=r"needs Node\.js 20 or later, with npm"):
        build(tmp_path / "cards")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fetch", "what"), [(downloads.runtime, "Pyodide"), (downloads.libraries, "the libraries")]
)
def test_with_no_network_it_says_so_and_keeps_nothing(fetch, what, empty_cache, monkeypatch):
    for name in ("npm_config_offline", "UV_OFFLINE"):
        monkeypatch.setenv(name, "true")
    for name in ("npm_config_cache", "UV_CACHE_DIR"):
        monkeypatch.setenv(name, str(empty_cache.with_name(name)))
    with pytest.raises(BuildError, match=f"^Could not download {what}, which needs the Internet"):
        fetch()
    assert list(empty_cache.iterdir()) == []


def test_another_pyodide_is_refused(empty_cache, monkeypatch):
    monkeypatch.setattr(downloads, "run", lambda *given: (given[-1] / "other.tgz").touch())
    with pytest.raises(BuildError, match="is not what was tested"):
        downloads.runtime()
    assert list(empty_cache.iterdir()) == []


@pytest.mark.parametrize("other", ["notes.txt", "files/notes.txt", "files/setup.bin"])
def test_a_folder_with_other_things_is_left_alone(other, python, tmp_path):
    (tmp_path / other).parent.mkdir(exist_ok=True)
    for name in (other, "index.html"):
        (tmp_path / name).write_text("mine")
    before = contents(tmp_path)
    with pytest.raises(BuildError, match="has other things in it"):
        build(tmp_path)
    assert contents(tmp_path) == before


def test_a_newer_build_replaces_only_what_changed(python, tmp_path):
    build(tmp_path)
    (tmp_path / "CNAME").write_text("cards.test")
    before = contents(tmp_path)
    python["code.bin"] = b"newer"
    build(tmp_path)
    after = contents(tmp_path)
    assert [len(before.keys() - after.keys()), len(after.keys() - before.keys())] == [1, 1]
    changed = {name for name in before.keys() & after.keys() if before[name] != after[name]}
    assert changed == {Path("service-worker.js")}


def test_the_libraries_are_those_that_the_server_is_tested_with():
    tested = pins(ROOT / "constraints.txt")
    assert {name for name, version in PINNED.items() if tested.get(name) != version} == {"numpy"}


@pytest.mark.slow
def test_the_libraries_have_all_that_they_need():
    """MarkupSafe is copied from this computer. Only `lazy_loader.load` would use packaging."""
    found = list(Distribution.discover(path=[str(downloads.libraries())]))
    assert {canonicalize_name(one.name): one.version for one in found} == PINNED
    needs = [Requirement(line) for one in found for line in one.requires or []]
    unmet = {
        canonicalize_name(need.name)
        for need in needs
        if not need.marker or need.marker.evaluate(IN_PYODIDE | {"extra": ""})
        if not (pin := PINNED.get(canonicalize_name(need.name))) or pin not in need.specifier
    }
    assert unmet == {"markupsafe", "packaging"}


@pytest.mark.slow
def test_an_installed_wheel_builds_the_same_pocket_afresh(built, tmp_path):
    """Only the downloads are reused, so all else is made twice, in different folders."""
    installed = tmp_path / "installed"
    uv = [sys.executable, "-m", "uv", "pip", "install", "--system-certs", "--no-deps"]
    subprocess.run([*uv, f"--target={installed}", ROOT], check=True)
    for download in (downloads.runtime().parent, downloads.libraries()):
        shutil.copytree(download, tmp_path / "cache" / "pocket" / download.name)
    program = """
from pathlib import Path
from cajun_cards import cli
from cajun_cards.pocket.build import tools
assert Path(tools.__file__).is_relative_to(Path.cwd())
tools.user_cache_path = lambda _: Path.cwd().parent / "cache"
cli.main()"""
    command = [sys.executable, "-c", program, "pocket", tmp_path / "cards"]
    subprocess.run(command, check=True, cwd=installed)
    ours, theirs = contents(built), contents(tmp_path / "cards")
    assert [name for name in ours | theirs if ours.get(name) != theirs.get(name)] == []
