"""The addresses at which other people can reach this server."""

import re
from ipaddress import IPv4Address, ip_address, ip_network
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr
import segno

from cajun_cards.server.settings import Settings

_VIRTUAL = re.compile(r"docker|br-|veth|virbr|vbox|vmnet|tun|tap|wg|utun|.*virtual|.*vpn", re.I)
_HOME_NETWORKS = [ip_network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def home_addresses() -> list[str]:
    """This machine's private addresses, from its interfaces, the likeliest to be Wi-Fi first."""
    found = [
        (bool(_VIRTUAL.match(adapter.nice_name)), rank, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        for rank, network in enumerate(_HOME_NETWORKS)
        if IPv4Address(ip.ip) in network
    ]
    return [address for *_, address in sorted(found)]


def is_local(host: str) -> bool:
    """Whether a host name or address means "this machine" to whoever uses it."""
    try:
        address = ip_address(host)
    except ValueError:
        return f".{host.lower().rstrip('.')}".endswith(".localhost")
    address = getattr(address, "ipv4_mapped", None) or address
    return address.is_loopback or address.is_unspecified


class Invite(NamedTuple):
    url: str
    at_home: bool

    @property
    def qr(self) -> str:
        return segno.make(self.url).svg_inline(border=2, omitsize=True, light="#fff")


def invite_to(path: str, settings: Settings, visited: str) -> Invite | None:
    """Where an invite should point for someone who came by `visited`. It is never loopback."""
    for origin in (settings.public_url, visited, *settings.lan_urls):
        if origin and not is_local(urlsplit(origin).hostname or "localhost"):
            return Invite(origin + path, origin in settings.lan_urls)
    return None


def network_of(client: str) -> str:
    """What counts as one address. A home on IPv6 has a whole /64 to itself."""
    try:
        address = ip_address(client)
    except ValueError:
        return client
    address = getattr(address, "ipv4_mapped", None) or address
    return str(address if address.version == 4 else ip_network((address, 64), strict=False))
