"""A phone in one network namespace plays at a computer in another.

The test runs this file as a script, in a namespace with no way to any real network.
"""

import ctypes
import os
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import pytest
from programs import program
from server_process import Served
from socket_client import fetch
from staging import Site, chromium
from tunnels import Owner
from users import LONGEST_WAIT, PagePool, Users, always_stay
from zeroconf import AddressResolverIPv4, Zeroconf

from cajun_cards.table.limits import Timeouts

COMPUTER, PHONE, VPN = "10.0.0.7", "10.0.0.8", "192.168.0.2"
CLONE_NEWNET = 0x40000000


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has network namespaces")
def test_a_phone_on_the_home_network_plays_a_hand(tmp_path):
    apart = [program("unshare"), "--user", "--map-root-user", "--net"]
    if subprocess.run([*apart, "true"], check=False).returncode:
        pytest.skip("this system does not let a user make a network namespace")
    command = [*apart, sys.executable, __file__, tmp_path, program("ip")]
    variables = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    subprocess.run(command, env=variables, check=True, timeout=300)


class House:
    """Two new namespaces, joined by a cable. This thread is the computer, unless `on_phone`."""

    def __init__(self, ip_program):
        def ip(*lines):
            subprocess.run([ip_program, "-batch", "-"], input="\n".join(lines).encode(), check=True)

        self._libc = ctypes.CDLL(None)
        self._phone = self._new_namespace()
        self._computer = self._new_namespace()
        phone = f"/proc/{os.getpid()}/fd/{self._phone}"
        ip(
            f"link add name wlan0 type veth peer name wlan1 netns {phone}",
            "link add name wg0 type veth peer name wg1",
            f"address add {COMPUTER}/24 dev wlan0",
            f"address add {VPN}/24 dev wg0",
            *(f"link set dev {name} up" for name in ("lo", "wlan0", "wg0", "wg1")),
        )
        with self.on_phone():
            # An IPv6 address would come a moment later, and Chromium drops its loads at a change.
            ip("link set dev wlan1 addrgenmode none")
            ip(f"address add {PHONE}/24 dev wlan1", "link set dev wlan1 up", "link set dev lo up")

    def _new_namespace(self):
        assert self._libc.unshare(CLONE_NEWNET) == 0
        return os.open("/proc/thread-self/ns/net", os.O_RDONLY)

    @contextmanager
    def on_phone(self):
        """A socket, thread or process stays in the namespace in which it was made."""
        assert self._libc.setns(self._phone, CLONE_NEWNET) == 0
        yield
        assert self._libc.setns(self._computer, CLONE_NEWNET) == 0


def by_the_button(house, folder, cleanup):
    site = Site(folder / "tables.db", timeouts=Timeouts(for_host=3600, for_move=3600))
    cleanup.callback(site.stop)
    table = site.stage("booray", ["Mémère", None, None], started=False)
    owner, expected = Owner(site.url), f"http://{COMPUTER}:{site.port}"
    with house.on_phone(), pytest.raises(httpx.ConnectError):
        fetch(expected)

    link, name, other = owner.switch("home")["origins"]
    assert (link, other) == (expected, f"http://{VPN}:{site.port}")
    with house.on_phone():
        with Zeroconf(interfaces=[PHONE]) as asker:
            answer = AddressResolverIPv4(f"{urlsplit(name).hostname}.")
            assert answer.request(asker, LONGEST_WAIT * 1000)
        assert answer.parsed_addresses() == [COMPUTER]
        assert fetch(link, headers={"Host": urlsplit(name).netloc}).status_code == 200
        users = Users(PagePool(cleanup.enter_context(chromium())), site)

    cleanup.callback(users.close)
    host = users.connected(table, "Mémère")
    guest = users.new().follow_link(f"{link}/t/{table.code}").join("T-Boy")
    host.send("start", version=site.table(table.code).version)
    while (game := guest.catch_up().game).turn is not None:
        if game.decided:
            guest.result.wait_for()
        elif player := {0: host, guest.seat: guest}.get(game.turn):
            player.make(*always_stay(game))
    guest.result.wait_for()
    assert not users.errors()

    owner.switch("home", on=False)
    guest.page.locator("#connection").wait_for()
    with house.on_phone(), pytest.raises(httpx.ConnectError):
        fetch(link)


def by_the_flag(house, folder, cleanup):
    server = Served(folder, "--lan")
    cleanup.callback(server.end)
    assert f"Wi-Fi can open http://{COMPUTER}:8052" in server.said
    with house.on_phone():
        for name, status in (("den.local", 200), ("den.example.net", 421)):
            page = fetch(f"http://{COMPUTER}:8052", headers={"Host": f"{name}:8052"})
            assert page.status_code == status


if __name__ == "__main__":
    house = House(sys.argv[2])
    for way_in in (by_the_button, by_the_flag):
        with ExitStack() as cleanup:
            way_in(house, Path(sys.argv[1]), cleanup)
