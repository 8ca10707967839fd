"""The book's addresses, and what pruning makes of it."""

import io
import json
import re
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path
from unittest.mock import Mock

import pytest
from book_support import Sunday, counted_from, row_for, words
from pad_support import Night
from services import sql, sqlite_only
from socket_client import fetch
from staging import OWNER_SECRET
from test_backup_and_prune import cajun

from cajun_cards.pad import sheet
from cajun_cards.pad.entries import ScorekeeperSet, read_entry
from cajun_cards.pad.state import Pad
from cajun_cards.server.owner_secret import OWNER_COOKIE
from cajun_cards.server.ways import Status, Ways
from cajun_cards.site.book import books as server_books
from cajun_cards.site.host import Way
from cajun_cards.site.pad import setup_form as pad_setup
from cajun_cards.storage import books
from cajun_cards.storage.inspection import damage_in
from cajun_cards.table.keys import key_of, new_code, new_token

SAMPLES = Path(__file__).parents[1] / "samples"


def read(url, token=None):
    page = fetch(url, token=token)
    assert page.status_code == 200, words(page.text)
    return words(page.text)


def edit(url, token, do, **fields):
    return fetch(f"{url}/book", form={"do": do, **fields}, token=token)


def share(site, url, game=1, hand=1):
    sent = fetch(f"{url}/book/{game}/share", form={"hand": hand})
    return site.url + sent.headers["location"].removesuffix("?send")


def pad_with_a_game(site, token):
    form = {"preset": "pedro"}
    form |= {f"player{seat}": name for seat, name in enumerate(["ann", "Bob", "Cy", "Di"])}
    path = fetch(f"{site.url}/score", form=form, token=token).headers["location"]
    write(site, path, token, do="write", bidder=0, bid=7, taken=9)
    write(site, path, token, do="stop")
    return path


def write(site, path, token, **fields):
    version = re.search(r'name="version" value="(\d+)"', fetch(site.url + path, token=token).text)
    done = fetch(site.url + path, form={"version": version[1], **fields}, token=token)
    assert done.status_code == 303, words(done.text)


def test_a_long_book_is_read_in_parts_and_paged(site, monkeypatch):
    monkeypatch.setattr(books, "_ROWS_AT_ONCE", 100)
    monkeypatch.setattr(server_books, "_SHORT_LOG", 120)
    sunday = Sunday(hands=1).games(12)
    url, expected = sunday.stored_on(site), counted_from(sunday.records)
    first, second, whole = (read(f"{url}/book?page={page}") for page in ("x", 2, "all"))
    assert row_for("Ann", expected["Ann"], ["made", "set", "double"]) in first
    assert "from 12 finished games" in second
    numbers = [[int(n) for n in re.findall(r"game (\d+) ·", one)] for one in (first, second, whole)]
    assert numbers == [[*range(12, 2, -1)], [2, 1], [*range(12, 0, -1)]]
    with zipfile.ZipFile(io.BytesIO(fetch(f"{url}/book/records.zip").content)) as files:
        assert [files.read(name).decode() for name in files.namelist()] == sunday.records
    assert len(fetch(f"{url}/book/games.csv").text.splitlines()) == 1 + 12 * 4
    assert [fetch(f"{url}/book/{n}").status_code for n in (12, 13, "x")] == [200, 404, 404]


def test_a_first_opening_reads_only_the_game_on_the_table(site, visit, monkeypatch):
    sunday = Sunday("booray", ["Ann", "Bob"], hands=1).games(3)
    url = sunday.stored_on(site)
    visit(url, sunday.tokens["Ann"]).do("start")
    site.run(site.app_state.books.drained())
    monkeypatch.setattr(server_books.tables, "read", spy := Mock(wraps=server_books.tables.read))
    assert "from 3 finished games" in read(f"{url}/book")
    assert [call.args[0].games for call in spy.call_args_list] in ([], [3])


