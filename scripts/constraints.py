"""Write constraints.txt from pyproject.toml, or with --check say whether it is stale.

A version that is there stays while pyproject.toml allows it. Other arguments go to uv, such as
--upgrade. Run by `make constraints` and `make check`.
"""

import difflib
import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from uv import find_uv_bin

ROOT = Path(__file__).parents[1]
HEADER = (
    "# The versions that are tested, for every system and Python. Made by `make constraints`.\n"
)
UNPINNED = {"train"}
"""PyTorch's builds differ with the accelerator, and nothing installs it for anyone."""


def resolved(root: Path, *options: str) -> str:
    project = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = project.get("optional-dependencies", {}).keys() - UNPINNED
    with TemporaryDirectory() as scratch:
        pins = Path(scratch, "pins.txt")  # uv prefers the versions that its output has already
        pins.write_bytes((root / "constraints.txt").read_bytes())
        command = [find_uv_bin(), "pip", "compile", root / "pyproject.toml", "--output-file", pins]
        command += ["--universal", "--python", sys.executable]
        command += ["--python-version", project["requires-python"].removeprefix(">=")]
        command += ["--quiet", "--no-header", "--no-annotate", "--system-certs"]
        command += ["--no-emit-index-url", "--no-emit-find-links"]
        command += [f"--extra={extra}" for extra in extras]
        # "fewest" keeps a newer Python on the versions that the tests ran on. It comes second,
        # since in an upgrade it would hold every system back to an Intel Mac's versions.
        for step in filter(None, [options, ["--fork-strategy=fewest"]]):
            if subprocess.call([*command, *step]):
                sys.exit("The versions could not be worked out, for the reason above.")
        return HEADER + pins.read_text(encoding="utf-8")


def staleness(root: Path) -> str:
    """What `make constraints` would change, as a diff."""
    written = (root / "constraints.txt").read_text(encoding="utf-8")
    return "".join(
        difflib.unified_diff(written.splitlines(True), resolved(root).splitlines(True), n=0)
    )


if __name__ == "__main__":
    if sys.argv[1:] != ["--check"]:
        pinned = resolved(ROOT, *sys.argv[1:])
        (ROOT / "constraints.txt").write_text(pinned, encoding="utf-8", newline="\n")
    elif changes := staleness(ROOT):
        sys.exit(f"{changes}constraints.txt is stale. Run: make constraints")
