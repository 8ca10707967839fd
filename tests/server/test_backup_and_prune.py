"""`cajun backup` and `cajun prune`, beside a running server."""

import time

import pytest
from clients import Family
from services import sql, sqlite_only
from socket_client import fetch
from staging import Site
from support import DECK
from typer.testing import CliRunner

from cajun_cards.cli.commands import app
from cajun_cards.engine.errors import CardsError


def cajun(*words):
    return CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False).output


@sqlite_only
def test_a_backup_made_during_play_opens_and_plays_on(make_site, address, tmp_path, cleanup, visit):
    family = Family(make_site().url, 0)
    cleanup.callback(family.stop)
    family.plays_on()
    told, copy = max(family.made), tmp_path / "kept" / "sunday.db"
    copy.parent.mkdir()
    assert (
        cajun("backup", copy, "--database", address)
        == f"Every table and score pad is copied to {copy}.\n"
    )
    assert [(file.name, file.stat().st_mode & 0o077) for file in copy.parent.iterdir()] == [
        ("sunday.db", 0)
    ]
    family.plays_on()
    family.check_against(address)
    cleanup.callback((restored := Site(copy)).stop)
    again = visit(f"{restored.url}/t/{family.code}", family.tokens[0])
    assert (again.version >= told, again.game["seat"]) == (True, 0)
    again.do("say", text="Back again")


@sqlite_only
def test_a_backup_never_overwrites_or_invents(make_site, address, tmp_path):
    with pytest.raises(CardsError, match="There is no database at"):
        cajun("backup", tmp_path / "copy.db", "--database", address)
    assert list(tmp_path.iterdir()) == []
    make_site()
    for target, words in [(address, "already there"), (tmp_path / "no" / "a.db", "Cannot back up")]:
        with pytest.raises(CardsError, match=words):
            cajun("backup", target, "--database", address)
    with pytest.raises(CardsError, match="pg_dump"):
        cajun("backup", tmp_path / "copy.db", "--database", "postgresql://127.0.0.1/cards")


def test_prune_removes_only_old_finished_tables(make_site, address, gather, faults):
    site, two = make_site(), ["Ann", "Bob"]
    old, recent = (site.stage("booray", two, deck=DECK, moves="pass, pass", hands=1) for _ in "12")
    live, lobby = site.stage("booray", two, deck=DECK), site.stage("pedro", two, started=False)
    long_ago = time.time() - 91 * 86400
    sql(address, "UPDATE tables SET used_at = :at WHERE code != :own", at=long_ago, own=recent.code)
    ann, _ = gather(old)

    def left():
        codes = [
            {code for (code,) in sql(address, f"SELECT code FROM {name}")}
            for name in ("tables", "entries", "members")
        ]
        assert codes[0] == codes[1] == codes[2]
        return codes[0]

    flags = ("prune", "--database", address)
    assert (
        cajun(*flags, "--dry-run") == "Would remove 1 table and 0 score pads, unused for 90 days.\n"
    )
    assert cajun(*flags, "--days", 92).startswith("Removed 0 tables")
    assert len(left()) == 4
    assert cajun(*flags).startswith("Removed 1 table ")
    assert left() == {recent.code, live.code, lobby.code}
    ann.send("say", text="Anyone?")
    assert ann.closing() == (1013, "")
    assert fetch(old.url).status_code == 404
    assert cajun(*flags, "--unfinished").startswith("Removed 2 tables")
    assert left() == {recent.code}


@sqlite_only
def test_prune_leaves_another_releases_database_alone(make_site, address):
    make_site()
    sql(address, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(CardsError, match="from another release"):
        cajun("prune", "--database", address)