def test_the_book_follows_its_table_and_is_as_private(site, visit):
    sunday = Sunday("booray", ["<b>Ann", "Bob"], hands=1).games(1)
    url, ann = sunday.stored_on(site), sunday.tokens["<b>Ann"]
    assert "<b>Ann" not in fetch(f"{url}/book").text + fetch(f"{url}/book/1").text
    link, founder = share(site, url), visit(url, ann)
    founder.do("start")
    assert "Not finished" in read(f"{url}/book")
    assert fetch(f"{url}/book/2/share", form={"hand": 1}).status_code == 404
    founder.do("close", closed=True)
    for path in ("", "/1", "/games.csv", "/records.zip"):
        assert fetch(f"{url}/book{path}").status_code == 403
    founder.send("new_link")
    founder.closing()
    assert fetch(f"{url}/book").status_code == 404
    moved = fetch(f"{url}/book", token=ann).headers["location"]
    assert "from 1 finished game" in read(site.url + moved, ann)
    assert moved.split("/")[2] not in fetch(link).text
    assert "A hand of Bourré" in read(link)


def test_a_hands_link_steps_through_it_and_goes_if_the_hand_is_taken_back(site, visit):
    sunday = Sunday("pedro", ["Ann", None, None, None]).hand()
    url = sunday.stored_on(site)
    link, moves = share(site, url), len(sunday.table.game.latest.moves)
    html, line = fetch(link).text, sunday.table.game.sheet[0]
    assert (share(site, url), url.split("/")[-1] in html) == (link, False)
    preview = re.search(r'og:description" content="([^"]*)', html)[1]
    assert sunday.table.names[line.bidder] in preview
    assert ("set" in preview) != line.made
    assert f"Move {moves} of {moves}" in read(f"{link}?step={moves}")
    assert words(preview) in read(f"{link}?step=9999")
    visit(url, sunday.tokens["Ann"]).do("take_back")
    assert fetch(link).status_code == 404


@pytest.mark.parametrize("public", ["https://cards.example", "https://a-b.trycloudflare.com"])
def test_a_hand_is_sent_by_the_servers_public_address(make_site, public):
    site = make_site(public_url=public)
    link = share(site, Sunday().hand().stored_on(site))
    html = fetch(f"{link}?send").text
    assert f'value="{link.replace(site.url, public)}"' in html
    assert ("This link stops working" in html) == ("trycloudflare" in public)


@pytest.mark.parametrize(
    ("ways", "origin", "caveats"),
    [
        (Ways(home=True), "http://home.test", ["works only on this Wi-Fi"]),
        (Ways(far=True), "http://far.test", ["stops working when Cajun Cards is stopped"]),
        (Ways(home=True, far=True), "http://home.test", ["works only on this Wi-Fi"]),
        (Ways(home=True, far=True, funnel=True), "http://far.test", []),
    ],
)
def test_a_link_to_keep_lasts_or_says_that_it_will_not(site, monkeypatch, ways, origin, caveats):
    monkeypatch.setattr(site.computer.ways, "chosen", ways)
    for way in (Way.HOME, Way.FAR):
        if getattr(ways, way):
            status = Status("open", (f"http://{way}.test",))
            monkeypatch.setitem(site.computer.ways.status, way, status)
    url = Sunday().hand().stored_on(site)
    for page in (f"{share(site, url)}?send", f"{url}/our-rules"):
        html = fetch(page).raise_for_status().text
        assert f'id="link" type="text" value="{origin}/' in html
        assert re.findall(r"This link ([^,.]*)", html) == caveats


def test_a_pads_games_count_and_follow_its_corrections(site):
    sunday = Sunday(hands=1).games(1)
    url, (ann, bob) = sunday.stored_on(site), sunday.tokens.values()
    path, won = pad_with_a_game(site, bob), counted_from(sunday.records)["Ann"]["won"]
    assert "who keeps a score pad" in words(edit(url, ann, "add pad", pad=path[7:]).text)
    assert "Add it" in read(f"{url}/book", bob)
    edit(url, bob, "add pad", pad=path[7:])
    assert f"Ann {won + 1} of 2" in read(f"{url}/book")
    with zipfile.ZipFile(io.BytesIO(fetch(f"{url}/book/records.zip").content)) as files:
        assert [name[-4:] for name in files.namelist()] == ["json", ".csv"]
    merge = {"person": "name cy", "into": "name di"}
    assert edit(url, bob, "merge", **merge).status_code == 422
    edit(url, ann, "merge", **merge)
    assert ("Cy 1 of 1" in (text := read(f"{url}/book")), "Di 1 of 1" in text) == (False, True)
    edit(url, ann, "part", person="name cy")
    assert "Di 0 of 1" in read(f"{url}/book")
    write(site, path, bob, do="undo")
    assert "from 1 finished game" in read(f"{url}/book")
    edit(url, ann, "remove", game="all")
    assert "with real cards" in read(f"{url}/book")  # since that game is not finished
    edit(url, ann, "drop pad", pad=path[7:])
    assert "with real cards" not in read(f"{url}/book")


