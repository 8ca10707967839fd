"""Backups from the button and the command, and restoring them beside a running server."""

import re
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from itertools import pairwise

import pytest
from book_support import Sunday
from services import sql, sqlite_only
from socket_client import PATIENCE, Browser, fetch
from support import DECK
from test_backup_and_prune import cajun
from test_book import edit, pad_with_a_game, read, share
from test_owner_page import OWNER, backup_of, log_of, send
from test_pads import HAND, Keeper
from test_pruning import decks_of, found_in

from cajun_cards.engine.errors import CardsError
from cajun_cards.site.rules.form import GAME_NAME
from cajun_cards.storage import log_copies, restoring
from cajun_cards.storage.database import Database
from cajun_cards.storage.errors import StoreError
from cajun_cards.storage.folders import usual_database
from cajun_cards.storage.inspection import damage_in
from cajun_cards.storage.named_games import owners_games
from cajun_cards.storage.scratch import scratch_folder, sweep
from cajun_cards.table.entries import Said
from cajun_cards.table.state import Table

QUESTION = "This backup has {} that someone removed from a book. Bring {} back?"


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))


def numbers(url):
    return [int(number) for number in re.findall(r"· game (\d+)", read(f"{url}/book"))]


def play_on(site, url, sunday, games):
    table = Table(url[-12:]).after(sunday.log)
    rest = sunday.games(games).log[table.version :]
    site.run(site.app_state.store.append(table, rest, table.after(rest)))
    site.run(site.app_state.books.drained())
    return table


def decks_stored(address, decks):
    bodies = "".join(body for (body,) in sql(address, "SELECT body FROM entries"))
    return sum(deck in bodies for deck in decks)


@pytest.mark.parametrize("pruned", [True, False])
@pytest.mark.parametrize("by", ["button", "command"])
def test_removed_games_return_after_a_question(make_site, address, tmp_path, visit, by, pruned):
    site, sunday = make_site(when_moved=0.05), Sunday("booray", hands=1).games(3)
    url, ann, file = sunday.stored_on(site), sunday.tokens["Ann"], tmp_path / "sunday.db"
    edit(url, ann, "add pad", pad=pad_with_a_game(site, ann)[7:])
    link, book = share(site, url, game=2), read(f"{url}/book")
    cajun("backup", file, "--database", address)
    backup = file.read_bytes()
    edit(url, ann, "remove", game="all")
    if pruned:
        assert "Erased 3 games" in cajun("prune", "--database", address)
    seated, before = visit(url, ann), log_of(site, url[-12:])
    question = QUESTION.format("4 games", "them")
    if by == "button":
        assert send(site, backup).headers["cajun-question"] == question
    else:
        assert question in cajun("restore", file, "--database", address, typed="n\n")
        assert question not in cajun("restore", file, "--no-removed", "--database", address)
    assert (numbers(url), log_of(site, url[-12:])) == ([], before)
    if by == "button":
        said = send(site, backup, query="?removed=yes").text
    else:
        said = cajun("restore", file, "--database", address, typed="y\n")
    assert "Put back: 4 removed games." in said
    assert (seated.closing(), file.read_bytes()) == ((1013, ""), backup)
    assert read(f"{url}/book") == book
    assert [fetch(f"{url}/record.json?game={n}").text for n in (1, 2, 3)] == sunday.records
    assert fetch(link).status_code == 200
    visit(url, ann).do("start")
    assert "cajun-question" not in send(site, backup).headers
    assert ("Erased" in cajun("prune", "--database", address), [*damage_in(address)]) == (False, [])


def test_a_game_that_the_backup_has_only_part_of_stays_erased(make_site, address):
    site, sunday = make_site(), Sunday("booray", hands=2).games(1).hand()
    url, ann, backup = sunday.stored_on(site), sunday.tokens["Ann"], backup_of(site)
    play_on(site, url, sunday, games=1)
    edit(url, ann, "remove", game="all")
    cajun("prune", "--database", address)
    assert send(site, backup).headers["cajun-question"] == QUESTION.format("1 game", "it")
    send(site, backup, query="?removed=yes")
    assert (numbers(url), [*damage_in(address)]) == ([1], [])


def test_mending_keeps_a_safety_copy_and_brings_back_nothing_unasked(make_site, address, tmp_path):
    site, sunday = make_site(), Sunday("booray", hands=1).games(3)
    url, erased = sunday.stored_on(site), decks_of(sunday.records[1:2])
    backup = backup_of(site)
    edit(url, sunday.tokens["Ann"], "remove", game="2")
    cajun("prune", "--database", address)
    first = "SELECT min(version) FROM entries WHERE kind = 'moved'"
    sql(address, f"UPDATE entries SET body = 'torn' WHERE version = ({first})")
    sql(address, "DELETE FROM books")
    assert "This game is damaged" in read(f"{url}/book")
    answer = send(site, backup)
    assert answer.headers["cajun-question"] == QUESTION.format("1 game", "it")
    assert ("damaged" in read(f"{url}/book"), numbers(url)) == (False, [3, 1])
    (copy,) = tmp_path.rglob("before-restore-*.db")
    assert (str(copy) in answer.text, decks_stored(address, erased)) == (True, 0)
    assert sql(str(copy), "SELECT count(*) FROM entries WHERE body = 'torn'") == [(1,)]
    edit(url, sunday.tokens["Ann"], "remove", game="3")
    cajun("prune", "--database", address)
    assert found_in(tmp_path, decks_of(sunday.records[1:])) == 0


