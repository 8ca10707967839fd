"""The HTTP requests that Chromium makes to open a table, and to open it again.

They are counted by a proxy, so what the browser has cached is left out. So is the one socket.
Given the port of a server on this computer, such as an older release, it measures that instead.
"""

import sys
import tempfile
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

from faulty_proxy import FaultyProxy
from staging import Site, chromium

RELEASE = "63, then 63"
"""This script's count for release 6364eda."""


def measure(port: int) -> None:
    with chromium() as browser, closing(FaultyProxy(port)) as proxy:
        page = browser.new_page()
        form = {"preset": "pedro", "name": "Ann"}
        # This leaves the browser its cookie, and its cache empty.
        made = page.request.post(f"{proxy.url}/play", form=form, headers={"Origin": proxy.url})
        first, again = (proxy.requests_to_open(page, urlsplit(made.url).path) for _ in range(2))
    print(f"Requests to open a table: {len(first)}, then {len(again)}. Release 6364eda: {RELEASE}.")


if __name__ == "__main__":
    if sys.argv[1:]:
        measure(int(sys.argv[1]))
    else:
        with tempfile.TemporaryDirectory() as folder:
            site = Site(Path(folder) / "tables.db")
            try:
                measure(site.port)
            finally:
                site.stop()
