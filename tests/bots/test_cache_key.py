"""A kernel's key in Numba's cache covers all that it can read, and nothing else."""

import os
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from types import FunctionType, ModuleType

import pytest

from cajun_cards.bots.jit.cache_key import ROOT, cache_key, reachable
from cajun_cards.bots.jit.kernels import kernel

KERNELS = [
    f"cajun_cards.bots.{module.format(game)}"
    for module in ("expert.{}.simulation", "sampling.{}.kernels")
    for game in ("bourre", "pedro")
]


def copy_package(root):
    keep_out = shutil.ignore_patterns("__pycache__", "static", "templates")
    return shutil.copytree(ROOT / "cajun_cards", root / "cajun_cards", ignore=keep_out)


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), encoding="utf-8")


def files_read_by(value, seen):
    """By following the objects that loaded code names, and not its imports."""
    if id(value) in seen or not isinstance(value, FunctionType | ModuleType):
        return set()
    seen.add(id(value))
    if isinstance(value, ModuleType):
        file, inner = getattr(value, "__file__", None) or "", vars(value).values()
    else:
        file, cells = value.__code__.co_filename, value.__closure__ or ()
        inner = [
            *map(value.__globals__.get, value.__code__.co_names),
            *(c.cell_contents for c in cells),
        ]
    if not Path(file).is_relative_to(ROOT / "cajun_cards"):
        return set()
    return {Path(file)}.union(*(files_read_by(one, seen) for one in inner))


@pytest.mark.parametrize("name", KERNELS)
def test_the_key_covers_every_function_that_a_kernel_can_call_and_no_front_end(name):
    module = import_module(name)
    covered = reachable(Path(module.__file__))
    assert files_read_by(module, set()) <= covered
    folders = [file.relative_to(ROOT / "cajun_cards").parts for file in covered]
    assert {parts[0] for parts in folders} == {"bots", "engine", "games"}
    assert len({parts[1] for parts in folders if parts[0] == "games"}) == 1


@pytest.mark.parametrize(
    ("file", "old", "new", "changes"),
    [
        ("games/pedro/deal.py", "HAND_SIZE = 6", "HAND_SIZE = 5", True),
        ("bots/expert/simd.py", "_WORD = 64", "_WORD = 32", True),
        ("games/pedro/rules.py", "Lowest bid", "Least bid", False),
        ("cli/__init__.py", "import", "import ", False),
    ],
)
def test_which_edits_change_the_key(tmp_path, file, old, new, changes):
    package, search = copy_package(tmp_path), "bots/expert/pedro/simulation.py"
    edit(package / file, old, new)
    before = cache_key(ROOT / "cajun_cards" / search)
    assert (cache_key(package / search, root=tmp_path) != before) == changes


def test_a_closure_cannot_be_a_kernel():
    constant = 1
    with pytest.raises(AssertionError, match="cache key"):
        kernel(lambda: constant)


PROGRAM = """
from cajun_cards.bots.jit.kernels import kernel
from cajun_cards.bots.jit.pedro import draw
short = kernel(draw.cards_short)
print(short(0), len(short.stats.cache_hits))
"""


@pytest.mark.slow
def test_a_changed_constant_reaches_a_kernel_that_was_cached(tmp_path):
    package = copy_package(tmp_path)
    env = os.environ | {"PYTHONPATH": str(tmp_path), "NUMBA_CACHE_DIR": str(tmp_path / "cache")}

    def run():
        return subprocess.check_output([sys.executable, "-B", "-c", PROGRAM], env=env, text=True)

    assert (run(), run()) == ("6 0\n", "6 1\n")
    edit(package / "games/pedro/deal.py", "HAND_SIZE = 6", "HAND_SIZE = 5")
    assert run() == "5 0\n"
