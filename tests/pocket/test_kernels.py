"""The expert and the coach in Pyodide, under Node, beside the native ones."""

import pickle
import random
import shutil
import subprocess
from functools import partial
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from support import bourre_games, pedro_games, random_steps

import cajun_cards as cc
from cajun_cards.pocket.build.python import PACKAGE, python_files

pytestmark = pytest.mark.slow

SEARCH = """
import numpy as np
from cajun_cards.bots.expert import Expert

def answer(views):
    found = []
    for seed, view in enumerate(views):
        moves = list(view.legal_moves[:3])
        search, tried = Expert(0).search(view, moves), np.arange(len(moves))
        found.append([search.run(tried, 1, seed + more).tolist() for more in (0, 2**31)])
    return found
"""
PLAY = """
import sys
import cajun_cards as cc
from cajun_cards.coach import advise, review

def answer(preset):
    game, hints, ballast = cc.new_game(preset, seed=5), [], []
    game.deal()
    while game.turn is not None:
        view = game.view(game.turn)
        hints.append(advise(view, effort=0.1).reason)
        game.play(cc.bot("expert", seed=1, effort=0.1).choose(view))
        ballast.append(bytes(2**22))  # Pyodide's memory grows between calls
    return game.hand_number, hints, len(review(game, effort=0.1).decisions), "numba" in sys.modules
"""
NARROW = """
import numpy as np
from cajun_cards.bots.expert import Expert

def answer(view):
    search = Expert(0).search(view, list(view.legal_moves))
    search._encoded = search._encoded.astype(np.int32)
    search.run(np.arange(1), 1, 0)
"""


def call(program, argument):
    """A picklable call of a program's `answer`."""
    names = {"program": program, "argument": argument}
    return partial(eval, "exec(program, globals()) or answer(argument)", names)


@pytest.fixture(scope="module")
def think(tmp_path_factory):
    """A function that makes a call in the pocket's Python."""
    folder = tmp_path_factory.mktemp("thinker")
    shutil.copytree(PACKAGE / "pocket/shell", folder, dirs_exist_ok=True)
    (folder / "package.json").write_text('{"type": "module"}')
    (folder / "python").mkdir()
    for name, content in python_files().items():
        (folder / "python" / name).write_bytes(content)

    def in_pyodide(work):
        (folder / "work").write_bytes(pickle.dumps(work))
        command = ["node", Path(__file__).with_name("think.mjs"), folder]
        subprocess.run(command, check=True, timeout=300)
        outcome = pickle.loads((folder / "answer").read_bytes())
        if isinstance(outcome, Exception):
            raise outcome
        return outcome[0]

    return in_pyodide


def views_of(games):
    views, rng = [], random.Random(1)

    @settings(max_examples=40, derandomize=True, database=None, deadline=None)
    @given(games)
    def collect(game):
        turns = (game.view(game.turn) for _ in random_steps(game, rng) if game.turn is not None)
        choices = [view for view in turns if len(view.legal_moves) > 1]
        views.extend(rng.sample(choices, min(len(choices), 8)))

    collect()
    return views


@pytest.mark.parametrize(
    ("games", "phases"),
    [
        (bourre_games, {"trump", "declare", "draw", "play"}),
        (pedro_games, {"bid", "trump", "play"}),
    ],
    ids=["bourre", "pedro"],
)
def test_the_kernels_agree_with_the_native_ones(think, games, phases):
    views = views_of(games)
    assert len(views) > 200
    assert {view.phase for view in views} >= phases
    pairs = zip(think(call(SEARCH, views)), call(SEARCH, views)(), strict=True)
    differing = sum(not np.allclose(theirs, ours, rtol=0, atol=1e-9) for theirs, ours in pairs)
    # WebAssembly has no fused multiply-add, and a last bit can now and then tip a random choice.
    assert differing <= len(views) // 100


@pytest.mark.parametrize("preset", ["bourre-family", "pedro"])
def test_the_expert_plays_a_hand_with_hints_and_a_review(think, preset):
    hand, hints, graded, has_numba = think(call(PLAY, preset))
    assert (hand, has_numba) == (1, False)
    assert len(hints) > 10
    assert all(hints)
    assert graded > 5


def test_an_array_of_another_type_cannot_reach_a_kernel(think):
    game = cc.new_game("pedro", seed=1)
    game.deal()
    with pytest.raises(AttributeError, match=r"simulate\(.*<i4\[2C\]"):
        think(call(NARROW, game.view(game.turn)))
