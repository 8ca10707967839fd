"""Pyodide and the libraries' wheels, at pinned versions."""

import shutil
import sys
import tarfile
from hashlib import sha256
from importlib.metadata import distribution
from pathlib import Path

import markupsafe

from cajun_cards.pocket.build.tools import BuildError, cached, run

PYODIDE = "314.0.8"
"""Some releases have crashed iPhones, so change it only for a reason."""
_PYODIDE_SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
_ONLINE = "which needs the Internet the first time"
_PLATFORM = ("--python-version=3.14", "--python-platform=wasm32-pyemscripten_2026_0")
_REQUIREMENTS = Path(__file__).with_name("requirements.txt")


def runtime() -> Path:
    """The folder of Pyodide's own package."""

    def fetch(folder: Path) -> None:
        command = ["pack", f"pyodide@{PYODIDE}", "--pack-destination"]
        run(f"download Pyodide, {_ONLINE}", "npm", *command, folder)
        (packed,) = folder.iterdir()
        if sha256(packed.read_bytes()).hexdigest() != _PYODIDE_SHA256:
            raise BuildError(f"What was downloaded as Pyodide {PYODIDE} is not what was tested.")
        with tarfile.open(packed) as archive:
            archive.extractall(folder, filter="data")

    return cached("pyodide", PYODIDE.encode(), fetch) / "package"


def libraries() -> Path:
    """A folder with the libraries installed in it."""

    def install(folder: Path) -> None:
        command = ["-m", "uv", "pip", "install", "--system-certs", "--no-deps", *_PLATFORM]
        command += ["--only-binary=:all:", f"--target={folder}", f"--requirement={_REQUIREMENTS}"]
        run(f"download the libraries, {_ONLINE}", sys.executable, *command)
        # It has no wheel for Pyodide, and works without its C.
        without_c = shutil.ignore_patterns("_speedups*", "__pycache__")
        shutil.copytree(Path(markupsafe.__file__).parent, folder / "markupsafe", ignore=without_c)
        for file in about.files or []:
            if "license" in file.name.lower():
                (folder / "markupsafe" / file.name).write_bytes(file.read_binary())

    about = distribution("markupsafe")
    return cached("libraries", _REQUIREMENTS.read_bytes() + about.version.encode(), install)
