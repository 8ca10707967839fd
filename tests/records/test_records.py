"""Records: the samples of each format, forgiving reading, and faults that name their place."""

import json
import re
import sys
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import pytest
from record_support import in_current_format
from support import BOURRE_OPTIONS, PEDRO_OPTIONS, PRESETS

import cajun_cards as cc
from cajun_cards.games.pedro.rules import PedroRules
from cajun_cards.games.registry import VARIANTS
from cajun_cards.records.schema import LONGEST, MOST_FIELDS

SAMPLES = Path(__file__).parents[1] / "samples"
BOURRE = (SAMPLES / "format-1-bourre.json").read_text(encoding="utf-8")
PEDRO = (SAMPLES / "format-1-pedro.json").read_text(encoding="utf-8")
BOURRE_2 = (SAMPLES / "format-2-bourre.json").read_text(encoding="utf-8")
PEDRO_2 = (SAMPLES / "format-2-pedro.json").read_text(encoding="utf-8")


def test_the_format_1_samples_open_whole():
    bourre, pedro = cc.loads(BOURRE), cc.loads(PEDRO)
    assert bourre.names == ("Mémère", "T-Boy", "Nonc Dud", "Odile")
    assert (bourre.over, bourre.scores, bourre.winners) == (True, (205, 160, 190, 245), (3,))
    assert (pedro.turn, pedro.scores, len(pedro.sheet)) == (2, (-10, -2), 2)
    assert pedro.notes == {"place": "the camp"}
    assert json.loads(cc.dumps(bourre)) == in_current_format(BOURRE)
    assert json.loads(cc.dumps(pedro)) == in_current_format(PEDRO)


def test_the_format_2_samples_open_whole():
    bourre, pedro = cc.loads(BOURRE_2), cc.loads(PEDRO_2)
    assert bourre.rules.settings().items() >= BOURRE_OPTIONS.items()
    assert (bourre.scores, bourre.debts, bourre.winners) == ((2, 46, 81, 51), (30, 30, 0, 0), (2,))
    assert pedro.rules.settings().items() >= PEDRO_OPTIONS.items()
    assert (pedro.scores, pedro.sheet[-1].bid.label, pedro.winners) == ((-21, 13), "28-56", (1, 3))
    assert (cc.dumps(bourre), cc.dumps(pedro)) == (BOURRE_2, PEDRO_2)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_record_is_written_in_the_current_format_with_every_rule(preset):
    game = cc.new_game(preset)
    record = json.loads(cc.dumps(game))
    assert (record["format"], record["rules"]) == (2, game.rules.settings())


def keeping_words(change):
    """Apply a change to all of a record but its names and notes."""
    return lambda text: "\n".join(
        line
        if re.match(r' *"(names|notes)', line)
        else re.sub(r'"[^"]*"', lambda s: change(s[0]), line)
        for line in text.splitlines()
    )


@pytest.mark.parametrize(
    "record", [BOURRE, PEDRO, BOURRE_2, PEDRO_2], ids=["bourre", "pedro", "bourre 2", "pedro 2"]
)
@pytest.mark.parametrize(
    "resave",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.encode("utf-8-sig"),
        lambda text: ("\ufeff" + text).encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16") + b"\n",
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode("utf-32"),
        lambda text: text.replace('"bourre"', '" Bourré"'),
        lambda text: re.sub(r"\bT([cdhs])\b", r"10\1", text),
        lambda text: json.dumps(json.loads(text), sort_keys=True),
        keeping_words(str.upper),
        keeping_words(str.lower),
    ],
)
def test_other_ways_of_saving_read_the_same(record, resave):
    assert json.loads(cc.dumps(cc.loads(resave(record)))) == in_current_format(record)


def fault(text):
    with pytest.raises(cc.RecordError) as caught:
        cc.loads(text)
    return str(caught.value)


def test_a_record_cut_anywhere_is_said_to_be_cut():
    data = BOURRE.rstrip().encode()
    for length in range(1, len(data)):
        assert "cut short" in fault(data[:length]), length


def test_a_cut_names_its_line():
    kept = PEDRO[: PEDRO.rindex('"moves"') + 20]
    assert fault(kept) == f"The record is cut short, at line {len(kept.splitlines())}."


def edited(record, path, value):
    data = place = json.loads(record)
    *parents, last = path
    for key in parents:
        place = place[key]
    if value is ...:
        del place[last]
    else:
        place[last] = value
    return json.dumps(data)


