"""The programs that the build runs, and the folder that it keeps their work in."""

import shutil
import subprocess
from collections.abc import Callable
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from cajun_cards.engine.errors import CardsError


class BuildError(CardsError):
    """A pocket that could not be built."""


def require_tools() -> None:
    if not (find_spec("uv") and find_spec("ziglang")):
        raise BuildError('The pocket needs its extra. In the clone, run: pip install ".[pocket]"')
    if not (shutil.which("node") and shutil.which("npm") and _node_version() >= 20):
        raise BuildError(
            "The pocket needs Node.js 20 or later, with npm. Install it from nodejs.org."
        )


def _node_version() -> int:
    return int(run("run Node.js", "node", "--version").removeprefix("v").partition(".")[0])


def run(purpose: str, program: str | Path, *arguments: str | Path) -> str:
    """Run a program, for its output. If it fails, say what it was for, and its last words."""
    command = [shutil.which(program) or program, *arguments]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        raise BuildError(f"Could not {purpose}:\n{done.stderr.strip()[-1500:]}")
    return done.stdout


def cached(name: str, inputs: bytes, make: Callable[[Path], None]) -> Path:
    """A folder that `make` has filled, whether now or in an earlier build with these inputs."""
    folder = user_cache_path("cajun-cards") / "pocket" / f"{name}-{sha256(inputs).hexdigest()[:16]}"
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder.parent) as scratch:
            (made := Path(scratch, "made")).mkdir()
            make(made)
            if not folder.is_dir():  # another build may have been quicker
                made.rename(folder)
    return folder
