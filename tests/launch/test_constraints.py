"""constraints.txt pins every dependency on every system, and its check can fail."""

import re
import shutil
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
LINES = (ROOT / "constraints.txt").read_text().splitlines()[1:]
PLATFORMS = {
    "Windows": {"sys_platform": "win32", "platform_system": "Windows", "os_name": "nt"},
    "macOS": {"sys_platform": "darwin", "platform_system": "Darwin", "os_name": "posix"},
    "Linux": {"sys_platform": "linux", "platform_system": "Linux", "os_name": "posix"},
}
MACHINES = {"Windows x64": "AMD64", "macOS Apple": "arm64", "Linux arm64": "aarch64"}


@pytest.fixture(autouse=True)
def scripts(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")


def test_it_holds_exact_versions_and_no_host_or_path():
    assert [one for one in LINES if not re.fullmatch(r"[\w-]+==[\w.]+( ; [^/@]+)?", one)] == []


def test_each_dependency_has_one_version_that_fits_on_each_system_and_python():
    from check_wheels import claims

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needs = project["dependencies"] + project["optional-dependencies"]["postgres"]
    needs, pins = list(map(Requirement, needs)), list(map(Requirement, LINES))
    for system, python in claims():
        there = PLATFORMS[system.name.split()[0]] | {
            "platform_machine": MACHINES.get(system.name, "x86_64"),
            "python_version": python,
            "python_full_version": f"{python}.0",
        }
        needed, pinned = (
            [one for one in group if not one.marker or one.marker.evaluate(there)]
            for group in (needs, pins)
        )
        for need in needed:
            ours = (pin for pin in pinned if pin.name == canonicalize_name(need.name))
            fits = [str(pin.specifier).removeprefix("==") in need.specifier for pin in ours]
            assert fits == [True], f"{need} on {system.name}, {python}. Run: make constraints"


def test_no_package_changes_version_between_the_pythons_that_a_launcher_takes():
    def pinned(python):
        there = {"python_version": python, "python_full_version": f"{python}.0"}
        pins = map(Requirement, LINES)
        return {
            f"{one.name}{one.specifier}"
            for one in pins
            if not one.marker or one.marker.evaluate(there)
        }

    assert pinned("3.13") <= pinned("3.12") <= pinned("3.11")


@pytest.mark.parametrize("name", ["Makefile", "deploy/Dockerfile"])
def test_every_install_uses_it(name):
    installs = re.findall(r"pip install.*", (ROOT / name).read_text())
    assert installs
    assert all(re.search(r"--constraint \S*constraints\.txt", one) for one in installs)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "old", "new", "named"),
    [
        ("pyproject.toml", r'"segno>=1.6,<2"', '"segno>=1.5,<1.6"', "+segno==1.5"),
        ("pyproject.toml", r'"segno>=1.6,<2",', "", "-segno=="),
        ("constraints.txt", r"\nh11==.*", "", "+h11=="),
    ],
    ids=["a bound moved", "a dependency went", "an indirect one is missing"],
)
def test_the_check_finds_it_stale(tmp_path, file, old, new, named):
    from constraints import staleness

    for name in ("pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path)
    assert staleness(tmp_path) == ""
    (tmp_path / file).write_text(re.sub(old, new, (ROOT / file).read_text()))
    assert named in staleness(tmp_path)


@pytest.mark.slow
def test_an_upgrade_is_not_stale_and_holds_nobody_back_to_an_intel_macs_numba(tmp_path):
    from constraints import resolved, staleness

    for name in ("pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "constraints.txt").write_text(upgraded := resolved(tmp_path, "--upgrade"))
    assert staleness(tmp_path) == ""
    (old,) = (Requirement(one) for one in upgraded.splitlines() if one.startswith("numba==0.62"))
    assert not old.marker.evaluate(PLATFORMS["Linux"])