@pytest.mark.parametrize(("torn", "kept"), [(2, [4, 3, 2, 1]), (4, [3, 2, 1])])
def test_damage_since_the_backup_costs_no_sound_game(make_site, address, visit, faults, torn, kept):
    site, sunday = make_site(), Sunday("booray", hands=1).games(1)
    url, backup, ends = sunday.stored_on(site), backup_of(site), {}
    for number in (2, 3, 4):
        play_on(site, url, sunday, games=1)
        ends[number] = len(sunday.log)
    sql(address, "UPDATE entries SET body = 'torn' WHERE version = :last", last=ends[torn])
    send(site, backup)
    assert numbers(url) == kept
    assert fetch(f"{url}/record.json?game=3").text == sunday.records[2]
    assert url[-12:] in fetch(site.url, token=sunday.tokens["Ann"]).text
    visit(url, sunday.tokens["Ann"]).do("start")


def test_mending_does_not_erase_a_game_that_was_brought_back(make_site, address):
    site, sunday = make_site(), Sunday("booray", hands=1).games(2)
    url, whole = sunday.stored_on(site), backup_of(site)
    edit(url, sunday.tokens["Ann"], "remove", game="2")
    cajun("prune", "--database", address)
    without = backup_of(site)
    send(site, whole, query="?removed=yes")
    sql(address, "UPDATE entries SET body = 'torn' WHERE version = 6")
    assert send(site, without).text.startswith("Put back: 1 table.")
    assert (numbers(url), [*damage_in(address)]) == ([2, 1], [])


def test_another_computers_backup_replaces_no_table_that_can_be_played(make_site, address):
    site, sunday = make_site(), Sunday("booray", hands=1).games(2)
    url, length = sunday.stored_on(site), len(sunday.log)
    play_on(site, url, sunday, games=1)
    backup = backup_of(site)
    said = Said(name="Ann", text="Here").model_dump_json()
    for statement in (
        "DELETE FROM entries WHERE version > :n + 1",
        "UPDATE tables SET version = :n + 1",
        "UPDATE entries SET kind = 'said', body = :said, at = at + 1 WHERE version = :n + 1",
        "UPDATE entries SET body = 'torn' WHERE version = 6",
    ):
        sql(address, statement, n=length, said=said)
    before = log_of(site, url[-12:])
    assert send(site, backup).text.startswith("Nothing was put back.")
    assert log_of(site, url[-12:]) == before


def test_a_damaged_pad_keeps_the_hands_between_the_backup_and_the_damage(make_site, address):
    site = make_site()
    ann = Keeper(site)
    backup = backup_of(site)
    ann.post(HAND)
    rows = ann.rows
    assert ann.post(HAND | {"hand": "2", "version": "3"}).status_code == 303
    sql(address, "UPDATE pad_entries SET body = 'torn' WHERE version = 4")
    send(site, backup)
    assert (ann.rows, len(rows), [*damage_in(address)]) == (rows, 1, [])


def test_the_button_and_the_command_make_one_backup(make_site, address, tmp_path, monkeypatch):
    site, file = make_site(), tmp_path / "command.db"
    table = site.stage("booray", ["Odile", "Bob"], deck=DECK)
    Keeper(site).post(HAND)
    edit_game = site.url + "/games/edit"
    fetch(edit_game, form={"preset": "pedro", GAME_NAME: "Mémère's"}, headers=OWNER)
    fetch(edit_game, form={"preset": "booray", GAME_NAME: "Camp"}, token=table.tokens["Bob"])
    (tmp_path / "button.db").write_bytes(backup_of(site))
    cajun("backup", file, "--database", address)
    dumps = []
    for name in ("button.db", "command.db"):
        with closing(sqlite3.connect(tmp_path / name)) as backup:
            dumps.append(list(backup.iterdump()))
    assert dumps[0] == dumps[1]
    games = owners_games()
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "new computer"))
    assert cajun("restore", file) == "Put back: 1 table, 1 score pad and 2 named games.\n"
    assert owners_games() == games != []
    assert cajun("restore", file).startswith("Nothing was put back.")
    new = usual_database()
    browsers = "SELECT * FROM named_games WHERE key != 'owner'"
    for query in ("SELECT * FROM entries ORDER BY version", browsers):
        assert sql(new, query) == sql(address, query)


def test_the_command_refuses_a_bad_file_and_makes_no_database(tmp_path):
    (tmp_path / "photo").write_bytes(b"photo")
    for name, words in (("photo", "not a Cajun Cards backup"), ("lost", "Cannot read")):
        with pytest.raises(CardsError, match=words):
            cajun("restore", tmp_path / name)
    assert [file.name for file in tmp_path.iterdir()] == ["photo"]


