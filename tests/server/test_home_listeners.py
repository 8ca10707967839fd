"""Where the home network's way in listens."""

import asyncio
from ipaddress import IPv4Address
from types import SimpleNamespace

from cajun_cards.server import addresses, serve
from cajun_cards.server.settings import ServerError
from cajun_cards.server.ways import Ways
from cajun_cards.server.ways_in import home


def test_lan_does_not_let_in_the_internet_on_a_computer_with_a_public_address(monkeypatch):
    adapters = [
        ("eth0", SimpleNamespace(network_prefix=24), IPv4Address(address))
        for address in ("203.0.113.5", "192.168.1.5")
    ]
    tried = []

    def listen(address, _):
        tried.append(address)
        raise ServerError("No socket is opened in this test.")

    monkeypatch.setattr(addresses, "_interfaces", lambda: adapters)
    monkeypatch.setattr(home, "listen", listen)
    monkeypatch.setattr(serve, "owner_secret", lambda: "secret")
    options = serve.Options(None, 0, "unused.db", True, None, (), False)
    settings = serve._settings(options, Ways(), "127.0.0.1", 0)
    asyncio.run(home.HomeNetwork(None, settings, 0, print)._follow_addresses())
    assert (settings.ways.home, tried) == (True, ["192.168.1.5"])
