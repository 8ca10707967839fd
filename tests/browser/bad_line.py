"""Poor signal: a loopback relay to the test's own server, which can lag, go deaf or drop."""

import asyncio
import threading
from contextlib import suppress


class BadLine:
    def __init__(self, port):
        self.lag = 0
        """Seconds, each way."""
        self._port = port
        self._calls = {}
        self._deaf = set()
        self._mute = set()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._server = self._run(asyncio.start_server(self._relay, "127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"

    def lose_answers(self):
        """On the open connections, nothing more reaches the browser."""
        self._deaf |= set(self._calls)

    def go_dead(self):
        """The open connections carry nothing more, and neither end is told."""
        self.lose_answers()
        self._mute |= set(self._calls)

    def drop(self):
        self._run(self._drop())

    def close(self):
        self._loop.call_soon_threadsafe(self._server.close)
        self.drop()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    async def _drop(self):
        calls = dict(self._calls)
        for ended in calls.values():
            ended.set()
        await asyncio.gather(*calls)

    async def _relay(self, from_browser, to_browser):
        call, ended = asyncio.current_task(), asyncio.Event()
        self._calls[call] = ended
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)

        async def carry(reader, writer, blocked):
            with suppress(ConnectionError):
                while data := await reader.read(65536):
                    await asyncio.sleep(self.lag)
                    if call not in blocked:
                        writer.write(data)
            if call not in blocked:
                ended.set()

        ways = [
            asyncio.create_task(carry(from_browser, to_server, self._mute)),
            asyncio.create_task(carry(from_server, to_browser, self._deaf)),
        ]
        await ended.wait()
        for way in ways:
            way.cancel()
        for writer in (to_browser, to_server):
            writer.transport.abort()
        await asyncio.wait(ways)
        del self._calls[call]
