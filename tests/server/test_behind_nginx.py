"""The server behind a real nginx on loopback, set up by the config that the docs ship."""

import os
import shutil
import socket
import ssl
import subprocess
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import pytest
from staging import Site
from visiting import PATIENCE, eventually, fetch, open_table
from websockets.exceptions import InvalidStatus

from cajun_cards.web.settings import Limits

SHIPPED = Path(__file__).parents[2] / "docs" / "nginx.conf"
PEDRO = {"preset": "pedro", "name": "Ann"}


def program(name):
    path = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return path


def answers(port):
    with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
        return True


def configure(folder, port, upstream):
    config = SHIPPED.read_text()
    for shipped, ours in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "127.0.0.1:8052": f"127.0.0.1:{upstream}",
        "/etc/ssl/cards": str(folder),
    }.items():
        assert shipped in config
        config = config.replace(shipped, ours)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}}\n"
        f"http {{ access_log off; {scratch}\n{config} }}"
    )


@pytest.fixture(scope="module")
def front(tmp_path_factory):
    nginx, openssl, folder = program("nginx"), program("openssl"), tmp_path_factory.mktemp("nginx")
    certify = (
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=test "
        "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run([openssl, *certify.split()], cwd=folder, check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
        url = f"https://127.0.0.1:{port}"
        site = Site(
            folder / "tables.db",
            public_url=url,
            trusted_proxies=("127.0.0.1/32",),
            limits=Limits(tables_an_hour=1),
        )
    configure(folder, port, site.port)
    process = subprocess.Popen([nginx, "-e", "stderr", "-p", folder, "-c", "nginx.conf"])
    try:
        eventually(lambda: answers(port) or process.poll() is not None)
        tls = ssl.create_default_context(cafile=folder / "fullchain.pem")
        yield SimpleNamespace(url=url, tls=tls, site=site)
    finally:
        process.terminate()
        process.wait(PATIENCE)
        site.stop()


def test_a_game_is_played_through_it_with_a_secure_cookie(front, visit):
    url, token = open_table(front.url, "pedro", path="/play", tls=front.tls, source="127.0.0.2")
    assert "; Secure" in fetch(url, token=token, tls=front.tls).headers["set-cookie"]
    ann = visit(url, token, ssl=front.tls)
    ann.until(lambda ann: ann.game["choice"]).play(ann.game["choice"]["buttons"][0]["move"])
    assert ann.game["hand"]["places"][0]["status"]
    for origin in ("https://other.test", front.url.replace("https", "http")):
        with pytest.raises(InvalidStatus, match="403"):
            visit(url, token, ssl=front.tls, origin=origin)
        page = fetch(url + "/setup", form=PEDRO, tls=front.tls, headers={"Origin": origin})
        assert page.status_code == 403


def post(front, url, source, claiming=None):
    headers = {"X-Forwarded-For": claiming}
    return fetch(
        url + "/new", form=PEDRO, tls=front.tls, source=source, headers=headers
    ).status_code


def test_limits_follow_the_visitors_own_address(front):
    assert [post(front, front.url, f"127.0.0.{n}") for n in (3, 4, 3)] == [303, 303, 429]


def test_a_forged_address_is_believed_neither_through_the_proxy_nor_around_it(front):
    for url, source in [(front.url, "127.0.0.5"), (front.site.url, "127.0.0.6")]:
        assert [post(front, url, source, f"127.0.0.{n}") for n in (7, 8)] == [303, 429]
    assert post(front, front.url, "127.0.0.7") == 303
