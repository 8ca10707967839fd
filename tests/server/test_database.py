"""Opening a database: new, from an earlier release, or unusable."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import get_args

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from visiting import fetch

from cajun_cards.tables import schema
from cajun_cards.tables.database import open_database
from cajun_cards.tables.entries import Entry, read_entry
from cajun_cards.tables.errors import StoreError

SAMPLES = sorted((Path(__file__).parents[1] / "samples").glob("tables-*.sql"))
ANN = "a" * 64


def test_the_migrations_make_the_schema_and_commits_are_durable(tmp_path):
    engine = open_database(str(tmp_path / "new folder" / "what? 100%41.db"))
    with engine.connect() as database:
        assert compare_metadata(MigrationContext.configure(database), schema.metadata) == []
        modes = [
            database.exec_driver_sql(f"PRAGMA {one}") for one in ("journal_mode", "synchronous")
        ]
        assert [mode.scalar() for mode in modes] == ["wal", 2]
    engine.dispose()
    assert [file.name for file in (tmp_path / "new folder").iterdir()] == ["what? 100%41.db"]


def test_the_samples_hold_every_kind_of_entry():
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(SAMPLES[-1].read_text(encoding="utf-8"))
        entries = [read_entry(body) for (body,) in database.execute("SELECT body FROM entries")]
    assert set(map(type, entries)) == set(get_args(Entry))


def test_a_database_of_the_first_version_opens_whole(tmp_path, make_site, visit):
    with closing(sqlite3.connect(tmp_path / "tables.db")) as database:
        database.executescript(SAMPLES[0].read_text(encoding="utf-8"))
    site = make_site()
    assert "/t/sundaygames2" in fetch(site.url, token=ANN).text
    ann = visit(site.url + "/t/sundaygames2", ANN)
    assert (ann.version, ann.names) == (68, ["Ann", "Mémère", "Alcide", "Cléoma"])
    assert (ann.room["teams"], ann.game["wins"]) == (["Gators", ""], [["Ann", 1]])
    assert ann.talk == ["Allons!", "Mémère took back a move."]
    hand = ann.game["hand"]
    assert (hand["number"], hand["turn"], hand["scores"]) == (2, 1, [7, -8])
    assert ann.cards == ["Qd", "9d", "6d", "4d", "4h"]


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("postgresql://ann:secret@localhost/cards", "must be plain SQLite"),
        ("sqlite+aiosqlite:///a.db", "must be plain SQLite"),
        ("://", "not a URL"),
        ("sqlite://", "must be a file"),
        (":memory:", "must be a file"),
        (".", "Cannot open"),
    ],
)
def test_an_unusable_address_is_refused_in_words(tmp_path, monkeypatch, address, words):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(StoreError, match=words) as refusal:
        open_database(address)
    assert "secret" not in str(refusal.value)


def test_a_database_from_a_newer_release_is_refused(tmp_path):
    path = tmp_path / "tables.db"
    open_database(f"sqlite:///{path}").dispose()
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StoreError, match="newer Cajun Cards"):
        open_database(str(path))


def test_health_fails_with_the_database(make_site, faults):
    site = make_site()
    with closing(sqlite3.connect(site.settings.database)) as database:
        database.execute("DROP TABLE tables")
    assert fetch(site.url + "/healthz").status_code == 503
