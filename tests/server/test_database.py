"""Opening a database: new, from an earlier release, or unusable."""

import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from typing import get_args

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from services import free_port, sql, sqlite_only
from shown import wins_at
from socket_client import fetch

from cajun_cards.storage import migrations, schema
from cajun_cards.storage.database import Database
from cajun_cards.storage.errors import StoreError
from cajun_cards.table import entries

FOLDER = Path(__file__).parents[1] / "samples"
SAMPLES = sorted(FOLDER.glob("tables-*.sql"))
WITH_A_CALL = FOLDER / "call-0004.sql"
ANN, ZED = "a" * 64, "c" * 64


def test_the_migrations_make_the_schema_and_commits_are_durable(address, kind):
    asked = (
        ["SHOW synchronous_commit"]
        if kind == "postgres"
        else ["PRAGMA journal_mode", "PRAGMA synchronous", "PRAGMA fullfsync"]
    )
    with closing(Database(address)) as database, database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
        modes = [connection.exec_driver_sql(one).scalar() for one in asked]
    assert modes == (["on"] if kind == "postgres" else ["wal", 2, 1])


def test_any_file_name_will_do(tmp_path):
    Database(str(tmp_path / "new folder" / "what? 100%41.db")).close()
    assert min(file.name for file in (tmp_path / "new folder").iterdir()) == "what? 100%41.db"


def test_the_samples_hold_every_kind_of_entry():
    found = set()
    others = ("book-0005", "devices-0008", "own-table-0009", "hinted-0010", "daily-0010")
    for sample in (*SAMPLES, WITH_A_CALL, *(FOLDER / f"{name}.sql" for name in others)):
        with closing(sqlite3.connect(":memory:")) as database:
            database.executescript(sample.read_text(encoding="utf-8"))
            rows = database.execute("SELECT body FROM entries")
            found |= {type(entries.read_entry(body)) for (body,) in rows}
    assert found == set(get_args(entries.Entry))


@sqlite_only
def test_a_stored_table_of_one_s_own_is_resumed_with_one_tap(tmp_path, make_site, visit):
    with closing(sqlite3.connect(tmp_path / "tables.db")) as database:
        database.executescript((FOLDER / "own-table-0009.sql").read_text(encoding="utf-8"))
        (code,) = database.execute("SELECT code FROM tables").fetchone()
    url = make_site().url
    assert fetch(f"{url}/play/pedro", form={}, token=ANN).headers["location"] == f"/t/{code}"
    seats = visit(f"{url}/t/{code}", ANN).room["seats"]
    assert [seat["bot"] for seat in seats] == [None, "beginner", "expert", "beginner"]


@sqlite_only
def test_a_stored_link_to_a_call_still_opens(tmp_path, make_site, visit):
    with closing(sqlite3.connect(tmp_path / "tables.db")) as database:
        database.executescript(WITH_A_CALL.read_text(encoding="utf-8"))
        (code,) = database.execute("SELECT code FROM tables").fetchone()
    ann = visit(f"{make_site().url}/t/{code}", ANN)
    assert ann.room["you"]["call"] == "https://meet.example/sunday"


@sqlite_only
@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_a_database_of_each_version_opens_whole(tmp_path, make_site, visit, sample):
    with closing(sqlite3.connect(tmp_path / "tables.db")) as database:
        database.executescript(sample.read_text(encoding="utf-8"))
    site = make_site()
    assert "/t/sundaygames2" in fetch(site.url, token=ANN).text
    ann = visit(site.url + "/t/sundaygames2", ANN)
    assert ann.names == ["Ann", "Mémère", "Alcide", "Cléoma"]
    assert (ann.version, ann.room["hints"]) == ((68, False) if sample == SAMPLES[0] else (69, True))
    assert (ann.room["teams"], wins_at(ann)) == (["Gators", ""], [["Ann", 1]])
    assert ann.talk == ["Allons!", "Mémère took back a move."]
    hand = ann.game["hand"]
    assert (hand["number"], hand["turn"], hand["scores"]) == (2, 1, [7, -8])
    assert ann.cards == ["Qd", "9d", "6d", "4d", "4h"]
    if sample != SAMPLES[0]:
        assert fetch(site.url + "/score/padsunday234/sheet.csv").text.endswith(
            "End,,,215,,185,,200,0\r\n"
        )
        assert "$0.75" in fetch(site.url + "/score/padsunday234", token=ANN).text
        assert fetch(site.url + "/score/padsunday567/sheet.csv").text.endswith("set,8,8,-8,-8\r\n")
    if sample in SAMPLES[2:]:
        old, path = site.url + "/t/93vcbmgz6gsc", "/t/k7tkwfhh35mg"
        assert fetch(old, token=ANN).headers["location"] == path
        assert [fetch(url, token=ZED).status_code for url in (old, site.url + path)] == [404, 403]
        ann = visit(site.url + path, ANN)
        assert (ann.names, wins_at(ann)) == (["Ann", "Bob", "Alcide", "Cléoma"], [["Ann", 1]])
        assert (ann.version, len(ann.talk)) == (36, 5)
        assert ann.cards == ["Qs", "3s", "Ah", "Qh", "Jh", "8c", "Td", "9d", "3d"]
        assert ann.page("/record.json?game=1").json()["hands"][0]["moves"] == ["pass", "stay"]


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("postgresql://ann:secret@127.0.0.1:PORT/cards", "Cannot open the database cards: conn"),
        ("postgresql://ann:top@secret@127.0.0.1/cards", "as %40"),
        ("mysql://ann:secret@127.0.0.1/cards", "must be sqlite or postgresql"),
        ("sqlite+aiosqlite:///a.db", "must be sqlite or postgresql"),
        ("://", "not a URL"),
        ("sqlite://", "must be a file"),
        (":memory:", "must be a file"),
        (".", "Cannot open"),
    ],
)
def test_an_unusable_address_is_refused_in_words(tmp_path, monkeypatch, address, words):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(StoreError, match=words) as refusal:
        Database(address.replace("PORT", str(free_port())))
    assert "secret" not in str(refusal.value)


def test_a_database_from_a_newer_release_is_refused(address):
    Database(address).close()
    sql(address, "UPDATE alembic_version SET version_num = '9999'")
    for _ in range(2):  # and a refusal keeps no lock
        with pytest.raises(StoreError, match="newer Cajun Cards"):
            Database(address)


def test_postgres_without_its_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(StoreError, match=r"pip install \"\.\[postgres]"):
        Database("postgresql://127.0.0.1/cards")


def test_health_fails_with_the_database(make_site, address, faults):
    site = make_site()
    sql(address, "ALTER TABLE tables RENAME TO gone")
    assert fetch(site.url + "/healthz").status_code == 503


def test_the_revisions_are_those_that_alembic_finds():
    scripts = ScriptDirectory(Path(migrations.__file__).parent).walk_revisions()
    assert [one.revision for one in scripts][::-1] == migrations.REVISIONS
