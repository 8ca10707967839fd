"""Only a failed validation is damage. A bug is logged as one, and restore rewinds nothing."""

import json
import random
import re
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import pytest
from book_support import Sunday
from pad_support import Night
from services import sql
from socket_client import fetch
from support import DECK
from table_client import cards_in
from test_backup_and_prune import cajun
from test_book import read
from test_owner_page import backup_of, log_of, send
from test_pads import HAND, Keeper
from test_restoring import play_on

from cajun_cards.book import tables
from cajun_cards.pad import ledger
from cajun_cards.pad.lines import Played
from cajun_cards.storage.inspection import damage_in
from cajun_cards.storage.logs import PADS, TABLES
from cajun_cards.storage.replay import Fault
from cajun_cards.table.state import Table

SAMPLES = Path(__file__).parents[1] / "samples"
BUGS = pytest.mark.parametrize("bug", [KeyError, ValueError])
A_BUG = r"This is a bug in Cajun Cards, not damage: {} at .*test_bugs_are_not_damage.py:\d+\."


def plant(monkeypatch, owner, name, bug, when):
    real = getattr(owner, name)

    def buggy(*arguments):
        if when(*arguments):
            raise bug(json.dumps(DECK))
        return real(*arguments)

    monkeypatch.setattr(owner, name, buggy)


@BUGS
def test_a_bug_in_a_tables_replay(make_site, address, tmp_path, monkeypatch, faults, bug):
    site, sunday = make_site(), Sunday("booray", hands=1).games(1)
    url, backup, backed_up = sunday.stored_on(site), backup_of(site), len(sunday.log)
    play_on(site, url, sunday, games=1)
    before = log_of(site, url[-12:])
    with monkeypatch.context() as patch:
        plant(patch, Table, "replay", bug, lambda _, version, __: version == len(sunday.log))
        page, said, checked = fetch(url), send(site, backup).text, [*damage_in(address)]
        sql(address, "DELETE FROM books")
        assert fetch(f"{url}/book").status_code == 500
    assert (page.status_code, "damaged" in page.text) == (503, False)
    assert said == "Nothing was put back. Passed over because of a bug in Cajun Cards: 1 table."
    assert len(re.findall(A_BUG.format(bug.__name__), faults.text + checked[0])) == 3
    assert cards_in(faults.text + checked[0]) == set()
    assert (log_of(site, url[-12:]), len(before) > backed_up) == (before, True)
    assert (fetch(url).status_code, [*tmp_path.rglob("before-restore-*")]) == (200, [])
    assert "from 2 finished games" in read(f"{url}/book")


@BUGS
def test_a_bug_in_a_pads_replay(make_site, address, monkeypatch, faults, bug):
    site = make_site()
    ann, backup = Keeper(site), backup_of(site)
    ann.post(HAND)
    with monkeypatch.context() as patch:
        plant(patch, ledger, "after", bug, lambda _, line, __: isinstance(line, Played))
        page, said = ann.get(), send(site, backup).text
        cajun("prune", "--days", 0, "--database", address)
    assert (page.status_code, "damaged" in page.text) == (503, False)
    assert said.endswith("Passed over because of a bug in Cajun Cards: 1 score pad.")
    assert len(re.findall(A_BUG.format(bug.__name__), faults.text)) == 2
    assert (cards_in(faults.text), len(ann.rows)) == (set(), 1)


def places(value):
    """Each container in some JSON, with each of its keys."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def spoiled(rows, rng):
    """A log in which one entry is still JSON, but has a wrong value or is another's."""
    at = rng.choice(rng.choice([*by_kind(rows).values()]))
    version, kind, body = rows[at]
    if rng.random() < 0.2:
        _, kind, body = rng.choice(rows)
    else:
        container, key = rng.choice([*places(entry := json.loads(body))])
        old = container.pop(key)
        if isinstance(container, dict) and key.isdigit() and rng.random() < 0.5:
            container[rng.choice(["9", "-9"])] = old
        elif rng.random() < 0.8:
            new = rng.choice([None, *WRONG.get(type(old), [0, "x"])])
            container.update({key: new}) if isinstance(container, dict) else container.append(new)
        body = json.dumps(entry)
    return [*rows[:at], (version, kind, body), *rows[at + 1 :]]


WRONG = {int: [-9, -1, 0, 1, 3, 9], str: ["", "x", "pedro", "bourre"], list: [[], [9]], dict: [{}]}


def by_kind(rows):
    found = {}
    for at, (_, _, body) in enumerate(rows):
        found.setdefault(tuple(re.findall(r'"kind":"(\w+)', body)), []).append(at)
    return found


def sound_logs():
    for sample in ("0.1.0/database.sql", "book-0005.sql", "tables-0003.sql"):
        with closing(sqlite3.connect(":memory:")) as database:
            database.executescript((SAMPLES / sample).read_text(encoding="utf-8"))
            for log, kind in ((TABLES, "kind"), (PADS, "''")):
                query = f"SELECT version, {kind}, body FROM {log.entries.name} WHERE code = ?"
                for code in database.execute(f"SELECT code FROM {log.heads.name}").fetchall():
                    yield log, sorted(database.execute(query, code))[:80]
    night = Night().hand("32-").do("join", name="Di", beside="Ann").do("sit out", rest="Cy")
    night.do("buy", person="Bob", chips=5).do("deal", person="Bob").hand("302", culprit=1, fine=3)
    night.do("adjust", note="Why", gives0=1, gets1=1).do("leave", person="Di").do("undo")
    pedro = Night("Ann Bob Cy Di", "pedro").do("write", bidder=0, bid=7, taken=9).do("stop")
    for one in (night, pedro):
        yield PADS, [(version, "", body) for version, body in enumerate(one.log, 1)]


@pytest.mark.parametrize("tries", [15, pytest.param(400, marks=pytest.mark.slow)])
def test_an_entry_with_a_wrong_value_is_never_taken_for_a_bug(tries):
    rng, found = random.Random(0), []
    for log, rows in sound_logs():
        assert not isinstance(log.replay("", rows), Fault)
        for _ in range(tries):
            found.append(log.replay("", wrong := spoiled(rows, rng)))
            if log is TABLES:
                with suppress(tables.BadLogError):
                    tables.read(tables.Bookmark(), [(*row, 0.0) for row in wrong])
    assert len(found) / 3 < sum(isinstance(one, Fault) for one in found) < len(found)
