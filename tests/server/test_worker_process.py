"""The process that long work is done in."""

import asyncio
import multiprocessing
import os
import signal
import subprocess
import sys
from functools import partial

import pytest
from socket_client import PATIENCE, eventually

from cajun_cards.server.workers import ProcessWorker
from cajun_cards.site.host import BusyError

pytestmark = pytest.mark.slow

PARENT = """
from functools import partial
from cajun_cards.server.worker_process import WorkerProcess
WorkerProcess().call(partial(exec, "import time; print('working', flush=True); time.sleep(90)"))
"""


def is_running(pid):
    return pid in [child.pid for child in multiprocessing.active_children()]


@pytest.fixture
def make_worker(cleanup):
    def make(idle=300):
        worker = ProcessWorker("test", 2, idle)
        cleanup.callback(worker.close)
        return worker

    return make


def test_it_starts_on_first_use_at_a_low_priority_and_ends_on_closing(make_worker):
    before = multiprocessing.active_children()
    worker = make_worker()
    assert multiprocessing.active_children() == before
    pid = asyncio.run(worker.run(os.getpid))
    assert is_running(pid)
    assert asyncio.run(worker.run(partial(os.nice, 0))) > os.nice(0)
    with pytest.raises(ValueError, match="invalid literal"):
        asyncio.run(worker.run(partial(int, "x")))
    os.kill(pid, signal.SIGINT)
    assert asyncio.run(worker.run(os.getpid)) == pid
    worker.close()
    assert not is_running(pid)


def test_it_is_replaced_if_it_dies(make_worker, faults):
    worker = make_worker()
    with pytest.raises(BusyError, match="interrupted"):
        asyncio.run(worker.run(partial(os._exit, 1)))
    assert "will be replaced" in faults.text
    pid = asyncio.run(worker.run(os.getpid))
    os.kill(pid, signal.SIGKILL)
    eventually(lambda: not is_running(pid))
    assert asyncio.run(worker.run(os.getpid)) != pid


def test_it_stops_when_idle_and_comes_back(make_worker):
    async def use_twice(worker):
        pid = await worker.run(os.getpid)
        await asyncio.to_thread(eventually, lambda: not is_running(pid))
        assert await worker.run(os.getpid) != pid

    asyncio.run(use_twice(make_worker(idle=0)))


def test_it_does_not_outlive_a_parent_that_is_killed_in_the_middle_of_a_call():
    with subprocess.Popen([sys.executable, "-c", PARENT], stdout=subprocess.PIPE) as parent:
        assert parent.stdout.readline() == b"working\n"
        parent.kill()
        parent.communicate(timeout=PATIENCE)  # the pipe closes only when the worker has gone too
