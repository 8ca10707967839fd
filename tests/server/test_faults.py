"""Real processes on loopback are killed, starved and flooded while families play."""

import json
import os
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from clients import Family
from services import Nginx, Postgres, free_port, full_disk, postgres_only, sql, sqlite_only
from socket_client import PATIENCE, eventually, fetch, open_table, raw_socket
from table_client import cards_in
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from cajun_cards.table.keys import key_of

slow = pytest.mark.slow


@pytest.fixture
def families(cleanup):
    def gather(url, count=2, tls=None):
        gathered = [Family(url, number, tls) for number in range(count)]
        for family in gathered:
            cleanup.callback(family.stop)
        all_play_on(gathered)
        return gathered

    return gather


def all_play_on(families):
    for family in families:
        family.plays_on()


def check(families, address, *servers):
    for family in families:
        family.stop()
    for family in families:
        family.check_against(address)
    logs = "".join(server.end() for server in servers)
    secrets = [one for family in families for one in (family.code, *family.tokens)]
    assert not any(secret in logs or key_of(secret) in logs for secret in secrets)
    assert not cards_in(logs)
    assert "Traceback" not in logs
    return logs


@pytest.mark.parametrize("kills", [1, pytest.param(12, marks=slow)])
def test_kill_9_again_and_again(served, families, address, kills):
    flags = ("--port", free_port(), "--database", address)
    servers = [served(*flags)]
    playing = families(servers[0].url)
    for _ in range(kills):
        servers[-1].end()
        servers.append(served(*flags))
        all_play_on(playing)
    check(playing, address, *servers)


@slow
@sqlite_only
def test_sigterm_drains(served, families, visit, address):
    flags = ("--port", free_port(), "--database", address)
    first = served(*flags)
    playing = families(first.url)
    onlooker = visit(playing[0].url)
    *_, before, last = first.end(signal.SIGTERM).splitlines()
    assert (before, last) == ("Press Ctrl-C to stop.", "The table is closed. Every game is saved.")
    assert (first.process.returncode, onlooker.closing()[0]) == (0, 1012)
    second = served(*flags)
    all_play_on(playing)
    check(playing, address, first, second)


@slow
def test_postgres_restarts(served, families, cleanup):
    cleanup.callback((postgres := Postgres()).close)
    server = served("--port", 0, "--database", address := postgres.new_database())
    playing = families(server.url)
    for _ in range(8):
        postgres.crash()
        assert fetch(server.url + "/healthz").status_code == 503
        postgres.start()
        all_play_on(playing)
    assert "database failed" in check(playing, address, server)


@slow
def test_one_tables_writes_fail_and_then_everyones(served, families, address):
    server = served("--port", 0, "--database", address)
    unlucky, *others = playing = families(server.url, 4)
    with full_disk(address, unlucky.code):
        time.sleep(0.3)
        made = len(unlucky.made)
        for _ in range(5):
            all_play_on(others)
        assert (len(unlucky.made), [family.refusals for family in others]) == (made, [0, 0, 0])
    with full_disk(address):
        time.sleep(1)
    all_play_on(playing)
    assert "disk full" in check(playing, address, server)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits another process's files")
@sqlite_only
def test_a_disk_that_fills_at_the_commit(served, visit, address):
    import resource

    server = served("--port", 0, "--database", address)
    ann = visit(*open_table(server.url))
    usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, usual[1]))
    assert "could not save" in ann.refused("say", text="Lost")
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
    ann.do("say", text="Kept")
    assert visit(ann.url).talk == ["Kept"]


@slow
def test_a_frozen_postgres_fails_the_health_check_and_cannot_hold_up_a_stop(served, cleanup):
    cleanup.callback((postgres := Postgres()).close)
    server = served("--port", 0, "--database", address := postgres.new_database())
    assert fetch(server.url + "/healthz").status_code == 200
    others = "pid != pg_backend_pid() AND datname = current_database()"
    for (pid,) in sql(address, f"SELECT pid FROM pg_stat_activity WHERE {others}"):
        os.kill(pid, signal.SIGSTOP)
        cleanup.callback(os.kill, pid, signal.SIGCONT)
    assert fetch(server.url + "/healthz").status_code == 503
    server.process.terminate()
    assert server.process.wait(2 * PATIENCE) == 1


