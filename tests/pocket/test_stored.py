"""What a pocket has stored opens in later ones. The script here is version 1 of that, frozen."""

import base64
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from drivers import chromium
from pocket_player import Player
from test_mishaps import allow_storage

from cajun_cards.pocket.host import KEY

pytestmark = pytest.mark.slow

RELEASED = Path(__file__).parents[1] / "samples/0.2.0/database.sql"
ANN = "ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb"
DELETE_STORE = """const [done] = arguments;
indexedDB.deleteDatabase("cajun /family/cards/app").onsuccess = () => done();"""
STORE_VERSION_1 = """const [text, done] = arguments;
const file = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
const opening = indexedDB.open("cajun /family/cards/app", 1);
opening.onupgradeneeded = () => {
  const store = opening.result.createObjectStore("file");
  store.put(file.length, "size");
  store.put("an earlier tab", "owner");
  for (let n = 0; n * 16384 < file.length; n++)
    store.put(file.slice(n * 16384, (n + 1) * 16384), n);
};
opening.onsuccess = () => done(opening.result.close());"""


def with_stored(driver, files, change=""):
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(RELEASED.read_text(encoding="utf-8").replace(ANN, "0" * 64) + change)
        content = base64.b64encode(database.serialize()).decode()
    driver.get(f"{files.url}manifest.json")
    driver.execute_async_script(STORE_VERSION_1, content)
    return Player(driver, files.url)


def test_an_earlier_releases_games_are_migrated_and_played_on(files, tmp_path):
    assert KEY == "0" * 64
    with chromium(tmp_path) as driver:
        player = with_stored(driver, files).open("/score/7262p7ebu4y5")
        player.has_scores("10", "−10")
        player.write_down(bidder=1, bid=7, taken=6)
        player.has_scores("18", "−17")
        player.open("/score/7262p7ebu4y5").has_scores("18", "−17")
        player.open("/me").see("main", "Pedro")


def test_they_can_be_read_on_a_device_too_full_to_store_their_migration(files, tmp_path):
    with chromium(tmp_path) as driver:
        Player(driver, files.url).open().driver.get(f"{files.url}manifest.json")
        driver.execute_async_script(DELETE_STORE)
        with_stored(driver, files)
    with chromium(tmp_path) as driver:
        player = Player(driver, files.url)
        allow_storage(player, lambda used: used - 1_000_000)
        player.arrive("/score/7262p7ebu4y5").is_told("This device is full")
        player.enter().has_scores("10", "−10")
        allow_storage(player)
        player.write_down(bidder=1, bid=7, taken=6)
        player.has_scores("18", "−17")
        player.open("/score/7262p7ebu4y5").has_scores("18", "−17")


def test_a_later_releases_games_are_refused_in_words(files, tmp_path):
    with chromium(tmp_path) as driver:
        player = with_stored(driver, files, "UPDATE alembic_version SET version_num = '9999';")
        player.arrive().is_told("from a newer Cajun Cards")


def test_a_browser_that_may_store_nothing_is_told_so(files, tmp_path):
    (tmp_path / "Default").mkdir()
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default/Preferences").write_text(json.dumps(blocked))
    with chromium(tmp_path) as driver:
        Player(driver, files.url).arrive().is_told("keep your games")
