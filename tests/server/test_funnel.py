"""The far-away link that lasts, against a stand-in for Tailscale."""

import asyncio
import json
import signal
import sys
from types import SimpleNamespace

import pytest
from returning import as_owner
from services import answers, sqlite_only
from socket_client import eventually, fetch
from staging import AS_OWNER, HOUSE_HOST
from tunnels import QUICK, Owner, StandIn, TailscaleStandIn, ways_in

from cajun_cards.server.owner_secret import OWNER_COOKIE
from cajun_cards.server.ways import Ways
from cajun_cards.server.ways_in import tailscale as funnel

pytestmark = [sqlite_only, pytest.mark.usefixtures("kind"), pytest.mark.slow]


@pytest.fixture
def tailscale(tmp_path, monkeypatch):
    return TailscaleStandIn(tmp_path / "tailscale").install(monkeypatch)


@pytest.fixture
def start(tailscale, make_site):
    def start(**intervals):
        site = make_site(**QUICK | intervals)
        owner = Owner(site.url)
        owner.site = site
        return owner

    return start


def offered(owner):
    return [offer["lasts"] for offer in owner.sees("far")["offers"]]


@pytest.mark.parametrize("fault", ["signed out", "switched off", "no daemon", "not installed"])
def test_it_is_offered_first_but_only_if_signed_in(tailscale, start, fault):
    owner = start()
    assert offered(owner) == [True, False]
    tailscale.program.unlink() if fault == "not installed" else tailscale.set(fault)
    assert (offered(owner), tailscale.runs) == ([False], [])


def test_on_a_mac_it_is_found_inside_the_app(tailscale, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert not asyncio.run(funnel.is_signed_in())
    monkeypatch.setattr(funnel, "_USUAL_PLACES", {sys.platform: str(tailscale.program)})
    assert asyncio.run(funnel.is_signed_in())


def test_a_tailscale_that_hangs_does_not_hold_invite_up(tailscale, start, monkeypatch):
    monkeypatch.setattr(funnel, "_STATUS_SECONDS", 0.2)
    tailscale.program.write_text("#!/bin/sh\nexec /bin/sleep 60\n")
    assert offered(start()) == [False]


def test_the_link_is_the_same_after_a_break_and_after_switching_off(tailscale, start):
    owner, link = start(tunnel_new_name=3600), tailscale.origin()
    assert owner.opens("far", funnel="true") == link
    tailscale.kill()
    eventually(lambda: len(tailscale.runs) == 2)
    seen = owner.waits_for("far", "open")
    assert (seen["origins"], seen["words"], seen["lasts"]) == ([link], "", True)
    assert ways_in(fetch(f"{link}/invite/ways", tls=tailscale.tls))["far"]["lasts"]
    assert "start again.</p>" in fetch(f"{owner.site.url}/owner", **as_owner()).text
    owner.switch("far", on=False)
    assert not answers(tailscale.port)
    assert owner.opens("far", funnel="true") == link


@pytest.mark.parametrize("waits", [True, False])
def test_the_owner_is_sent_to_say_yes_and_the_link_follows(tailscale, start, waits):
    tailscale.set("not enabled")
    if not waits:
        tailscale.set("will not wait")
    owner = start()
    owner.switch("far", funnel="true")
    seen = owner.waits_for("far", "waiting", "needs your yes")
    assert (seen["approval"], seen["origins"]) == (
        "https://login.tailscale.com/f/funnel?node=n1",
        [],
    )
    assert "far" not in ways_in(fetch(f"{owner.site.url}/invite/ways"))
    tailscale.set("not enabled", on=False)
    assert owner.waits_for("far", "open")["approval"] == ""


@pytest.mark.parametrize(
    ("said", "approval"),
    [
        ("https://console.tailscale.com/f/funnel", "https://console.tailscale.com/f/funnel"),
        ("https://login.tailscale.com.other.test/f", None),
        ("https://nottailscale.com/f", None),
        ("https://login.tailscale.com/f/funnel\nSuccess.", None),
    ],
)
def test_only_a_page_of_tailscales_that_is_still_needed_is_linked(tailscale, said, approval):
    run = SimpleNamespace(lines=said.split("\n"), _program=tailscale.program)
    obstacle = asyncio.run(funnel.Funnel.obstacle(run))
    assert (obstacle and obstacle.approval) == approval


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("signed out", "switched off or signed out"),
        ("no daemon", "switched off or signed out"),
        ("not operator", "run this once: sudo tailscale set --operator=$USER"),
        ("port served", "Something else on this computer"),
        ("no HTTPS", "It said: Funnel not available; HTTPS must be enabled."),
    ],
)
def test_it_says_what_to_put_right_and_then_opens_by_itself(tailscale, start, fault, words):
    tailscale.set(fault)
    owner = start()
    owner.switch("far", funnel="true")
    owner.waits_for("far", "trouble", words)
    tailscale.set(fault, on=False)
    assert owner.waits_for("far", "open")["words"] == ""