def test_a_pads_followers_hear_that_it_went_back(make_site, address, cleanup):
    site = make_site(when_moved=0.05)
    ann = Keeper(site)
    backup = backup_of(site)
    ann.post(HAND)
    cleanup.callback((follower := Browser(ann.url)).close)
    assert follower.socket.recv(PATIENCE) == "3"
    sql(address, "UPDATE pad_entries SET body = 'torn' WHERE version = 3")
    assert send(site, backup).text.startswith("Put back: 1 score pad.")
    assert follower.socket.recv(PATIENCE) == "2"


@pytest.mark.parametrize("here", ["nothing", "its first game"])
def test_play_goes_on_during_a_long_restore_which_can_be_cut_short(
    make_site, address, tmp_path, visit, monkeypatch, faults, here
):
    site, sunday = make_site(), Sunday("booray", hands=1).games(1)
    url, early = sunday.stored_on(site), backup_of(site)
    table = play_on(site, url, sunday, games=3)
    backup, whole = backup_of(site), log_of(site, table.code)
    cajun("prune", "--days", 0, "--played", "--yes", "--database", address)
    if here != "nothing":
        send(site, early)
    other = site.stage("pedro", ["Cy", None, None, None], started=False)
    cy, lengths = visit(other.url, other.tokens["Cy"]), [len(log_of(site, table.code))]

    def between_transactions(_):
        cy.do("say", text="My move")
        lengths.append(len(log_of(site, table.code)))
        if len(lengths) == 3:
            raise StoreError("Killed.")

    monkeypatch.setattr(log_copies, "_ROWS_AT_ONCE", 15)
    monkeypatch.setattr(Database, "let_others_write", between_transactions)
    assert send(site, backup).status_code == 503
    assert [fetch(url + path).status_code for path in ("", "/book")] == [503, 503]
    assert "cut short" in "".join(damage_in(address))
    assert send(site, backup).text == "Put back: 1 table."
    assert max(b - a for a, b in pairwise(lengths)) == 15
    assert (log_of(site, table.code), numbers(url)) == (whole, [4, 3, 2, 1])
    assert ([*damage_in(address)], [*tmp_path.rglob("before-restore-*")]) == ([], [])


@sqlite_only
@pytest.mark.slow
def test_the_button_replays_a_backup_in_another_process(make_site, address, monkeypatch):
    site = make_site(worker_process=True)
    Sunday("booray", hands=1).games(1).stored_on(site)
    backup = backup_of(site)
    cajun("prune", "--days", 0, "--played", "--yes", "--database", address)
    monkeypatch.setattr(restoring, "fault_in", None)
    assert send(site, backup).text == "Put back: 1 table."


KILLED = """
import os, sys
from cajun_cards.cli.commands import app
from cajun_cards.storage import backups, restoring
backups._finish = restoring._existing = lambda *_: os._exit(9)
app(sys.argv[1:])
"""


@sqlite_only
@pytest.mark.slow
@pytest.mark.parametrize(("killed", "then"), [("backup", "serve"), ("restore", "prune")])
def test_a_killed_backup_or_restore_leaves_no_copy(make_site, address, tmp_path, killed, then):
    site, file = make_site(), tmp_path / "stick" / "sunday.db"
    site.stage("booray", ["Ann", "Bob"], deck=DECK)
    file.parent.mkdir()
    if killed == "restore":
        file.write_bytes(backup_of(site))
    site.stop()

    def strays():
        return {one for one in tmp_path.rglob("*") if not one.name.startswith("tables.db")}

    before = strays()
    command = [sys.executable, "-c", KILLED, killed, file, "--database", address]
    assert subprocess.run(command, check=False).returncode == 9
    assert any(one.suffix == ".db" and b"deck" in one.read_bytes() for one in strays() - before)
    site.start() if then == "serve" else cajun("prune", "--database", address)
    assert strays() == before


def test_a_sweep_leaves_a_scratch_folder_that_is_in_use(tmp_path):
    with scratch_folder(tmp_path) as folder:
        sweep(tmp_path)
        sweep(tmp_path)
        assert folder.is_dir()
    assert list(tmp_path.iterdir()) == []


def test_no_write_begins_until_another_programs_checkpoint_is_over(tmp_path, cleanup, monkeypatch):
    """SQLite checkpoints inside `commit`, after it has given up its own lock."""
    server, visitor = (Database(str(tmp_path / "a.db"), visiting=one) for one in (False, True))
    for database in (server, visitor):
        cleanup.callback(database.close)
    began, overlapped = threading.Event(), []
    other = threading.Thread(target=visitor.write, args=(lambda _: began.set(),))

    def commit(connection):
        connection.commit()
        other.start()
        overlapped.append(began.wait(0.2))

    monkeypatch.setattr(server.engine.dialect, "do_commit", commit)
    server.write(lambda _: None)
    other.join()
    assert (overlapped, began.is_set()) == ([False], True)
    for database in (server, visitor):
        with database.sqlite() as connection:
            pragmas = ("synchronous", "fullfsync", "secure_delete")
            assert [connection.execute(f"PRAGMA {one}").fetchone()[0] for one in pragmas] == [
                2,
                1,
                1,
            ]
