"""The key of a kernel in Numba's cache, which by itself notices no edit to another file."""

import ast
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from pathlib import Path
from threading import Lock

ROOT = Path(__file__).parents[3]
"""The folder that holds this package."""
_PARSING = Lock()
"""Python 3.11's parser can fail in two threads at once, as when two games warm up."""


def cache_key(*files: Path, root: Path = ROOT) -> str:
    """A digest of all the source that code in these files can read."""
    texts = sorted(_read(file, root)[0] for file in reachable(*files, root=root))
    return sha256(b"".join(texts)).hexdigest()


def reachable(*files: Path, root: Path = ROOT) -> set[Path]:
    """These files, and those of this package that they import, directly or not."""
    found, waiting = set(), set(files)
    while waiting:
        found.add(file := waiting.pop())
        waiting |= _read(file, root)[1] - found
    return found


@cache
def _read(file: Path, root: Path) -> tuple[bytes, set[Path]]:
    text = file.read_bytes()
    with _PARSING:
        tree = ast.parse(text)
    imported = (_file_of(name, root) for name in _imports(tree))
    return text, {one for one in imported if one}


def _imports(node: ast.AST) -> Iterator[str]:
    """The dotted names that a module imports as it loads. Compiled code can import no more."""
    match node:
        case ast.Import(names):
            yield from (alias.name for alias in names)
        case ast.ImportFrom(module, names, level):
            assert not level, "only absolute imports are followed"
            yield from (f"{module}.{alias.name}" for alias in names)
        case ast.If(ast.Name("TYPE_CHECKING"), orelse=[]) | ast.FunctionDef() | ast.expr():
            pass
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _imports(child)


def _file_of(name: str, root: Path) -> Path | None:
    """The file of the module that has this name, or else of the one that the name is in."""
    parts = name.split(".")
    if parts[0] != __name__.partition(".")[0]:
        return None
    paths = root.joinpath(*parts), root.joinpath(*parts[:-1])
    files = (file for path in paths for file in (path.with_suffix(".py"), path / "__init__.py"))
    # A listing tells `State` from state.py even where file names ignore case.
    return next(file for file in files if file in _sources(root / parts[0]))


@cache
def _sources(package: Path) -> set[Path]:
    return set(package.rglob("*.py"))