def test_a_zip_goes_over_each_line_of_a_pad_once(site, monkeypatch):
    sunday, night = Sunday(), Night(hands=2)
    url, ann = sunday.stored_on(site), sunday.tokens["Ann"]
    for _ in range(11):
        night.hand("32-").hand("-14").begin(pad_setup.setup_form(night.pad))
    entries = [*map(read_entry, night.log), ScorekeeperSet(key=key_of(ann))]
    site.run(site.app_state.pads.append(Pad(code := new_code()), entries))
    edit(url, ann, "add pad", pad=code)
    monkeypatch.setattr(sheet, "_rows", rows := Mock(wraps=sheet._rows))
    monkeypatch.setattr(site.app_state.pads, "load", load := Mock(wraps=site.app_state.pads.load))
    with zipfile.ZipFile(io.BytesIO(fetch(f"{url}/book/records.zip").content)) as files:
        sheets = [files.read(name).decode().splitlines() for name in files.namelist()]
    assert [[row.split(",")[0] for row in rows[1:]] for rows in sheets] == [["1", "2", "End"]] * 11
    assert rows.call_count <= len(night.pad.lines) + 11
    assert load.call_count <= 2


def test_a_pad_that_is_mended_is_read_again(make_site, address):
    site, sunday = make_site(), Sunday()
    url, ann = sunday.stored_on(site), sunday.tokens["Ann"]
    edit(url, ann, "add pad", pad=pad_with_a_game(site, ann)[7:])
    ((body,),) = sql(address, "SELECT body FROM pad_entries WHERE version = 4")
    for stored, words_there in (("torn", "damaged"), (body, "from 1 finished game")):
        sql(address, "UPDATE pad_entries SET body = :body WHERE version = 4", body=stored)
        assert words_there in read(f"{url}/book")


def test_undo_puts_back_only_the_last_removal(site):
    sunday = Sunday(hands=1).games(3)
    url, ann = sunday.stored_on(site), sunday.tokens["Ann"]
    edit(url, ann, "remove", game="2")
    html = fetch(
        site.url + edit(url, ann, "remove", game="all").headers["location"], token=ann
    ).text
    first = re.search(r'value="undo"><input type="hidden" name="game" value="(\w+)"', html)[1]
    for _ in range(2):
        edit(url, ann, "undo", game=first)
        assert re.findall(r"game (\d+) ·", read(f"{url}/book")) == ["3", "1"]


def test_a_removed_game_stays_so_at_a_damaged_table_and_is_not_counted_as_played(
    make_site, address, faults
):
    site, sunday = make_site(), Sunday(hands=1).games(2)
    url = sunday.stored_on(site)
    edit(url, sunday.tokens["Ann"], "remove", game="2")
    site.stop()
    last = "SELECT max(version) FROM entries WHERE kind = 'seated'"
    sql(address, f"UPDATE entries SET body = 'torn' WHERE version = ({last})")
    site.start()
    assert [fetch(f"{url}/record.json?game={n}").status_code for n in (1, 2)] == [200, 404]
    assert "Deleted 1 played game, on 1 table" in cajun(
        "prune", "--days", "0", "--played", "--yes", "--database", address
    )


