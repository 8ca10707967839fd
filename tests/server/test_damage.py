"""Damage is named, stays where it is, and puts no stored text in a log."""

import json
import re
import sqlite3
from contextlib import closing
from html import unescape
from pathlib import Path

import pytest
import sqlalchemy as sa
from services import sql, sqlite_only
from socket_client import eventually, fetch
from staging import Site
from support import DECK
from table_client import cards_in
from table_logs import staged_log
from test_pads import HAND, Keeper
from typer.testing import CliRunner

from cajun_cards.cli.commands import app
from cajun_cards.site.table import routes as table_routes
from cajun_cards.storage.backups import back_up
from cajun_cards.storage.database import Database
from cajun_cards.storage.errors import StoreError
from cajun_cards.storage.pruning import prune
from cajun_cards.table.entries import Cleared

TWO = ["Ann", "Bob"]
SAMPLES = Path(__file__).parents[1] / "samples"
BAD_BYTE = "CAST(CAST({0} AS BLOB) || x'ff' AS TEXT)"


def check(address):
    result = CliRunner().invoke(app, ["check", "--database", str(address)], catch_exceptions=False)
    return result.exit_code, result.output


def stage(site, *, again=False):
    """Entry 4 starts the game, 5 to 7 are a finished hand, and 8 and 9 a live one."""
    entries, tokens = staged_log("booray", TWO, deck=DECK, moves="pass, stay")
    deal, _, second = entries[4:]
    entries += [deal.but(deck=" ".join(reversed(DECK))), second]
    if again:
        entries += [Cleared(), *entries[3:7]]
    code = site.run(site.registry.open_with(entries))
    return code, f"{site.url}/t/{code}", tokens


def spoil(site, code, statement):
    joint = "AND" if "WHERE" in statement else "WHERE"
    sql(site.settings.database, f"{statement} {joint} code = :code", code=code)


def offered(site, page):
    """How many hands the record has that a page offers, if it offers one."""
    link = re.search(r'href="(.*?)">Download the record', page.text)
    return link and len(fetch(site.url + unescape(link[1])).json()["hands"])


@pytest.mark.parametrize(
    ("statement", "fault", "hands"),
    [
        ("DELETE FROM entries WHERE version = 9", "entry 9 is missing", 1),
        ("DELETE FROM entries WHERE version = 7", "entry 7 is missing", 0),
        ("DELETE FROM entries WHERE kind = 'started'", "entry 4 is missing", None),
        ("DELETE FROM entries", "entry 1 is missing", None),
        ("UPDATE tables SET version = 8", "its length is not that of its log", 1),
        ("UPDATE entries SET body = body || '}' WHERE version = 8", "entry 8 is bad", 1),
        ("UPDATE entries SET kind = 'said' WHERE version = 9", "entry 9 is bad", 1),
        (
            "UPDATE entries SET body = replace(body, 'stay', 'Ah') WHERE version = 9",
            "entry 9 is bad",
            1,
        ),
        (
            "UPDATE entries SET body = replace(body, 'null', '\"wizard\"') WHERE kind = 'seated'",
            "entry 3 is bad",
            None,
        ),
        (
            "UPDATE entries SET body = replace(body, '-2', '-7') WHERE kind = 'peopled'",
            "entry 4 is bad",
            None,
        ),
    ],
)
def test_a_damaged_table_says_so_and_offers_what_is_sound(
    site, visit, faults, statement, fault, hands
):
    code, url, tokens = stage(site)
    spoil(site, code, statement)
    page = fetch(url)
    assert (page.status_code, "This table is damaged" in page.text) == (500, True)
    assert offered(site, page) == hands
    closed_with, reason = visit(url, tokens["Ann"], wait=False).closing()
    assert (closed_with, "is damaged" in reason) == (4000, True)
    assert faults.messages == [f"The table {code[:4]}... is damaged: {fault}. Run: cajun check"]
    assert code in fetch(site.url, token=tokens["Ann"]).text


