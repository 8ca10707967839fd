"""One run of `cloudflared`, which is one quick tunnel under one name."""

import os
import socket
import subprocess
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import httpx

from cajun_cards.server.ways_in.tethered import tethered
from cajun_cards.site.settings import origin_of


class Cloudflared:
    def __init__(self, process: subprocess.Popen[bytes], metrics: httpx.AsyncClient) -> None:
        self._process, self._metrics = process, metrics
        self.last_line = ""
        """Its latest output. Once it carries requests that may hold a table's link."""
        self._reader = threading.Thread(target=self._read, name="cloudflared", daemon=True)
        self._reader.start()

    def _read(self) -> None:
        assert self._process.stdout is not None
        with self._process.stdout as output:
            for line in output:
                words = "".join(filter(str.isprintable, line[:300].decode(errors="replace")))
                self.last_line = words or self.last_line

    @property
    def running(self) -> bool:
        """Whether it is running, as it is taken to be until all that it said has been read."""
        return self._process.poll() is None or self._reader.is_alive()

    async def origin(self) -> str | None:
        """The tunnel's address, while it is connected to Cloudflare."""
        try:
            (await self._metrics.get("/ready")).raise_for_status()
            name = (await self._metrics.get("/quicktunnel")).json()["hostname"]
            return origin_of(f"https://{name.removeprefix('https://')}")
        except (httpx.HTTPError, ValueError, KeyError):
            return None


@asynccontextmanager
async def run(program: Path, port: int) -> AsyncIterator[Cloudflared]:
    """A tunnel to a port on loopback."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        metrics = f"127.0.0.1:{spare.getsockname()[1]}"
    command = [
        *(str(program), "tunnel", "--url", f"http://127.0.0.1:{port}", "--metrics", metrics),
        "--no-autoupdate",  # it would restart itself, under a new name
        *("--protocol", "http2"),  # where UDP is blocked, "auto" can take minutes to try TCP
        *("--config", os.devnull),  # the user's own could send the tunnel to another service
    ]
    env = {name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")}
    # No proxy, and no certificates to load, for plain HTTP on loopback.
    async with httpx.AsyncClient(base_url=f"http://{metrics}", trust_env=False, verify=False) as to:
        with tethered(command, env) as process:
            yield Cloudflared(process, to)
