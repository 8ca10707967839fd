"""The intervals: their arithmetic, and how often they cover the truth."""

import pickle
import statistics
from functools import reduce
from random import Random

import pytest

import cajun_cards as cc
from cajun_cards.arena.group import play_group
from cajun_cards.arena.histogram import Histogram
from cajun_cards.arena.intervals import Ratio, student_t
from cajun_cards.arena.plan import make_plan
from cajun_cards.arena.tally import Tally


def merged(groups):
    return reduce(Ratio.plus, groups)


@pytest.mark.parametrize(
    ("freedom", "tabled"), [(1, 12.7062), (9, 2.2622), (10, 2.2281), (30, 2.0423), (1000, 1.9623)]
)
def test_t_is_as_in_the_tables(freedom, tabled):
    assert student_t(freedom) == pytest.approx(tabled, abs=1e-4)


def test_games_of_one_length_give_the_textbook_interval():
    wins = [3, -8, 15, 4, 0, 9, -2, 7, 11, -5]
    mean, low, high = merged(Ratio.of_group([(won, 20)]) for won in wins).amount(unit=5).values()
    reach = 2.26216 * statistics.stdev(wins) / 10**0.5 / 100
    assert (mean, low, high) == pytest.approx((0.034, 0.034 - reach, 0.034 + reach))


def test_groups_that_agree_are_not_certainty():
    sweep, split = Ratio.of_group([(2, 2), (2, 2)]), Ratio.of_group([(2, 2), (0, 2)])
    perfect = merged([sweep] * 10).share()
    assert merged([sweep] * 9 + [split]).share()["low"] < perfect["low"] < 0.85
    assert perfect["mean"] == perfect["high"] == 1
    assert merged([sweep] * 1000).share()["low"] > 0.99
    _, low, high = merged([Ratio.of_group([(0, 20), (0, 20)])] * 5).amount().values()
    assert low < 0 < high


def sloppy(seed):
    """Close enough to `regular` that neither side wins every game."""
    rng, careful = Random(seed), cc.bot("regular")

    class Sloppy:
        def choose(self, view):
            slips = view.phase == "play" and rng.random() < 0.5
            return rng.choice(view.legal_moves) if slips else careful.choose(view)

    return Sloppy()


@pytest.mark.parametrize(
    ("preset", "rules", "groups"),
    [
        ("pedro", {"hands": 1}, 100),
        pytest.param("pedro", {"hands": 2}, 200, marks=pytest.mark.slow),
        pytest.param(
            "booray", {"players": 3, "hands": 5, "chips": 10}, 200, marks=pytest.mark.slow
        ),
        pytest.param("pedro", {}, 1000, marks=pytest.mark.slow),
        pytest.param("booray", {}, 500, marks=pytest.mark.slow),
    ],
)
def test_intervals_cover_about_95_times_in_100(preset, rules, groups):
    """A pool of real groups stands for all groups, so its own ratio is the truth."""
    plan, rng = make_plan(preset, ["regular", sloppy], rules, seed=5), Random(5)
    pool = [play_group(plan, group, False).tally.ratios for group in range(groups)]
    measures = {("score", 0): Ratio.amount}
    if preset == "pedro":
        measures = {("score", 0): Ratio.share, "margin": Ratio.amount}
    for key, estimate in measures.items():
        ratios = [group[key] for group in pool]
        truth = estimate(merged(ratios))["mean"]
        trials = [estimate(merged(rng.choices(ratios, k=40))) for _ in range(1000)]
        assert 925 <= sum(one["low"] <= truth <= one["high"] for one in trials) <= 975, key


def test_a_histogram_stays_small_and_close():
    histogram = Histogram(bits=6)
    for value in range(1, 100_001):
        histogram.add(value)
    summary = histogram.summary(unit=1)
    assert len(histogram.buckets) < 500
    assert (summary["mean"], summary["max"]) == (50_000.5, 100_000)
    assert 95_000 <= summary["p95"] <= 95_000 * 1.032


def test_a_tally_does_not_grow_with_the_games():
    group = play_group(make_plan("booray", ["random"], {"hands": 2}, seed=1), 1, False).tally
    assert len(pickle.dumps(sum([group] * 1000, Tally()))) < 1.5 * len(pickle.dumps(group))
