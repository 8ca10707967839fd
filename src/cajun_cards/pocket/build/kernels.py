"""The expert's kernels, as a library of WebAssembly that Pyodide can load."""

import sys
from importlib.metadata import version
from pathlib import Path

from cajun_cards.bots.jit.cache_key import ROOT, cache_key
from cajun_cards.bots.jit.wasm import LIBRARY
from cajun_cards.pocket.build.tools import cached, run

_COMPILER = Path(__file__).with_name("compiler.py")
_LINK = ("-m", "ziglang", "wasm-ld", "--shared", "--experimental-pic", "--strip-all")


def kernel_files() -> dict[str, bytes]:
    """The library, by its path among the pocket's packages."""

    def make(folder: Path) -> None:
        compiled, library = folder / "kernels.o", folder / LIBRARY.name
        run("compile the expert", sys.executable, "-m", f"{__package__}.compiler", compiled)
        options = ("--unresolved-symbols=import-dynamic", "-o", library)
        run("link the expert", sys.executable, *_LINK, *options, compiled)

    searches = ROOT.glob("cajun_cards/bots/expert/*/search.py")
    key = cache_key(Path(__file__), _COMPILER, *searches)
    tools = [version(tool) for tool in ("numba", "llvmlite", "ziglang")]
    folder = cached("kernels", f"{key}{tools}".encode(), make)
    return {LIBRARY.relative_to(ROOT).as_posix(): (folder / LIBRARY.name).read_bytes()}
