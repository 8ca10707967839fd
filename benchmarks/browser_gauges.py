"""Slowing a Chromium that this process started, and weighing its workers."""

import json
import os
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from typing import Any

_RUNS_FOR = 0.004
"""Seconds between one stop and the next."""


@contextmanager
def slowed(browser: Any, times: float) -> Iterator[None]:
    """Stop and continue the browser's pages in turn. DevTools' own slowing spares workers."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    pages = [one["id"] for one in processes if one["type"] == "renderer"]
    over = threading.Event()

    def tell(number: int) -> float:
        for page in pages:
            with suppress(ProcessLookupError):
                os.kill(page, number)
        return time.monotonic()

    def cycle() -> None:
        began = time.monotonic()
        while times > 1 and not over.wait(_RUNS_FOR):
            time.sleep((tell(signal.SIGSTOP) - began) * (times - 1))
            began = tell(signal.SIGCONT)

    (thread := threading.Thread(target=cycle)).start()
    try:
        yield
    finally:
        over.set()
        thread.join()


def workers_memory(browser: Any, page: Any) -> dict[str, int]:
    """Each worker's bytes: WebAssembly memory, JavaScript heap and buffers, after a collection."""
    session, answers, numbers = browser.new_browser_cdp_session(), {}, count(1)

    def hear(event: Any) -> None:
        message = json.loads(event["message"])
        answers[message.get("id")] = message

    def ask(worker: Any, method: str, **params: object) -> Any:
        message = json.dumps({"id": (number := next(numbers)), "method": method, "params": params})
        session.send("Target.sendMessageToTarget", worker | {"message": message})
        while number not in answers:
            page.wait_for_timeout(10)
        return answers[number]["result"]

    def weigh(target: str) -> int:
        worker = session.send("Target.attachToTarget", {"targetId": target})
        size = "python._module.HEAP8.length"
        assembly = ask(worker, "Runtime.evaluate", expression=size)["result"]["value"]
        ask(worker, "HeapProfiler.collectGarbage")
        heap = ask(worker, "Runtime.getHeapUsage")
        session.send("Target.detachFromTarget", worker)
        return assembly + heap["usedSize"] + heap["backingStorageSize"]

    session.on("Target.receivedMessageFromTarget", hear)
    targets = session.send("Target.getTargets")["targetInfos"]
    workers = [one for one in targets if one["type"] == "worker"]
    return {one["url"].rpartition("/")[2]: weigh(one["targetId"]) for one in workers}
