"""What every launcher runs once uv has found it a Python: get the libraries, then `cajun launch`.

The game runs from this folder as it is, and the libraries are kept in the tools folder. So only a
first start needs the internet, and a newer zip that needs the same libraries starts at once.
"""

import hashlib
import json
import os
import shutil
import sqlite3
import subprocess
import sys
import sysconfig
import time
import tomllib
from contextlib import closing, suppress
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[1]
STAMP = "last-used"
"""It marks a folder of libraries as good, and lists each file in it with its size."""
UNUSED = 30 * 24 * 60 * 60
"""Seconds after which the libraries of an older zip are cleared away."""
PATIENCE = 60 * 60
"""Seconds to wait for the libraries that another double-click is downloading."""
IMPORT_THE_GAME = (
    "import sys; sys.path[:0] = sys.argv[1:]; "
    "import cajun_cards.cli.launcher, cajun_cards.bots.expert"
)


def libraries_in(tools: Path) -> Path:
    """A folder with this copy's dependencies. One that an older copy is using is not disturbed."""
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    versions = (PROJECT / "constraints.txt").read_text(encoding="utf-8")
    python = sys.implementation.cache_tag, sysconfig.get_platform()
    needs = repr([project["dependencies"], versions, python])
    folder = tools / f"libraries-{hashlib.sha256(needs.encode()).hexdigest()[:8]}"
    # SQLite's is the one lock in the standard library that every system has.
    with closing(sqlite3.connect(tools / "lock", timeout=1)) as lock:
        take(lock)
        if not is_whole(folder):
            set_up(folder)
            clear_unused(tools)
        (folder / STAMP).touch()
    return folder


def take(lock: sqlite3.Connection) -> None:
    try:
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError:
        print("Cajun Cards is being set up in another window. Waiting for it.", flush=True)
        lock.execute(f"PRAGMA busy_timeout = {1000 * PATIENCE}")
        lock.execute("BEGIN EXCLUSIVE")


def is_whole(folder: Path) -> bool:
    """Whether it was marked good, and has lost nothing since to a power cut or a disk cleaner."""
    with suppress(OSError, ValueError):
        sizes = json.loads((folder / STAMP).read_bytes())
        return all((folder / name).stat().st_size == size for name, size in sizes.items())
    return False


def set_up(folder: Path) -> None:
    if (folder / STAMP).exists():
        print("Some of Cajun Cards' libraries are damaged. Your games are not.")
        (folder / STAMP).unlink()
    print("Downloading the libraries that Cajun Cards needs.", flush=True)
    if fault := install(folder):
        print("That did not work. Trying once more.", flush=True)
        fault = install(folder)
    if fault:
        sys.exit(fault)
    files = (file.relative_to(folder) for file in folder.rglob("*") if file.is_file())
    sizes = {
        str(file): (folder / file).stat().st_size
        for file in files
        # Python remakes its own caches, and the game runs none of the libraries' commands.
        if "__pycache__" not in file.parts and file.parts[0] not in ("bin", ".lock")
    }
    (folder / STAMP).write_text(json.dumps(sizes))


def install(folder: Path) -> str:
    """Fill the folder afresh. Say what went wrong, or nothing if the game imports from it."""
    if folder.exists():
        shutil.rmtree(folder)
    command = [os.environ["UV"], "pip", "install", "--python", sys.executable, "--target", folder]
    command += ["--only-binary=:all:", "--requirement=pyproject.toml"]
    if subprocess.call([*command, "--constraint=constraints.txt"], cwd=PROJECT):
        return "The libraries could not be set up. Check the internet, and that the disk has room."
    # uv trusts its cache, whose files may be the very ones in the folder, and so share its damage.
    shutil.rmtree(os.environ["UV_CACHE_DIR"], ignore_errors=True)
    # Numba needs Microsoft's C++ runtime, which a new Windows lacks. Its compiler comes with one.
    for runtime in folder.glob("llvmlite.libs/msvcp140-*.dll"):
        for place in {module.parent for module in folder.glob("numba/**/*.pyd")}:
            shutil.copyfile(runtime, place / "msvcp140.dll")
    if subprocess.call([sys.executable, "-I", "-c", IMPORT_THE_GAME, PROJECT / "src", folder]):
        return (
            "The libraries came, but the game does not load. An antivirus may be blocking a "
            "file, or the zip may not have been extracted whole."
        )
    return ""


def clear_unused(tools: Path) -> None:
    """A folder with no stamp was never finished."""
    for folder in tools.glob("libraries-*"):
        stamp = folder / STAMP
        if not stamp.exists() or stamp.stat().st_mtime < time.time() - UNUSED:
            stamp.unlink(missing_ok=True)
            shutil.rmtree(folder, ignore_errors=True)


def start() -> None:
    try:
        paths = [str(PROJECT / "src"), str(libraries_in(Path(os.environ["CAJUN_TOOLS"])))]
    except (OSError, sqlite3.Error) as error:
        sys.exit(f"Cajun Cards could not be set up: {error}")
    sys.path[:0] = paths
    os.environ["PYTHONPATH"] = os.pathsep.join(paths)  # for the server's own processes
    sys.argv[1:] = ["launch"]
    from cajun_cards.cli import main

    main()


if __name__ == "__main__":
    start()