@pytest.mark.parametrize(
    ("record", "path", "value", "why"),
    [
        (PEDRO, ["format"], 3, "format 3, which is newer"),
        (PEDRO, ["format"], True, "format must be a number"),
        (PEDRO, ["format"], ..., "not a game record"),
        (PEDRO, ["game"], "euchre", "'game' must be .*, not 'euchre'"),
        (PEDRO, ["extra"], 1, "'extra' does not belong"),
        (PEDRO, ["rules", "target"], ..., "target is missing"),
        (PEDRO, ["rules", "target"], 0, "target must be"),
        (PEDRO, ["rules", "target"], 1, "Hand 2: The game is over"),
        (PEDRO, ["names", 1], 7, "Each item of 'names' must be text"),
        (PEDRO, ["names", 1], "\ud800", "cannot be shown|must be"),
        (PEDRO, ["notes", "place"], "\ud800", "note"),
        (PEDRO, ["first_dealer"], 4, "no seat 4"),
        (PEDRO, ["stopped"], True, "stopped after hand 3. Finish"),
        (PEDRO, ["hands", 1], [], "Hand 2: It must be a set of fields"),
        (PEDRO, ["hands", 1, "deck"], "Ah Kh", "Hand 2: A deck has 52 cards"),
        (PEDRO, ["hands", 1, "deck"], ..., "Hand 2: The field 'deck' is missing"),
        (PEDRO, ["hands", 1, "moves", 0], "bid 2", "Hand 2, move 1, 'bid 2' by .*lowest bid is 6"),
        (PEDRO, ["hands", 1, "moves", 4], "zz", "Hand 2, move 5, 'zz'.*not a card"),
        (PEDRO, ["hands", 1, "moves", 4], None, "Hand 2, move 5: It must be text, not None"),
        (PEDRO, ["hands", 1, "extra"], 1, "Hand 2: The field 'extra' does not belong"),
        (PEDRO, ["hands", 1, "\ud800"], 1, "Hand 2"),
        (PEDRO, ["notes"], dict.fromkeys(map(str, range(101)), ""), "more than 100"),
        (PEDRO, ["hands", 0, "moves"], ["pass"], "Hand 1, move 2: it is missing"),
        (BOURRE, ["hands", 0, "moves"], ["pass"] * 5, "Hand 1, move 5, 'pass': .* already over"),
        (BOURRE, ["hands", 0, "reshuffle"], ..., "Hand 1: The field 'reshuffle' is missing"),
        (BOURRE, ["hands", 2, "sitting_out"], ["1"], "Hand 3: Each item .* a whole number"),
        (BOURRE, ["hands", 2, "sitting_out"], [9], "Hand 3: There is no seat 9"),
    ],
    ids=lambda value: "" if value in (BOURRE, PEDRO) else None,
)
def test_an_edit_is_named_with_its_place(record, path, value, why):
    assert re.search(why, fault(edited(record, path, value)))


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "empty"),
        (None, "A record is text"),
        ("Dear Odile,", "not a game record"),
        ("[]", "not a game record"),
        (BOURRE.encode("cp1252"), "Line 26 is not UTF-8"),
        (PEDRO + PEDRO, "extra data"),
        (PEDRO + "Merci", "extra data"),
        (PEDRO.replace('"pass", ', '"pass" ', 1), r"not valid JSON, at line 20, column \d+"),
        (PEDRO.replace('"game"', '"Format": 1, "game"'), "'Format' twice"),
        (PEDRO.replace("52", "5" * 9999, 1), "number that is too long"),
        ("[" * 10**6, "nested too deeply"),
        ('{"a":' * 10**6, "nested too deeply"),
        ('{"a":"' + '\\"' * 10**6, "cut short"),
        (PEDRO + " " * LONGEST, "too large"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_what_is_no_record_is_refused(text, why):
    assert re.search(why, fault(text))


@pytest.mark.parametrize("value", ["1", "52", '"the camp"', '"pass"'])
def test_nesting_of_any_depth_is_refused_before_any_play(monkeypatch, value):
    monkeypatch.delattr(cc.Game, "deal")
    # Near Python's limit, a value may be parsed and still be too deep to quote.
    for depth in (1, 17, *range(sys.getrecursionlimit() - 100, sys.getrecursionlimit())):
        fault(PEDRO.replace(value, "[" * depth + "]" * depth, 1))


def test_the_most_notes_that_a_record_may_have():
    notes = dict.fromkeys(map(str, range(MOST_FIELDS)), "")
    assert cc.loads(edited(PEDRO, ["notes"], notes)).notes == notes


def test_a_third_game_is_read_and_written():
    class CousinRules(PedroRules):
        game = "cousin"

    cousin = replace(VARIANTS["pedro"], rules=CousinRules, presets={})
    record = PEDRO_2.replace('"pedro"', '"cousin"')
    with patch.dict(VARIANTS, cousin=cousin):
        game = cc.loads(record)
        assert (game.variant, cc.dumps(game)) == (cousin, record)
        assert '"pedro" or "cousin"' in fault(edited(record, ["game"], "euchre"))


def test_brackets_in_a_name_are_not_nesting():
    names = ["[" * 40, '"{' * 20, "\\", "<b>T-Boy</b>"]
    assert list(cc.loads(cc.dumps(cc.new_game("pedro", names=names))).names) == names


def test_hands_after_loading_are_freshly_shuffled():
    record = cc.dumps(cc.new_game("pedro", seed=1))
    games = [cc.loads(record), cc.loads(record)]
    for game in games:
        game.deal()
    assert cc.dumps(games[0]) != cc.dumps(games[1])