@pytest.mark.parametrize(
    ("fault", "words"), [("disconnected", "out of reach"), ("switched off", "Open it")]
)
def test_a_break_that_the_command_keeps_quiet_about_is_noticed(tailscale, start, fault, words):
    owner = start()
    link = owner.opens("far", funnel="true")
    tailscale.set(fault)
    assert owner.waits_for("far", "trouble", words)["origins"] == []
    tailscale.set(fault, on=False)
    assert (owner.waits_for("far", "open")["origins"], len(tailscale.runs)) == ([link], 1)


def test_a_renamed_computer_has_a_new_link_and_the_owner_is_told(tailscale, start):
    owner, plan = start(tunnel_patience=2), tailscale.folder / "plan.json"
    owner.opens("far", funnel="true")
    plan.write_text(json.dumps(json.loads(plan.read_text()) | {"host": f"new.{HOUSE_HOST}"}))
    seen = owner.waits_for("far", "open", "new one")
    assert seen["origins"] == [f"https://new.{HOUSE_HOST}:{tailscale.port}"]


def test_one_provider_takes_the_others_place(tailscale, start, tmp_path):
    cloudflared = StandIn(tmp_path / "cloudflare")
    (tailscale.program.parent / "cloudflared").symlink_to(cloudflared.program)
    owner, choices = start(tunnel_unprobed=0), []
    owner.site.computer.ways.on_change = choices.append
    owner.opens("far", funnel="true")
    assert owner.opens("far") == cloudflared.origin(1)
    assert not answers(tailscale.port)
    assert not owner.sees("far")["lasts"]
    owner.switch("far", on=False)
    assert choices == [Ways(far=True, funnel=True), Ways(far=True), Ways()]


def test_with_no_tailscale_nothing_goes_through_cloudflare_unasked(tailscale, make_site, tmp_path):
    cloudflared = StandIn(tmp_path / "cloudflare")
    tailscale.program.unlink()
    (tailscale.program.parent / "cloudflared").symlink_to(cloudflared.program)
    owner = Owner(make_site(ways=Ways(far=True, funnel=True)).url)
    owner.waits_for("far", "stuck", "Tailscale is not on this computer")
    assert cloudflared.runs == []


def test_the_steps_tell_only_the_owner_which_are_done(tailscale, start):
    url = f"{start().site.url}/invite/same-link"

    def done(cookie=AS_OWNER):
        return fetch(url, headers={"Cookie": cookie}).raise_for_status().text.count("Done")

    assert (done(), done(None)) == (2, 0)
    tailscale.set("signed out")
    assert done() == 1
    tailscale.program.unlink()
    assert done() == 0


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM])
def test_the_flag_prints_its_link_and_the_funnel_ends_with_the_server(tmp_path, served, how):
    tailscale = TailscaleStandIn(tmp_path / "tailscale", host="127.0.0.1")
    tailscale.set("not enabled")
    server = served("--funnel", "--port", 0, **tailscale.variables)
    owner = Owner(server.url, f"{OWNER_COOKIE}={server.said.partition('#')[2].split()[0]}")
    owner.waits_for("far", "waiting", patience=60)
    tailscale.set("not enabled", on=False)
    owner.waits_for("far", "open", patience=60)
    assert fetch(tailscale.origin(), tls=tailscale.tls).status_code == 200
    said = server.end(how)
    assert "Say yes at https://login.tailscale.com/f/funnel?node=n1" in said
    assert f"Family far away can open {tailscale.origin()}" in said
    eventually(lambda: not answers(tailscale.port))
