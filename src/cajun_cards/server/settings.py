"""How a server is set up, and its limits."""

from dataclasses import dataclass, field
from ipaddress import ip_network
from urllib.parse import urlsplit

from cajun_cards.engine.errors import CardsError, quoted
from cajun_cards.server.ways import Ways
from cajun_cards.table.limits import Timeouts

LOOPBACK = ("127.0.0.0/8", "::1")


class ServerError(CardsError):
    """A server that cannot start as it was told to."""


@dataclass(frozen=True)
class Limits:
    """How much a connection or an address may ask for."""

    message_bytes: int = 2048
    form_bytes: int = 8192
    record_bytes: int = 2_000_000
    """A form with a record in it: 1,000 hands of any game, with room to spare."""
    message_burst: int = 60
    messages_a_second: float = 20
    talk_burst: int = 10
    """Talk, names and links, which add to the log without moving the game on."""
    talk_a_second: float = 1
    refusals: int = 100
    """Malformed or too hasty messages, before a socket is closed."""
    sockets_a_table: int = 60
    sockets_a_browser: int = 6
    tables_an_hour: int = 60
    """For each address."""
    new_link_burst: int = 5
    """For each address, and then one a minute. A new link moves a table's whole log."""
    saved_game_burst: int = 60
    """Named games saved or deleted, for each address, and then one a minute."""
    review_burst: int = 60
    """For each address."""
    reviews_a_second: float = 1
    pad_changes_a_second: float = 2
    guest_tables: int = 200
    """On a server with an owner, for all guests together, until the owner allows more."""
    guest_bytes: int = 200_000_000
    """How much the database may grow meanwhile."""
    spare_disk_bytes: int = 200_000_000
    """With less than this free, guests can store nothing."""
    backup_bytes: int = 2_000_000_000
    reviews_waiting: int = 8
    hints_waiting: int = 8
    backlog: int = 500_000
    """Bytes waiting for a browser that has stopped reading, before its socket is closed."""


@dataclass(frozen=True)
class Intervals:
    """How often a server does its own chores, in seconds."""

    when_empty: float = 300
    """Until a table that nobody is at leaves memory."""
    when_worker_idle: float = 300
    """Until the worker process, with nothing to do, stops and gives its memory back."""
    when_moved: float = 1
    """Until a server notices that another has taken one of its tables."""
    after_fault: float = 2
    """Until a bot's move or a deal that could not be stored is tried again."""
    after_damage: float = 30
    """Until a table that was found damaged is read again."""
    awake_check: float = 15
    awake_after_play: float = 1800
    """Until a home server's computer may sleep, once nothing is being played."""
    home_check: float = 5
    """Until this computer's addresses are looked at again, while the home network is let in."""
    tunnel_check: float = 3
    tunnel_restart: float = 2
    """Until a tunnel that died is started again. It doubles while the tunnel keeps dying."""
    tunnel_patience: float = 120
    """Until a tunnel that runs but does not work is given up for a new one."""
    tunnel_new_name: float = 30
    """Until a connected tunnel's name is first looked up, or shown.

    It can take 25 seconds to reach DNS, and a router remembers a miss for half an hour.
    """
    tunnel_unprobed: float = 30
    """After that, until `cloudflared` is taken at its word, if the link cannot be tried here."""


@dataclass(frozen=True)
class Settings:
    """All that a server is started with."""

    database: str
    public_url: str | None = None
    """The origin at which a tunnel or proxy shows this server."""
    lan_urls: tuple[str, ...] = ()
    """If it is `exposed`, its origins on the home network, the likeliest first."""
    trusted_proxies: tuple[str, ...] = ()
    exposed: bool = False
    """Whether its own listener faces a network, and not only loopback."""
    owner_secret: str | None = field(default=None, repr=False)
    """What the owner's browser shows. With none, or with a public URL, nobody is the owner."""
    ways: Ways = field(default_factory=Ways)
    """The ways in that are switched on at the start."""
    may_fetch_cloudflared: bool = False
    worker_process: bool = True
    """Whether long work has a process of its own. If not, it has a thread of this one."""
    limits: Limits = field(default_factory=Limits)
    timeouts: Timeouts = field(default_factory=Timeouts)
    intervals: Intervals = field(default_factory=Intervals)

    @property
    def has_owner(self) -> bool:
        return self.owner_secret is not None and self.public_url is None

    @property
    def address_lasts(self) -> bool:
        """Whether a link will work next week. A quick tunnel's will not, whoever started it."""
        return self.public_url is not None and not self.public_url.endswith(".trycloudflare.com")


def origin_of(url: str) -> str:
    """A URL's origin as a browser writes it, or a `ValueError`."""
    parts = urlsplit(url.strip())
    if parts.scheme not in ("http", "https") or not parts.hostname or len(parts.hostname) > 253:
        raise ValueError(url)
    host = (
        f"[{parts.hostname}]" if ":" in parts.hostname else parts.hostname.encode("idna").decode()
    )
    usual = parts.port in (None, 443 if parts.scheme == "https" else 80)
    return f"{parts.scheme}://{host}" + ("" if usual else f":{parts.port}")


def checked_public_url(url: str) -> str:
    try:
        origin, parts = origin_of(url), urlsplit(url.strip())
    except ValueError:
        raise ServerError(
            f"The public URL {quoted(url)} should look like https://cards.example.org."
        ) from None
    if parts.path.strip("/") or parts.query or parts.fragment or parts.username:
        raise ServerError(f"The public URL cannot have a path: use {origin}, or a subdomain.")
    return origin


def checked_proxy(address: str) -> str:
    try:
        return str(ip_network(address.strip(), strict=False))
    except ValueError:
        raise ServerError(
            f"The trusted proxy {quoted(address)} is not an IP address or network."
        ) from None
