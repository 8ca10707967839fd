"""The loop that the server uses on Windows, which runs anywhere."""

import asyncio
import select

from cajun_cards.server import windows_loop


def test_it_serves_more_sockets_than_one_select_takes(monkeypatch):
    def narrow(reading, writing, failing, timeout, select=select.select):
        assert max(len(reading), len(writing)) <= 4
        return select(reading, writing, failing, timeout)

    monkeypatch.setattr(windows_loop, "_GROUP", 4)
    monkeypatch.setattr(select, "select", narrow)
    monkeypatch.setattr(windows_loop.GroupingSelector, "_select", staticmethod(narrow))

    async def shout(reader, writer):
        writer.write((await reader.readline()).upper())
        writer.close()

    async def talk():
        async with await asyncio.start_server(shout, "127.0.0.1") as server, asyncio.timeout(20):
            address, heard = server.sockets[0].getsockname(), []
            for reader, writer in [await asyncio.open_connection(*address) for _ in range(9)]:
                writer.write(b"pass\n")
                heard.append(await reader.read())
                writer.close()
            return heard

    with asyncio.Runner(loop_factory=windows_loop.new_loop) as runner:
        assert runner.run(talk()) == [b"PASS\n"] * 9
