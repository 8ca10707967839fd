"""The same match on every back end."""

import threading

import joblib
import pytest
from arena_bots import Timid

import cajun_cards as cc
from cajun_cards.arena import workers


def run(first="regular", **options):
    return cc.run_arena(
        "booray", [first, "random"], games=20, hands=2, players=2, seed=2, **options
    )


def test_parallel_config_is_in_charge_unless_jobs_are_given(monkeypatch):
    asked, threads = [], set()

    def parallel(n_jobs, **options):
        asked.append(n_jobs)
        return joblib.Parallel(1 if n_jobs == -1 else n_jobs, **options)

    def spy(seed):
        threads.add(threading.current_thread())
        return cc.bot("regular")

    monkeypatch.setattr(workers, "Parallel", parallel)
    with joblib.parallel_config(backend="threading", n_jobs=3):
        run(spy)
        assert threads - {threading.current_thread()}
        run(jobs=2)
    run()
    assert asked == [3, 2, -1]


def test_a_back_end_without_generators_gives_the_same_report(monkeypatch):
    class ListsOnly(joblib.parallel.ThreadingBackend):
        supports_return_generator = False

    alone = run(jobs=1)
    monkeypatch.setattr(workers, "_WAVE", 3)
    with joblib.parallel_config(backend=ListsOnly(), n_jobs=2):
        assert run() == alone


@pytest.mark.parametrize("processes", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_a_dask_cluster_gives_the_same_report(tmp_path, dask_cluster, processes):
    def on_a_worker(seed):
        from distributed import get_worker

        get_worker()  # raises anywhere else
        return cc.bot("regular")

    class Stuck(Timid):
        def choose(self, view):
            raise KeyError("gumbo")

    on_a_worker.__name__ = "regular"
    with dask_cluster(processes=processes), joblib.parallel_config(backend="dask"):
        report = run(on_a_worker, records=tmp_path / "games")
        with pytest.raises(cc.BotError, match="gumbo"):
            run(Stuck, records=tmp_path)
    assert report == run(jobs=1)
    assert len(list((tmp_path / "games").iterdir())) == 20
