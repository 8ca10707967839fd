"""Each game of a table has a row, whether it was played or migrated."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa
from book_support import Sunday
from services import sql
from socket_client import fetch
from test_backup_and_prune import cajun
from test_book import edit

from cajun_cards.storage import database, migrations
from cajun_cards.storage.inspection import damage_in

SAMPLES = sorted((Path(__file__).parents[1] / "samples").rglob("*.sql"))
ROWS = "SELECT code, number, began, ended FROM games"


def loaded(sample, file):
    with closing(sqlite3.connect(file)) as old:
        old.executescript(sample.read_text(encoding="utf-8"))
    return str(file)


def games_in_the_logs(address):
    found = set()
    for (code,) in sql(address, "SELECT code FROM tables"):
        query = "SELECT version FROM entries WHERE code = :code AND kind = :kind ORDER BY version"
        starts, ends = (sql(address, query, code=code, kind=one) for one in ("started", "cleared"))
        ends = [0, *(version for (version,) in ends), None]
        for (began,) in starts:
            number = sum(end < began for end in ends[:-1])
            found.add((code, number, began, ends[number]))
    return found


def copy_as_it_is(source, address):
    """Into an empty database of either kind, at the source's own revision."""
    ((revision,),) = sql(source, "SELECT version_num FROM alembic_version")
    url = address.replace(":", "+psycopg:", 1) if "://" in address else f"sqlite:///{address}"
    old, new = (
        sa.create_engine(one, poolclass=sa.NullPool) for one in (f"sqlite:///{source}", url)
    )
    with old.begin() as reading, new.begin() as writing:
        migrations.upgrade(writing, revision)
        (theirs := sa.MetaData()).reflect(writing, only=lambda name, _: name != "alembic_version")
        for table in theirs.sorted_tables:
            if rows := reading.execute(table.select()).mappings().all():
                writing.execute(table.insert(), rows)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_a_stored_database_is_checked_migrated_and_restored(
    sample, address, new_address, tmp_path, monkeypatch
):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    copy_as_it_is(backup := loaded(sample, tmp_path / "backup.db"), address)
    assert list(damage_in(address)) == []
    database.Database(address).close()
    cajun("restore", backup, "--database", other := new_address(tmp_path / "other"))
    for one in (address, other):
        erased = set(sql(one, "SELECT code, version FROM entries WHERE kind = 'erased'"))
        rows = {row for row in sql(one, ROWS) if (row[0], row[2]) not in erased}
        assert (rows, list(damage_in(one))) == (games_in_the_logs(backup), [])
    assert set(sql(address, ROWS)) == set(sql(other, ROWS))


def test_a_row_is_written_with_the_entries_that_start_and_end_a_game(make_site, address, visit):
    site, sunday = make_site(), Sunday("booray", hands=1).games(3)
    url, ann = sunday.stored_on(site), sunday.tokens["Ann"]
    assert set(sql(address, ROWS)) == games_in_the_logs(address)
    visit(url, ann).do("start")
    played = sorted(sql(address, ROWS))
    assert played == sorted(games_in_the_logs(address))
    assert [(row[1], row[3] is None) for row in played] == [(n, n == 4) for n in (1, 2, 3, 4)]
    edit(url, ann, "remove", game="2")
    cajun("prune", "--database", address)
    sql(address, "DROP TABLE games")
    sql(address, "ALTER TABLE tables RENAME COLUMN fence_token TO keeper")
    with closing(database.Database(address, visiting=True)) as visited:

        def migrate(connection):
            connection.exec_driver_sql("UPDATE alembic_version SET version_num = '0005'")
            migrations.upgrade(connection, "0006")

        visited.write(migrate)
    assert sorted(sql(address, ROWS)) == played  # the erased game too


@pytest.mark.parametrize("statement", ["DELETE FROM games", "UPDATE games SET ended = 9999"])
def test_a_wrong_row_hides_no_game(make_site, address, statement):
    sunday = Sunday("booray", hands=1).games(2)
    url = sunday.stored_on(make_site())
    sql(address, statement)
    assert fetch(f"{url}/record.json").text == sunday.records[1]
