from contextlib import contextmanager

import pytest


@pytest.fixture
def dask_cluster(tmp_path):
    """Opens a cluster of two workers on loopback, with its client."""
    distributed = pytest.importorskip("distributed")

    @contextmanager
    def cluster(*, processes):
        with (
            distributed.LocalCluster(
                n_workers=2,
                processes=processes,
                protocol="tcp://",
                threads_per_worker=1,
                host="127.0.0.1",
                dashboard_address=None,
                scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
                local_directory=tmp_path,
            ) as workers,
            distributed.Client(workers),
        ):
            yield

    return cluster
