"""Who counts as the server's owner."""

import stat
import sys

import pytest
from services import sqlite_only
from socket_client import fetch
from staging import AS_OWNER, OWNER_SECRET
from starlette.requests import HTTPConnection

from cajun_cards.server import owner_secret as owner
from cajun_cards.server.settings import Settings
from cajun_cards.server.visitors import visitor_of
from cajun_cards.server.ways import WAY_KEY
from cajun_cards.site.host import Way
from cajun_cards.table.keys import is_token


def test_the_secret_is_private_and_lasts_and_a_spoiled_one_is_replaced(monkeypatch, tmp_path):
    monkeypatch.setattr(owner, "data_folder", lambda: tmp_path / "new")
    file, first = tmp_path / "new" / "owner-secret", owner.owner_secret()
    assert is_token(first)
    assert owner.owner_secret() == first
    assert sys.platform == "win32" or stat.S_IMODE(file.stat().st_mode) == 0o600
    file.write_bytes(b"\xff" * 99)
    assert first != owner.owner_secret() == file.read_text()
    monkeypatch.setattr(owner, "data_folder", lambda: file / "no folder")
    assert is_token(owner.owner_secret())


@pytest.mark.parametrize(
    ("client", "cookie", "marks", "public_url", "way", "owns"),
    [
        ("127.0.0.1", AS_OWNER, {}, None, Way.HERE, True),
        ("10.0.0.2", AS_OWNER, {}, None, Way.HERE, True),
        ("127.0.0.1", "", {}, None, Way.HERE, False),
        ("127.0.0.1", AS_OWNER[:-1] + "0", {}, None, Way.HERE, False),
        ("127.0.0.1", "cajun-owner=é", {}, None, Way.HERE, False),
        ("10.0.0.3", AS_OWNER, {}, None, Way.HOME, False),
        ("127.0.0.1", AS_OWNER, {WAY_KEY: Way.FAR}, None, Way.FAR, False),
        ("127.0.0.1", AS_OWNER, {}, "https://cards.test", Way.PUBLIC, False),
    ],
    ids=range(8),
)
def test_the_owner_has_the_secret_and_is_at_this_computer(
    client, cookie, marks, public_url, way, owns
):
    scope = {
        "type": "http",
        "scheme": "http",
        "client": (client, 1),
        "server": ("10.0.0.2", 8052),
        **marks,
    }
    connection = HTTPConnection({**scope, "headers": [(b"cookie", cookie.encode())]})
    visitor = visitor_of(connection, Settings("", public_url, owner_secret=OWNER_SECRET))
    assert (visitor.way, visitor.is_owner) == (way, owns)


@sqlite_only
def test_the_link_is_traded_for_a_private_cookie(site):
    entrance = site.url + owner.ENTRANCE
    assert OWNER_SECRET not in fetch(entrance).text + repr(site.settings)
    for refused in (
        fetch(entrance, form={"secret": "f" * 64}),
        fetch(entrance, form={"secret": OWNER_SECRET}, headers={"Origin": "http://other.test"}),
    ):
        assert (refused.status_code, owner.OWNER_COOKIE in refused.cookies) == (403, False)
    given = fetch(entrance, form={"secret": OWNER_SECRET}).headers.get_list("set-cookie")
    assert given[1] == f"{AS_OWNER}; HttpOnly; Max-Age=31536000; Path=/; SameSite=lax"
