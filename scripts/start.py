"""What every launcher runs once uv has found it a Python: get the libraries, then `cajun launch`.

The game runs from this folder as it is, and the libraries are kept in the tools folder. So only a
first start needs the internet, and a newer zip that needs the same libraries starts at once.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import sysconfig
import time
import tomllib
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[1]
STAMP = "last-used"
UNUSED = 30 * 24 * 60 * 60
"""Seconds after which the libraries of an older zip are cleared away."""


def libraries_in(tools: Path) -> Path:
    """A folder with this copy's dependencies. One that an older copy is using is not disturbed."""
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needs = [project["dependencies"], sys.implementation.cache_tag, sysconfig.get_platform()]
    folder = tools / f"libraries-{hashlib.sha256(repr(needs).encode()).hexdigest()[:8]}"
    if not (folder / STAMP).exists():
        install(folder)
        for stamp in tools.glob(f"libraries-*/{STAMP}"):
            if stamp.stat().st_mtime < time.time() - UNUSED:
                stamp.unlink()
                shutil.rmtree(stamp.parent, ignore_errors=True)
    (folder / STAMP).touch()
    return folder


def install(folder: Path) -> None:
    print("Downloading the libraries that Cajun Cards needs. This happens once.", flush=True)
    command = [os.environ["UV"], "pip", "install", "--python", sys.executable, "--target", folder]
    command += ["--only-binary=:all:", "--requirement=pyproject.toml"]
    if subprocess.call(command, cwd=PROJECT):
        sys.exit(
            "The libraries could not be set up. Check the internet, and that the disk has room."
        )
    # Numba needs Microsoft's C++ runtime, which a new Windows lacks. Its compiler comes with one.
    for runtime in folder.glob("llvmlite.libs/msvcp140-*.dll"):
        for place in {module.parent for module in folder.glob("numba/**/*.pyd")}:
            shutil.copyfile(runtime, place / "msvcp140.dll")


def start() -> None:
    try:
        paths = [str(PROJECT / "src"), str(libraries_in(Path(os.environ["CAJUN_TOOLS"])))]
    except OSError as error:
        sys.exit(f"Cajun Cards could not be set up: {error}")
    sys.path[:0] = paths
    os.environ["PYTHONPATH"] = os.pathsep.join(paths)  # for the server's own processes
    sys.argv[1:] = ["launch"]
    from cajun_cards.cli import main

    main()


if __name__ == "__main__":
    start()
