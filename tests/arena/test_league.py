import json
import math
import random
from pathlib import Path

import joblib
import pytest
from arena_bots import Raises

import cajun_cards as cc
from cajun_cards.arena.ratings import ratings

PAIRINGS = [(0, 1), (0, 2), (1, 2)]
THREE = ["random", "regular", "beginner"]


def rounds_between(true, count, rng):
    return [
        [float(rng.random() < 1 / (1 + 10 ** ((true[b] - true[a]) / 400))) for a, b in PAIRINGS]
        for _ in range(count)
    ]


def test_two_bots_are_as_far_apart_as_their_odds():
    first, second = ratings(2, [(0, 1)], [[1]] * 7 + [[0]] * 2, seed=1)
    assert first["mean"] - second["mean"] == pytest.approx(400 * math.log10(7.5 / 2.5))
    assert first["mean"] + second["mean"] == pytest.approx(0, abs=1e-6)


def test_a_clean_sweep_is_not_certainty():
    best, _ = ratings(2, [(0, 1)], [[1]] * 10, seed=1)
    assert 0 < best["low"] < best["mean"] < best["high"] < math.inf


@pytest.mark.slow
def test_intervals_hold_the_true_ratings_about_95_times_in_100():
    true, rng = [150, -30, -120], random.Random(1)
    held = [
        rating["low"] <= wanted <= rating["high"]
        for seed in range(60)
        for rating, wanted in zip(
            ratings(3, PAIRINGS, rounds_between(true, 60, rng), seed), true, strict=True
        )
    ]
    assert 0.9 <= sum(held) / len(held) <= 0.99


def test_a_pairing_is_the_arenas_match_and_the_better_bot_is_rated_higher():
    options = {"games": 12, "hands": 8, "seed": 2, "jobs": 1}
    standings = cc.run_league("pedro", THREE, **options)
    assert [one["name"] for one in standings["ratings"]] == ["regular", "beginner", "random"]
    match = cc.run_arena("pedro", THREE[1:], **options)
    assert standings["meetings"][2] == {
        "bot": "regular",
        "against": "beginner",
        "mean": match.mean,
        "low": match.low,
        "high": match.high,
    }
    assert (standings["games"], standings["rounds"], standings["complete"]) == (36, 6, True)
    manual = (Path(__file__).parents[2] / "docs/arena.md").read_text("utf-8")
    assert [name for name in json.loads(json.dumps(standings)) if f"`{name}`" not in manual] == []


def test_in_bourre_the_order_of_the_names_does_not_matter():
    def rated(*bots):
        standings = cc.run_league("booray", bots, games=6, hands=3, players=3, seed=1, jobs=1)
        return standings["meetings"][0]["mean"], standings["games"]

    mean, games = rated("regular", "beginner")
    assert mean != 0
    assert (games, rated("beginner", "regular")[0] * mean < 0) == (6, True)


@pytest.mark.slow
def test_a_dask_cluster_gives_the_same_standings(dask_cluster):
    def run(**options):
        standings = cc.run_league("booray", THREE, games=8, hands=2, players=2, seed=2, **options)
        return standings | {"seconds": None}

    with dask_cluster(processes=True), joblib.parallel_config(backend="dask"):
        spread = run()
    assert spread == run(jobs=1)


def test_ctrl_c_keeps_the_finished_rounds():
    made = []

    def impatient(seed):
        made.append(seed)
        if len(made) > 10:  # a round makes eight
            raise KeyboardInterrupt
        return cc.bot("regular")

    with pytest.raises(KeyboardInterrupt) as stop:
        cc.run_league("pedro", [impatient, "random", "beginner"], hands=1, jobs=1)
    report = stop.value.report
    assert (report["rounds"], report["games"], report["complete"]) == (1, 6, False)


def test_a_bot_that_fails_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    with pytest.raises(cc.BotError, match=r"Raises .* KeyError: 'gumbo'"):
        cc.run_league("pedro", ["regular", "beginner", Raises], jobs=1)


@pytest.mark.parametrize(
    ("bots", "words"),
    [(["regular"], "two bots or more"), (["random", "regular", "random"], "named twice")],
)
def test_a_league_that_cannot_be_played_says_why(bots, words):
    with pytest.raises(cc.RulesError, match=words):
        cc.run_league("pedro", bots)
