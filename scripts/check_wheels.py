"""Check that the dependencies resolve to wheels wherever we say they do. Run by `make wheels`.

It installs nothing. The Pythons are those of the classifiers in pyproject.toml. It checks the
versions in constraints.txt, and the newest ones, which a plain `pip install` takes.
"""

import os
import re
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from uv import find_uv_bin

PROJECT = Path(__file__).parents[1] / "pyproject.toml"
TESTED = PROJECT.with_name("constraints.txt")
UV = find_uv_bin()  # not in the threads, since sysconfig's first use is not thread-safe


class System(NamedTuple):
    """The oldest release of a system that we claim."""

    name: str
    target: str
    newest_python: tuple[int, int] = (3, 99)


MACOS = "12.0"
SYSTEMS = (
    System("Windows x64", "x86_64-pc-windows-msvc"),
    System("macOS Intel", "x86_64-apple-darwin", (3, 13)),  # Numba's last wheels for it
    System("macOS Apple", "aarch64-apple-darwin"),
    System("Linux x64", "x86_64-manylinux_2_28"),
    System("Linux arm64", "aarch64-manylinux_2_28"),
)


def claims(project: Path = PROJECT) -> list[tuple[System, str]]:
    classifiers = tomllib.loads(project.read_text(encoding="utf-8"))["project"]["classifiers"]
    minors = re.findall(r":: Python :: 3\.(\d+)", " ".join(classifiers))
    return [
        (system, f"3.{minor}")
        for system in SYSTEMS
        for minor in minors
        if (3, int(minor)) <= system.newest_python
    ]


def fault(system: System, python: str, project: Path = PROJECT, pins: Path | None = None) -> str:
    """Why an install there would need a compiler, or nothing if it would not."""
    command = [UV, "pip", "compile", project, "--quiet", "--no-header", "--no-annotate"]
    command += ["--python", sys.executable, "--python-version", python, "--prerelease=disallow"]
    command += ["--python-platform", system.target, *(["--constraints", pins] if pins else [])]
    variables = os.environ | {"MACOSX_DEPLOYMENT_TARGET": MACOS}
    # pip takes the newest version, wheel or not, so that one must have a wheel too.
    chosen = []
    for only_wheels in (["--only-binary=:all:"], []):
        done = subprocess.run(
            command + only_wheels, env=variables, capture_output=True, text=True, check=False
        )
        if done.returncode:
            return " ".join(done.stderr.split())
        chosen.append(set(done.stdout.split()))
    from_source = sorted(chosen[1] - chosen[0])
    return f"pip would choose {', '.join(from_source)}, not all wheels" if from_source else ""


def main() -> int:
    wanted = claims()
    with ThreadPoolExecutor(4) as threads:
        faults = list(threads.map(lambda one: fault(*one, pins=TESTED) or fault(*one), wanted))
    for (system, python), words in zip(wanted, faults, strict=True):
        print(f"{system.name:<12} Python {python:<5} {words or 'wheels'}")
    return int(any(faults))


if __name__ == "__main__":
    sys.exit(main())
