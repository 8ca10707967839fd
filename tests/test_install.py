"""A built wheel and a git URL each install, and play away from the checkout."""

import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]

pytestmark = pytest.mark.slow


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_plays(source, tmp_path):
    if source == "wheel":
        run(sys.executable, "-m", "build", "--outdir", tmp_path, cwd=ROOT)
        (package,) = tmp_path.glob("*.whl")
    else:
        package = f"git+{ROOT.as_uri()}"
    run(sys.executable, "-m", "venv", "venv", cwd=tmp_path)
    programs = tmp_path / "venv" / "bin"
    run(programs / "pip", "install", package, cwd=tmp_path)

    assert list(tmp_path.glob("venv/**/cajun_cards/py.typed"))
    watch = ["--humans", "0", "--rule", "hands=2", "--save", "game.json"]
    run(programs / "cajun", "play", "pedro", *watch, cwd=tmp_path)
    assert "Hand 2" in run(programs / "cajun", "replay", "game.json", cwd=tmp_path)
