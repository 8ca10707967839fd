"""The pocket's Python: the runtime, the libraries and this package, stripped and precompiled."""

import io
import json
import shutil
import zipfile
from collections.abc import Mapping
from fnmatch import fnmatch
from pathlib import Path
from tempfile import TemporaryDirectory

from cajun_cards.pocket.build import downloads
from cajun_cards.pocket.build.kernels import kernel_files
from cajun_cards.pocket.build.tools import cached, run

PACKAGE = Path(__file__).parents[2]
_PRECOMPILE = Path(__file__).with_name("precompile.mjs")
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")

_NEVER = ("*/__pycache__", "*/tests", "*/testing", "*.pxd", "*.pyx", "*.a", "*.h", "bin")
_UNUSED_LIBRARIES = (
    *(
        "numpy/f2py",
        "numpy/random",
        "numpy/polynomial",
        "numpy/ma",
        "numpy/_pyinstaller",
    ),
    *("numpy/_core/*_tests.*", "numpy/_core/_simd.*", "numpy/_core/include", "pydantic/v1"),
    *("sqlalchemy/orm", "alembic/templates", "*.pyi", "*.dist-info/RECORD"),
)
_UNUSED_OF_OURS = ("arena", "cli", "openspiel", "server", "pocket/build", "pocket/shell")

Files = Mapping[str, bytes]


def python_files() -> Files:
    """What `shell/python.js` loads, by name."""
    runtime, libraries = downloads.runtime(), downloads.libraries()

    def prepare(folder: Path) -> None:
        shutil.unpack_archive(runtime / "python_stdlib.zip", folder / "standard")
        _copy(libraries, folder / "libraries", _UNUSED_LIBRARIES)
        _precompile(runtime, folder)

    recipe = Path(__file__).read_bytes() + _PRECOMPILE.read_bytes()
    theirs = cached("compiled", f"{runtime}{libraries}".encode() + recipe, prepare)
    with TemporaryDirectory() as ours:
        _copy(PACKAGE, Path(ours, PACKAGE.name), _UNUSED_OF_OURS)
        _precompile(runtime, Path(ours))
        archive = _archive({**_read(theirs / "libraries"), **_read(Path(ours)), **kernel_files()})
    lock = json.loads((runtime / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    return {name: (runtime / name).read_bytes() for name in _RUNTIME} | {
        "pyodide-lock.json": json.dumps(lock).encode(),
        "python_stdlib.zip": _zipped(_read(theirs / "standard")),
        "libraries.bin": archive,
    }


def _copy(source: Path, target: Path, unused: tuple[str, ...]) -> None:
    def ignore(folder: str, names: list[str]) -> list[str]:
        paths = {name: Path(folder, name).relative_to(source).as_posix() for name in names}
        return [n for n in names if any(fnmatch(paths[n], one) for one in _NEVER + unused)]

    shutil.copytree(source, target, ignore=ignore)


def _precompile(runtime: Path, folder: Path) -> None:
    run("precompile the Python", "node", _PRECOMPILE, runtime, folder)


def _read(folder: Path) -> Files:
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
