"""The pocket's Python: the runtime, the libraries and this package, stripped and precompiled."""

import io
import json
import re
import shutil
import zipfile
from collections.abc import Mapping
from fnmatch import translate
from pathlib import Path
from tempfile import TemporaryDirectory

from cajun_cards.pocket.build import downloads, unused
from cajun_cards.pocket.build.kernels import kernel_files
from cajun_cards.pocket.build.tools import cached, run

PACKAGE = Path(__file__).parents[2]
_PRECOMPILE = Path(__file__).with_name("precompile.mjs")
_RECIPE = ("python.py", "unused.py", "in_pyodide.py", "precompile.mjs")
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")

Files = Mapping[str, bytes]


def python_files() -> Files:
    """What `shell/python.js` loads, by name."""
    runtime = downloads.runtime()
    theirs = _theirs(runtime)
    with TemporaryDirectory() as scratch:
        _copy(PACKAGE, Path(scratch, PACKAGE.name), unused.OURS)
        _precompile(runtime, "ours", Path(scratch), theirs / "libraries")
        ours = _read(Path(scratch))
    networks = {name: ours.pop(name) for name in list(ours) if name.endswith(".npz")}
    lock = json.loads((runtime / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    return {name: (runtime / name).read_bytes() for name in _RUNTIME} | {
        "pyodide-lock.json": json.dumps(lock).encode(),
        "python_stdlib.zip": _zipped(_read(theirs / "standard")),
        # Apart, so that an update downloads only those that it changes.
        "libraries.bin": _archive(_read(theirs / "libraries")),
        "networks.bin": _archive(networks),
        "code.bin": _archive(ours | kernel_files()),
    }


def _theirs(runtime: Path) -> Path:
    """A folder with the `standard` library and the other `libraries` in it."""
    libraries = downloads.libraries()

    def prepare(folder: Path) -> None:
        with TemporaryDirectory() as whole:
            shutil.unpack_archive(runtime / "python_stdlib.zip", whole)
            _copy(Path(whole), folder / "standard", unused.STANDARD)
        emptied = [f"{name}.*" for name in unused.EMPTIED]
        _copy(libraries, folder / "libraries", unused.LIBRARIES + emptied)
        for name in unused.EMPTIED:
            (folder / "libraries" / f"{name}.py").touch()
        for about in folder.glob("libraries/*.dist-info/METADATA"):  # the rest is its README
            about.write_bytes(about.read_bytes().partition(b"\n\n")[0])
        _precompile(runtime, "theirs", folder)

    recipe = b"".join(Path(__file__).with_name(name).read_bytes() for name in _RECIPE)
    return cached("compiled", f"{runtime}{libraries}".encode() + recipe, prepare)


def _copy(source: Path, target: Path, patterns: list[str]) -> None:
    left_out = re.compile("|".join(map(translate, unused.ANYWHERE + patterns))).match

    def ignore(folder: str, names: list[str]) -> list[str]:
        paths = {name: Path(folder, name).relative_to(source).as_posix() for name in names}
        return [
            n for n, path in paths.items() if left_out(path) or left_out(path.removesuffix(".py"))
        ]

    shutil.copytree(source, target, ignore=ignore)


def _precompile(runtime: Path, step: str, *folders: Path) -> None:
    run("precompile the Python", "node", _PRECOMPILE, runtime, step, *folders)


def _read(folder: Path) -> dict[str, bytes]:
    files = sorted(file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def _zipped(files: Files) -> bytes:
    """A zip with no compression or dates, which opens quickly and is the same each time."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    return content.getvalue()


def _archive(files: Files) -> bytes:
    """The form that `unpack` in `shell/python.js` reads."""
    index = json.dumps([(name, len(data)) for name, data in files.items()]).encode()
    return b"".join([len(index).to_bytes(4, "big"), index, *files.values()])
