"""A database written by 0.2.0 shows all that it showed then, on SQLite and on PostgreSQL."""

import json
import math
import re
import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa
from record_support import in_current_format
from services import sql
from shown import shown_at, shown_to
from socket_client import fetch
from staging import AS_OWNER

from cajun_cards.practice import schedule
from cajun_cards.storage import migrations
from cajun_cards.storage.database import _url
from cajun_cards.storage.folders import games_folder
from cajun_cards.storage.inspection import damage_in
from cajun_cards.storage.restoring import restore

SAMPLES = Path(__file__).parents[1] / "samples" / "0.2.0"
SHOWN = json.loads((SAMPLES / "shown.json").read_text(encoding="utf-8"))
ANN = "a" * 64
HANDS_PLAYED = {"a": 18, "b": 1 + 15}
MISCOUNTED = {
    "/t/bamt5avbquyc": "it counted two games that were removed, and none from its pads",
    "/t/ehwf482yfaub": "its third game, which Ann won, was put away with no tally",
}
"""Where a table's own count of wins differed from its book's, which is now the only one."""


def wins_in_book(path):
    """As 0.2.0's book gave them, in its rows for one player."""
    won = Counter()
    for row in SHOWN["pages"]["a"][f"{path}/book"]["rows"]:
        if found := re.match(r"(\w+)(?: computer)? (\d+) of", row):
            won += {found[1]: int(found[2])}
    return dict(won)


def reworded(shown):
    """A page's figures as they were, in today's words for computer players and the usual Bourré."""
    if isinstance(shown, str):
        return shown.replace("Rules: Booray", "Rules: Bourré")
    if not isinstance(shown, dict) or "rows" not in shown:
        return shown
    rows = (row.replace(" computer ", " computer player ") for row in shown["rows"])
    level = "Regular computer player", "Medium computer players"
    return shown | {"rows": [row.replace(*level) for row in rows]}


def before_regrading(shown, letter):
    """Its losses counted hinted moves, so the hands that it had graded are gone over again."""
    counts = [one for one in shown["counts"] if "to go" not in one]
    rows = [row for row in shown["rows"] if not re.search(r" \d+\.\d\d$", row)]
    return shown | {"rows": rows, "counts": [*counts, f"{HANDS_PLAYED[letter]} to go"]}


def written_at(path):
    with closing(sqlite3.connect(path)) as database:
        database.executescript((SAMPLES / "database.sql").read_text(encoding="utf-8"))
    return path


def upgraded(address, folder):
    """The sample's rows at revision 0005, for the server to migrate."""
    if "://" not in address:
        return written_at(address)
    source = sa.create_engine(_url(str(written_at(folder / "old.db"))), poolclass=sa.NullPool)
    target = sa.create_engine(_url(address), poolclass=sa.NullPool)
    with source.connect() as old, target.begin() as new:
        migrations.upgrade(new, "0005")
        (layout := sa.MetaData()).reflect(new)
        for table in layout.sorted_tables:
            rows = old.execute(table.select()).mappings().all()
            if rows and table.name != "alembic_version":
                new.execute(table.insert(), rows)
    return address


def restored(address, folder):
    assert not restore(address, written_at(folder / "old.db")).damaged


def with_books_lost(address, folder):
    upgraded(address, folder)
    sql(address, "DELETE FROM books")


@pytest.mark.parametrize(
    "arrive",
    [upgraded, *(pytest.param(one, marks=pytest.mark.slow) for one in (restored, with_books_lost))],
)
def test_it_opens_whole(address, tmp_path, monkeypatch, make_site, visit, arrive):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    # It was shown just after a position was missed, before that was due again.
    monkeypatch.setattr(schedule, "COMES_BACK_AFTER", math.inf)
    shutil.copytree(SAMPLES / "games", games_folder())
    arrive(address, tmp_path)
    site = make_site(for_rest=3600)
    assert list(damage_in(address)) == []
    for letter, pages in SHOWN["pages"].items():
        for path, shown in pages.items():
            is_record = isinstance(shown, dict) and "format" in shown
            expected = in_current_format(json.dumps(shown)) if is_record else reworded(shown)
            if path in ("/me", "/practice") and letter in HANDS_PLAYED:
                expected = before_regrading(expected, letter)
            now_at = "/more" if path == "/" else path  # which lists all of someone's tables
            assert shown_at(site.url + now_at, letter * 64) == expected, path
    monkeypatch.setattr(schedule, "COMES_BACK_AFTER", 0)
    missed = shown_at(f"{site.url}/practice/mistake", ANN)
    assert missed["cards"] == ["As", "Ks", "Qs", "Js", "Ts"]
    for path, shown in SHOWN["tables"].items():
        found, in_book = shown_to(visit(site.url + path, ANN)), wins_in_book(path)
        now = {"wins": in_book, "title": shown["title"].replace("Booray", "Bourré")}
        assert found | {"wins": dict(found["wins"])} == shown | now
        assert (dict(shown["wins"]) != in_book) == (path in MISCOUNTED)
    old, new = SHOWN["old_link"]
    assert fetch(site.url + old, token=ANN).headers["location"] == new
    assert fetch(site.url + old).status_code == 404
    assert "Levee Pedro" in fetch(f"{site.url}/games", headers={"Cookie": AS_OWNER}).text