@pytest.mark.parametrize(
    "statement",
    [
        "DELETE FROM entries WHERE version = 9",
        "DELETE FROM entries WHERE kind = 'guarded'",
        "UPDATE entries SET body = '' WHERE kind = 'guarded'",
    ],
)
def test_damage_does_not_let_in_someone_who_was_removed(site, visit, faults, statement):
    code, url, tokens = stage(site)
    ann, zed = visit(url, tokens["Ann"]), visit(url, name="Zed")
    ann.do("remove", member=zed.sync().id)
    spoil(site, code, statement)

    async def unload():
        site.registry.rooms[code].close()

    site.run(unload())
    assert [zed.page(path).status_code for path in ("", "/record.json")] == [403, 403]
    assert len(ann.page("/record.json").json()["hands"]) == 1


def test_damage_in_an_earlier_game_stays_there(site, visit, faults):
    code, url, tokens = stage(site, again=True)
    spoil(site, code, "UPDATE entries SET body = '' WHERE version = 9")
    visit(url, tokens["Ann"]).do("deal")
    page = fetch(url + "/record.json?game=1")
    assert (page.status_code, "This game is damaged" in page.text) == (500, True)
    assert offered(site, page) == 1
    assert fetch(url + "/record.json?game=2").status_code == 200


def test_a_table_that_has_been_mended_opens_again(make_site, faults):
    site = make_site(after_damage=0.01)
    code, url, _ = stage(site)
    spoil(site, code, "UPDATE tables SET version = 10")
    assert fetch(url).status_code == 500
    spoil(site, code, "UPDATE tables SET version = 9")
    eventually(lambda: fetch(url).status_code == 200)


@pytest.mark.parametrize(
    ("statement", "fault"),
    [
        ("DELETE FROM pad_entries WHERE version = 3", "entry 3 is missing"),
        ("DELETE FROM pad_entries WHERE version = 4", "entry 4 is missing"),
        ("DELETE FROM pad_entries WHERE version = 1", "entry 1 is missing"),
        ("UPDATE pad_entries SET body = '{}' WHERE version = 2", "entry 2 is bad"),
    ],
)
def test_a_damaged_pad_says_so(site, faults, statement, fault):
    ann = Keeper(site)
    ann.post(HAND)
    ann.post(HAND | {"hand": "2", "version": "3"})
    assert len(ann.rows) == 2
    spoil(site, code := ann.url[-12:], statement)
    for page in (ann.get(), ann.get("/follow"), ann.get("/sheet"), ann.post(HAND)):
        assert "This score pad is damaged" in page.text
        assert page.status_code == (500 if "1" in fault or page.request.method == "POST" else 200)
        assert ("<td>102" in page.text) == ("4" in fault and page.status_code == 200)
        assert not re.search("<form|Who pays", page.text)
    assert set(faults.messages) == {
        f"The score pad {code[:4]}... is damaged: {fault}. Run: cajun check"
    }


def test_check_lists_all_that_is_damaged_and_changes_nothing(make_site, address, visit):
    site = make_site()
    (_, url, tokens), gap, summary, old = (stage(site, again=True) for _ in range(4))
    ann, pad, _ = visit(url, tokens["Ann"]), Keeper(site), Keeper(site)
    assert check(address) == (0, "No table or score pad is damaged.\n")
    spoil(site, gap[0], "DELETE FROM entries WHERE version = 6")
    spoil(site, summary[0], "UPDATE tables SET summary = '{'")
    spoil(site, old[0], "UPDATE entries SET body = '' WHERE version = 5")
    spoil(site, pad.url[-12:], "DELETE FROM pad_entries WHERE version = 2")

    def everything():
        names = ("tables", "entries", "members", "pads", "pad_entries")
        return [set(sql(address, f"SELECT * FROM {name}")) for name in names]

    before, (status, output) = everything(), check(address)
    assert (status, everything()) == (1, before)
    assert set(output.splitlines()) == {
        f"Table /t/{gap[0]}: entry 6 is missing.",
        f"Table /t/{summary[0]}: its summary is bad.",
        f"Table /t/{old[0]}: entry 5 is bad.",
        f"Score pad /score/{pad.url[-12:]}: entry 2 is missing.",
    }
    ann.do("deal")
    assert summary[0] in fetch(site.url, token=summary[2]["Ann"]).text
    visit(summary[1], summary[2]["Ann"]).do("deal")


