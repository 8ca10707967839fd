"""`cajun backup` and `cajun prune`, beside a running server."""

import pytest
from clients import Family
from services import sql, sqlite_only
from staging import Site
from typer.testing import CliRunner

from cajun_cards.cli.commands import app
from cajun_cards.engine.errors import CardsError


def cajun(*words, typed=None):
    return CliRunner().invoke(app, list(map(str, words)), typed, catch_exceptions=False).output


@sqlite_only
def test_a_backup_made_during_play_opens_and_plays_on(make_site, address, tmp_path, cleanup, visit):
    family = Family(make_site().url, 0)
    cleanup.callback(family.stop)
    family.plays_on()
    told, copy = max(family.made), tmp_path / "kept" / "sunday.db"
    copy.parent.mkdir()
    assert (
        cajun("backup", copy, "--database", address)
        == f"Every table, score pad and named game is copied to {copy}.\n"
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


@sqlite_only
def test_prune_leaves_another_releases_database_alone(make_site, address):
    make_site()
    sql(address, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(CardsError, match="from another release"):
        cajun("prune", "--database", address)