def test_a_removed_game_can_be_put_back_until_it_is_pruned(make_site, address):
    site, sunday = make_site(), Sunday("booray", hands=1).games(3)
    url, (ann, bob) = sunday.stored_on(site), sunday.tokens.values()
    link, deck = share(site, url, game=2), json.loads(sunday.records[1])["hands"][0]["deck"]
    gone = (link, f"{url}/book/2", f"{url}/record.json?game=2")
    assert edit(url, bob, "remove", game="2").status_code == 422
    owner = {"Cookie": f"{OWNER_COOKIE}={OWNER_SECRET}"}
    done = fetch(f"{url}/book", form={"do": "remove", "game": "all"}, headers=owner)
    assert "Undo" in read(site.url + done.headers["location"], ann)
    assert "finished game" not in read(f"{url}/book") + read(f"{site.url}/me", bob)
    assert [fetch(one).status_code for one in gone] == [404] * 3
    edit(url, ann, "put back", game="all")
    assert [fetch(one).status_code for one in gone] == [200] * 3

    edit(url, ann, "remove", game="2")
    assert "Would erase 1 game" in cajun("prune", "--dry-run", "--database", address)
    assert "Erased 1 game" in cajun("prune", "--database", address)
    assert "Erased" not in cajun("prune", "--database", address)
    edit(url, ann, "put back", game="2")
    assert [fetch(one).status_code for one in gone] == [404] * 3
    for table in ("entries", "shared_hands"):
        assert not sql(address, f"SELECT 1 FROM {table} WHERE body LIKE :deck", deck=f"%{deck}%")
    sql(address, "DELETE FROM books")
    assert re.findall(r"game (\d+) ·", read(f"{url}/book")) == ["3", "1"]
    assert fetch(f"{url}/record.json?game=3").text == sunday.records[2]
    assert list(damage_in(address)) == []


def test_pruning_spares_the_pads_of_a_book_that_stays(make_site, address):
    site, sunday = make_site(), Sunday(hands=1).games(1)
    (used, other), ann = (sunday.stored_on(site) for _ in range(2)), sunday.tokens["Ann"]
    assert "for good" not in read(f"{other}/book", ann)
    assert edit(used, ann, "keep", on="yes").status_code == 422
    share(site, other)
    pad, _ = (pad_with_a_game(site, ann) for _ in range(2))
    edit(used, ann, "add pad", pad=pad[7:])
    sql(address, "UPDATE pads SET used_at = 0")
    sql(address, "UPDATE tables SET used_at = 0 WHERE code = :code", code=other[-12:])
    said = cajun("prune", "--played", "--yes", "--database", address)
    assert "Deleted 2 played games, on 1 table and 1 score pad" in said
    assert "from 2 finished games" in read(f"{used}/book")
    assert fetch(f"{other}/book").status_code == 404


@pytest.mark.parametrize("table", ["books", "book_games"])
def test_a_book_that_cannot_be_read_is_made_again(make_site, address, table):
    url = Sunday(hands=1).games(2).stored_on(make_site())
    sound = read(f"{url}/book")
    sql(address, f"UPDATE {table} SET body = 'torn'")
    fetch(f"{url}/book")
    assert read(f"{url}/book") == sound


def opened_on(sample, tmp_path, make_site):
    with closing(sqlite3.connect(tmp_path / "tables.db")) as database:
        database.executescript((SAMPLES / sample).read_text(encoding="utf-8"))
        codes = [code for (code,) in database.execute("SELECT code FROM tables")]
    return make_site(), codes


@sqlite_only
@pytest.mark.parametrize("sample", ["0.1.0/database.sql", "tables-0002.sql"])
def test_the_games_of_a_released_database_are_in_the_book(tmp_path, make_site, sample):
    site, codes = opened_on(sample, tmp_path, make_site)
    games = 0
    for code in codes:
        table, url = site.table(code), f"{site.url}/t/{code}"
        numbers = range(len(table.past_games) + bool(table.game), 0, -1)
        assert re.findall(r"game (\d+)", read(f"{url}/book")) == [str(n) for n in numbers]
        assert all(f"game {n}" in read(f"{url}/book/{n}") for n in numbers)
        games += len(numbers)
    assert games >= 2


def test_a_damaged_game_is_listed_as_that(make_site, address):
    url = Sunday(hands=1).games(2).stored_on(make_site())
    first = "SELECT min(version) FROM entries WHERE kind = 'moved'"
    sql(address, f"UPDATE entries SET body = 'torn' WHERE version = ({first})")
    assert fetch(f"{url}/book/1").status_code == 500  # it was sound when it went into the book
    text = read(f"{url}/book", new_token())
    assert ("This game is damaged" in text, "from 1 finished game" in text) == (True, True)