def is_cut_off(line, opcode, text, batches):
    frames = Frame(opcode, text.encode()).serialize(mask=True) * 500
    try:
        for _ in range(batches):
            line.sendall(frames)
    except ConnectionError:
        return True
    return False


@slow
@sqlite_only
def test_a_client_that_stops_reading(served, families, address):
    server = served("--port", 0, "--database", address)
    playing = families(server.url)
    with raw_socket(playing[0].url, "a" * 64) as deaf, raw_socket(playing[0].url, "b" * 64) as rude:
        assert is_cut_off(rude, Opcode.PING, "x" * 125, batches=2000)

        def dropped():
            all_play_on(playing)
            return is_cut_off(deaf, Opcode.PONG, "", batches=1)

        eventually(dropped, patience=90)
    all_play_on(playing)
    check(playing, address, server)


@slow
@sqlite_only
def test_a_flood_of_bad_messages(served, families, visit, address):
    server = served("--port", 0, "--database", address)
    playing = families(server.url)
    move = {"do": "move", "moves": ["As"], "version": 1}
    junk = [
        "",
        "{",
        "[" * 2000,
        json.dumps(move),
        b"\xff",
        '{"do":"say","text":"\\u0000"}',
        "x" * 3000,
    ]

    def flood(seed):
        flooder = visit(playing[0].url)
        with suppress(ConnectionClosed):
            for count in range(5000):
                flooder.socket.send(junk[(seed + count) % len(junk)])
        return flooder.closing()

    with ThreadPoolExecutor(4) as flooders:
        closings = flooders.map(flood, range(12))
        all_play_on(playing)
        assert {closing and closing[0] for closing in closings} <= {4000, 1013, None}
    all_play_on(playing)
    check(playing, address, server)


@slow
@postgres_only
def test_two_servers_start_at_once_and_each_takes_over(
    served, families, address, tmp_path, cleanup
):
    front, ports = Nginx(tmp_path), [free_port(), free_port()]

    def serve(port):
        return served("--port", port, "--database", address, "--public-url", front.url)

    with ThreadPoolExecutor() as starting:
        servers = list(starting.map(serve, ports))
    assert [fetch(f"http://127.0.0.1:{port}/healthz").text for port in ports] == ["ok\n"] * 2
    cleanup.enter_context(front.in_front_of(*ports))
    playing, everyone = families(front.url, 4, front.tls), list(servers)

    def fence_tokens():
        return dict(sql(address, "SELECT code, fence_token FROM tables"))

    settled = fence_tokens()
    for family in playing:
        for path in (family.code, family.code.upper(), f"{family.code}/record.json"):
            assert (
                fetch(f"{front.url}/t/{path}", tls=front.tls, source="127.0.0.9").status_code < 400
            )
    all_play_on(playing)
    assert fence_tokens() == settled  # each table stays in its one server
    for at in [0, 1] * 4:
        servers[at].end()
        all_play_on(playing)
        servers[at] = serve(ports[at])
        everyone.append(servers[at])
    assert all(fence_token != settled[code] for code, fence_token in fence_tokens().items())
    check(playing, address, *everyone)


@slow
@postgres_only
def test_a_server_that_freezes_and_wakes_writes_no_more(served, families, visit, address):
    frozen, other = (served("--port", 0, "--database", address) for _ in range(2))
    (family,) = families(frozen.url, 1)
    onlooker = visit(family.url)
    frozen.process.send_signal(signal.SIGSTOP)
    try:
        family.url = f"{other.url}/t/{family.code}"
        taken = visit(family.url)
    finally:
        frozen.process.send_signal(signal.SIGCONT)
    assert onlooker.closing() == (1013, "")
    family.plays_on(10)
    taken.sync()
    check([family], address, frozen, other)


@slow
@sqlite_only
def test_a_second_server_on_one_sqlite_file_is_refused(served, make_site, address, tmp_path):
    first = make_site()
    (tmp_path / "alias.db").symlink_to(address)
    second = served("--port", 0, "--database", "alias.db")
    assert second.process.wait(PATIENCE) == 1
    assert second.end().startswith("Error: Another server is using alias.db. Stop it")
    assert fetch(open_table(first.url)[0]).status_code == 200
