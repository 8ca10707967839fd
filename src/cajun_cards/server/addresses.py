"""This computer's addresses, and what kind of address a host is."""

import re
from contextlib import suppress
from ipaddress import IPv4Address, ip_address, ip_network

import ifaddr

from cajun_cards.site.settings import origin_of

_VIRTUAL = re.compile(
    # Linux and macOS name an interface by its driver, and Windows describes it.
    r"(br-|bridge\d|cni|feth|ipsec|lx[cd]|podman|ppp|tap|u?tun|vbox|veth|virbr|vmnet|vnic|wg|zt)"
    r"|.*(bluetooth|docker|hamachi|mullvad|nordlynx|proton|tailscale|tunnel|virtual|vmware|vpn"
    r"|warp|wintun|wireguard|zerotier)",
    re.I,
)
_PHYSICAL = re.compile(r"en|eth|wl|.*(802\.11|ethernet|gbe|wi-?fi|wireless)", re.I)
_PRIVATE_NETWORKS = [
    ip_network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "100.64.0.0/10")
]


def _interfaces() -> list[tuple[str, ifaddr.IP, IPv4Address]]:
    return [
        (adapter.nice_name, ip, IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]


def home_addresses() -> list[str]:
    """This computer's private addresses, the likeliest to be on the house's network first."""
    found = [
        (
            bool(_VIRTUAL.match(name)) or ip.network_prefix == 32,  # a VPN may have any name
            not _PHYSICAL.match(name),
            address.packed[-1] == 1,  # in a house that is the router; here, a network of its own
            rank,
            str(address),
        )
        for name, ip, address in _interfaces()
        for rank, network in enumerate(_PRIVATE_NETWORKS)
        if address in network
    ]
    return list(dict.fromkeys(address for *_, address in sorted(found)))


def http_origin(host: str, port: int) -> str:
    return origin_of(f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}")


def is_every_address(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_unspecified
    return False


def is_local(host: str) -> bool:
    """Whether a host name or address means "this machine" to whoever uses it."""
    try:
        address = ip_address(host)
    except ValueError:
        return f".{host.lower().rstrip('.')}".endswith(".localhost")
    address = getattr(address, "ipv4_mapped", None) or address
    return address.is_loopback or address.is_unspecified


def network_of(client: str) -> str:
    """What counts as one address. A home on IPv6 has a whole /64 to itself."""
    try:
        address = ip_address(client)
    except ValueError:
        return client
    address = getattr(address, "ipv4_mapped", None) or address
    return str(address if address.version == 4 else ip_network((address, 64), strict=False))
