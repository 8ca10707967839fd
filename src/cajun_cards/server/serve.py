"""`cajun serve`: listen, say where, and run until stopped."""

import errno
import gc
import logging
import os
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import ip_address

import segno
import uvicorn

from cajun_cards.bots.readiness import GAMES
from cajun_cards.bots.warmup import warm_up_in_background
from cajun_cards.engine.errors import quoted
from cajun_cards.server.addresses import home_addresses, is_local
from cajun_cards.server.app import make_app
from cajun_cards.server.owner import owner_link, owner_secret
from cajun_cards.server.settings import (
    LOOPBACK,
    ServerError,
    Settings,
    checked_proxy,
    checked_public_url,
    origin_of,
)
from cajun_cards.server.socket_protocol import SocketProtocol
from cajun_cards.server.ways_in.way import Ways
from cajun_cards.storage.folders import usual_database

_MOST_FILES_ON_MACOS = 10_240
_STALLED_MILLISECONDS = 30_000
_LONGEST_DRAIN = 20


@dataclass(frozen=True)
class Options:
    """What the command line says."""

    host: str | None
    port: int
    database: str | None
    lan: bool
    public_url: str | None
    trusted_proxies: tuple[str, ...]
    open_browser: bool


@dataclass(frozen=True)
class Launcher:
    """How a program that starts the server takes part."""

    ways: Ways = field(default_factory=Ways)
    """The ways in to start with."""
    on_listening: Callable[[str], None] = lambda _: None
    """Given the owner's link, once the port and the database are this server's."""
    on_ways_changed: Callable[[Ways], None] = lambda _: None
    """Called, on the server's event loop, each time that the owner switches a way in."""


def serve(options: Options, launcher: Launcher | None = None) -> None:
    launcher = launcher or Launcher()
    host = options.host or ("0.0.0.0" if options.lan else "127.0.0.1")
    if options.lan and is_local(host) and not _is_every_address(host):
        raise ServerError(f"--lan cannot work on {host}, which only this machine can reach.")
    public_url = checked_public_url(options.public_url) if options.public_url else None
    proxies = tuple(map(checked_proxy, options.trusted_proxies))
    with listen(host, options.port) as listener:
        address, port = listener.getsockname()[:2]
        everywhere = _is_every_address(address)
        reachable = home_addresses() if everywhere else [] if is_local(address) else [address]
        settings = Settings(
            database=options.database or usual_database(),
            public_url=public_url,
            lan_urls=tuple(_url(one, port) for one in reachable),
            trusted_proxies=proxies or (LOOPBACK if public_url else ()),
            owner_secret=None if public_url else owner_secret(),
            ways=launcher.ways,
        )
        server = make_server(settings, launcher.on_ways_changed)
        here = public_url or _url("127.0.0.1" if everywhere else address, port)
        link = owner_link(here, settings.owner_secret) if settings.owner_secret else here
        _announce(here, link, settings, everywhere)
        launcher.on_listening(link)
        if options.open_browser:
            threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
        logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
        for game in GAMES:
            warm_up_in_background(game)
        _prepare_process()
        with suppress(KeyboardInterrupt):
            server.run([listener])
    print("The table is closed. Every game is saved.", flush=True)


def _prepare_process() -> None:
    """For thousands of sockets, and for a clean stop."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Uvicorn drains first
    if sys.platform != "win32":
        import resource

        usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (most, _MOST_FILES_ON_MACOS):
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(usual, wanted), most))
                break
    # A collection stops every table, so young ones are kept small, and full ones rare.
    gc.freeze()
    gc.set_threshold(1500, 1, 10_000)


class _Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """A thread that waits on a frozen database cannot be stopped, so in the end just leave."""
        deadline = threading.Timer(_LONGEST_DRAIN, _give_up)
        deadline.start()
        try:
            await super().shutdown(sockets)
        finally:
            deadline.cancel()


def _give_up() -> None:
    print(
        "The database is not answering. All that players saw is saved.", file=sys.stderr, flush=True
    )
    os._exit(1)


def make_server(
    settings: Settings, on_ways_changed: Callable[[Ways], None] = lambda _: None
) -> uvicorn.Server:
    app = make_app(settings)
    app.state.app_state.ways.on_change = on_ways_changed
    config = uvicorn.Config(
        app,
        loop="cajun_cards.server.windows_loop:new_loop" if sys.platform == "win32" else "auto",
        log_config=None,
        access_log=False,  # a table's address is its invite
        server_header=False,
        proxy_headers=False,  # the application decides whom to believe
        ws=SocketProtocol,
        ws_per_message_deflate=False,  # frames are small, and each socket's compressor is not
        ws_max_size=8 * settings.limits.message_bytes,
        ws_ping_interval=20,
        ws_ping_timeout=10,
        timeout_graceful_shutdown=5,
    )
    return _Server(config)


def listen(host: str, port: int) -> socket.socket:
    # On "::", the addresses that are announced are IPv4 ones.
    both = ":" in host and _is_every_address(host) and socket.has_dualstack_ipv6()
    try:
        listener = socket.create_server(
            (host, port), family=_family(host), backlog=2048, dualstack_ipv6=both
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise ServerError(
                f"Port {port} is in use. If Cajun Cards is running already, open "
                f"{_url('127.0.0.1', port)}. If not, choose another with --port or CAJUN_PORT."
            ) from None
        cause = str(error.strerror or error).partition(" (while")[0]
        raise ServerError(f"Cannot listen on {quoted(host)}, port {port}: {cause}.") from None
    # Connections inherit this. asyncio sets it only on its own listeners, and without it a frame
    # that follows another waits for the browser's delayed ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):  # or closing waits forever on a client that won't read
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _STALLED_MILLISECONDS)
    return listener


def _family(host: str) -> socket.AddressFamily:
    return socket.AF_INET6 if ":" in host else socket.AF_INET


def _is_every_address(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_unspecified
    return False


def _url(address: str, port: int) -> str:
    return origin_of(f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}")


def _announce(here: str, link: str, settings: Settings, everywhere: bool) -> None:
    print(f"Cajun Cards is at {here}")
    if link != here:
        print(f"As its owner, open it by this link, and keep the link to yourself:\n  {link}")
    if settings.lan_urls:
        likeliest, *others = settings.lan_urls
        print(f"Phones on the same Wi-Fi can open {likeliest}, or scan this:")
        if "utf" in sys.stdout.encoding.lower():
            segno.make(likeliest).terminal(sys.stdout, compact=True, border=2)
        else:
            segno.make(likeliest).terminal(sys.stdout, border=2)
        if others:
            print(f"If that does not open, try {' or '.join(others)}")
    elif everywhere:
        print("This machine has no home network address. Is it on the Wi-Fi?")
    elif not settings.public_url:
        print(
            "Only this computer can open it. To let in phones on your Wi-Fi, start it with --lan."
        )
    print("Press Ctrl-C to stop.", flush=True)
