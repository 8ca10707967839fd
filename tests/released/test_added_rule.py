"""A house rule can be added, and all that was stored without it still opens."""

import json
import sqlite3
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Annotated
from unittest.mock import patch

import httpx
import pyspiel
import pytest
from record_support import in_current_format
from staging import Site

import cajun_cards as cc
import cajun_cards.openspiel  # registers the games
from cajun_cards.cli.terminal.rule_options import RuleOptions
from cajun_cards.engine.house_rules import Rule
from cajun_cards.games import presets
from cajun_cards.games.registry import PRESETS, VARIANTS, register

SAMPLES = Path(__file__).parents[1] / "samples"
OTHERS = ("shown.json", "pad-ledger.json", "pad-received.json")
RECORDS = sorted(path for path in SAMPLES.rglob("*.json") if path.name not in OTHERS)
DATABASES = sorted(SAMPLES.rglob("*.sql"))
LAGNIAPPE = Rule("Lagniappe", {True: "Everyone gets a little extra.", False: "Nobody does."})


def with_lagniappe(variant):
    class Rules(variant.rules):
        lagniappe: Annotated[bool, LAGNIAPPE] = False

    remade = {
        name: preset._replace(rules=Rules.build(preset.rules.settings()))
        for name, preset in variant.presets.items()
    }
    return replace(variant, rules=Rules, presets=remade)


@contextmanager
def added_rule():
    """Every game has one more house rule."""
    uncached = presets._changed.__wrapped__
    with patch.dict(VARIANTS), patch.dict(PRESETS), patch.object(presets, "_changed", uncached):
        for variant in list(VARIANTS.values()):
            register(with_lagniappe(variant))
        yield


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=list(VARIANTS))
def test_just_the_rules_added_since_0_1_0_have_defaults(variant):
    records = [json.loads(path.read_bytes()) for path in RECORDS if path.parent.name == "0.1.0"]
    released = {name for one in records if one["game"] == variant.name for name in one["rules"]}
    fields = variant.rules.model_fields
    assert {name for name, field in fields.items() if field.is_required()} == released


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_record_opens_with_the_default_and_is_written_with_it(path):
    text = path.read_text(encoding="utf-8")
    before = cc.loads(text)
    with added_rule():
        game = cc.loads(text)
        assert game.rules.settings() == before.rules.settings() | {"lagniappe": False}
        assert (game.sheet, json.loads(cc.dumps(game))) == (before.sheet, in_current_format(text))


@pytest.mark.parametrize("preset", ["booray", "pedro"])
def test_a_record_that_lacks_a_released_rule_is_refused(preset):
    record = json.loads((SAMPLES / "0.1.0" / f"{preset}.json").read_bytes())
    with added_rule():
        for name in record["rules"]:
            fewer = {other: value for other, value in record["rules"].items() if other != name}
            with pytest.raises(cc.RecordError, match=f"house rule {name} is missing"):
                cc.loads(json.dumps(record | {"rules": fewer}))


@pytest.mark.parametrize("setting", [False, True])
def test_the_rule_is_written_and_read(setting):
    with added_rule():
        game = cc.new_game("pedro", lagniappe=setting)
        assert json.loads(cc.dumps(game))["rules"]["lagniappe"] is setting
        assert {cc.loads(cc.dumps(game)).rules} == {game.rules}


def served(script, database):
    """Every table's record and every pad's sheet, from a server on a copy of a database."""
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript(script.read_text(encoding="utf-8"))
        paths = [
            f"/t/{code}" if stage == "lobby" else f"/t/{code}/record.json"
            for code, stage in connection.execute("SELECT code, stage FROM tables")
        ]
        if connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'pads'").fetchone():
            pads = connection.execute("SELECT code FROM pads")
            paths += [f"/score/{code}/sheet.csv" for (code,) in pads]
    site, pages = Site(database), {}
    # A try at today's deal opens only to its player.
    ann = {"cajun": "a" * 64} if script.stem.startswith("daily") else None
    try:
        with httpx.Client(base_url=site.url, cookies=ann, trust_env=False, timeout=None) as client:
            for path in paths:
                response = client.get(path).raise_for_status()
                pages[path] = response.text if "." in path else "a lobby"
    finally:
        site.stop()
    return pages


@pytest.mark.parametrize("script", DATABASES, ids=lambda path: path.stem)
def test_tables_and_pads_open_as_they_were(tmp_path, script):
    before = served(script, tmp_path / "before.db")
    with added_rule():
        after = served(script, tmp_path / "after.db")
    added = ',\n    "lagniappe": false'
    assert {path: text.replace(added, "") for path, text in after.items()} == before != {}


def test_a_rules_file_takes_the_rule(tmp_path):
    (path := tmp_path / "ours.toml").write_text("lagniappe = yes")
    with added_rule():
        rules = PRESETS["booray"].rules
        assert rules.changed(RuleOptions.parse(None, None, (), path).changes(rules)).lagniappe


@pytest.mark.parametrize("game", VARIANTS)
def test_openspiel_takes_the_rule(game):
    with added_rule():
        assert not pyspiel.load_game(f"cajun_{game}").rules.lagniappe
        rules = pyspiel.load_game(f"cajun_{game}(rules=lagniappe:yes)").rules
        dealt = presets.start(rules, seed=1)
        dealt.deal()
        state = cajun_cards.openspiel.state_for(dealt.view(dealt.turn))
        assert "rules=lagniappe:yes" in str(state.get_game())