@pytest.mark.parametrize("sample", ["tables-0001.sql", "0.1.0/database.sql"])
def test_check_reads_an_older_database_and_leaves_each_byte(tmp_path, sample):
    with closing(sqlite3.connect(file := tmp_path / "old.db")) as database:
        database.executescript((SAMPLES / sample).read_text(encoding="utf-8"))
    before = file.read_bytes()
    assert check(file)[0] == 0
    assert (file.read_bytes(), list(tmp_path.iterdir())) == (before, [file])
    sql(str(file), "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StoreError, match="newer Cajun Cards"):
        check(file)


@sqlite_only
def test_a_bad_byte_in_any_column_reaches_no_log(make_site, address, tmp_path, visit, faults):
    site, said, homes = make_site(), [], []
    columns = {
        "entries": ["body", "kind"],
        "tables": ["summary", "stage", "fence_token", "used_at", "version", "code"],
        "pad_entries": ["body"],
        "pads": ["summary", "stage", "used_at"],
    }
    for name, column in [(part, one) for part in columns for one in columns[part]]:
        if name.startswith("pad"):
            pad = Keeper(site)
            code, url, token = pad.url[-12:], pad.url, pad.token
        else:
            code, url, tokens = stage(site)
            token = tokens["Ann"]
        only = " WHERE version = 8" * (name == "entries")
        spoil(site, code, f"UPDATE {name} SET {column} = {BAD_BYTE.format(column)}{only}")
        page = fetch(url, token=token)
        assert page.status_code in (200, 404) or "is damaged" in page.text
        said.append(page.text if page.status_code == 500 else "")
        homes.append(fetch(site.url, token=token).status_code)
    assert set(homes) == {200}
    status, output = check(address)
    assert (status, len(output.splitlines())) == (1, 12)  # a fence token is none, and a code is two
    back_up(address, tmp_path / "copy.db")
    prune(address, 0, may_delete_played=bool)
    assert cards_in(faults.text + output) == set()
    assert not re.search("Ann|deck", faults.text + output + "".join(said))


@pytest.mark.slow
def test_a_bad_byte_in_postgres_is_damage_too(postgres, cleanup, faults):
    first = postgres.new_database()
    engine = sa.create_engine(first.replace(":", "+psycopg:", 1), poolclass=sa.NullPool)
    with engine.execution_options(isolation_level="AUTOCOMMIT").connect() as connection:
        connection.exec_driver_sql("CREATE DATABASE raw ENCODING 'SQL_ASCII' TEMPLATE template0")
    address = first.rpartition("/")[0] + "/raw?client_encoding=utf8"
    cleanup.callback((site := Site(address)).stop)
    code, url, _ = stage(site)
    bad = "body || convert_from('\\xff', 'SQL_ASCII')"
    spoil(site, code, f"UPDATE entries SET body = {bad} WHERE version = 8")
    assert "This table is damaged" in fetch(url).text
    assert check(address) == (1, f"Table /t/{code}: its rows cannot be read.\n")
    assert cards_in(faults.text) == set()


def test_an_error_that_quotes_a_value_loses_its_words(address, kind):
    def quoting(connection):
        if kind == "postgres":
            return connection.exec_driver_sql("SELECT CAST('Ah Kh' AS integer)").all()
        connection.connection.driver_connection.text_factory = str
        return connection.exec_driver_sql("SELECT " + BAD_BYTE.format("'Ah Kh'")).all()

    with closing(Database(address)) as database, pytest.raises(StoreError) as failure:
        database.read(quoting)
    assert cards_in(str(failure.value)) == set()


@sqlite_only
def test_an_unexpected_error_is_logged_by_its_place_alone(site, visit, monkeypatch, faults):
    def fail(*_):
        raise ValueError(json.dumps(DECK))

    async def in_a_callback():
        site._loop.call_soon(fail, DECK)

    _, url, _ = stage(site)
    monkeypatch.setattr(table_routes, "page", fail)
    monkeypatch.setattr(table_routes, "serve_page", fail)
    page = fetch(url)
    assert (page.status_code, "Something went wrong" in page.text) == (500, True)
    with pytest.raises(Exception, match="HTTP 500"):
        visit(url)
    site.run(in_a_callback())
    eventually(lambda: "A task failed" in faults.text)
    assert len(re.findall(r"failed: ValueError at .*test_damage.py:\d+", faults.text)) == 3
    assert cards_in(faults.text) == set()
