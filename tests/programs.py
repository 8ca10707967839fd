"""Finding the programs that some tests run."""

import os
import shutil
from pathlib import Path

import pytest


def program(name, product=None):
    """A program's path. Without it the test is skipped, except in CI."""
    debian = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
    path = shutil.which(name) or shutil.which(name, path=os.pathsep.join(["/usr/sbin", *debian]))
    if path is None:
        product = product or name
        words = f"{product} is not installed, so the tests that use {product} did not run"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(words)
    return Path(path).resolve()
