"""Asking what a word means, at the table and from the command line."""

import pytest
from support import PRESETS
from terminal_support import moves

from cajun_cards.cli.terminal.screen import Screen
from cajun_cards.cli.terminal.words import meaning_page, word_asked_in
from cajun_cards.games.presets import preset_rules
from cajun_cards.text.per_game import glossary_of


@pytest.mark.parametrize(
    ("line", "word"),
    [
        ("what is a cinch?", "cinch"),
        ("what's the off pedro", "off pedro"),
        ("what does ante mean", "ante"),
        ("? 14-28", "14-28"),
        ("help stay", "stay"),
        ("pass?", "pass"),
        *((line, None) for line in ("pass", "trump h", "widow", "?", "??", "what now", "")),
    ],
)
def test_a_question_is_told_from_a_move(line, word):
    assert word_asked_in(line) == word


def test_asking_at_the_table_makes_no_move(cajun):
    typed = "\nwords\npass?\nwhat is BOURRE\nwhat is trmp\nwhat is a widow\nundo?\n"
    out = cajun.run("play booray --humans 5 --seed 1 --rule penalty=7 --save game.json", typed)
    out = " ".join(out.replace("│", "").split())
    for words in ("The words of Bourré", "─ Pass ─", "costs you 7 chips", "Did you mean trump?"):
        assert words in out
    assert "'widow' is not one of this game's words" in out
    assert "─ Help ─" in out
    assert moves(cajun.load()) == []


def test_the_command_lists_and_explains(cajun):
    listed = cajun.run("words pedro-houma")
    assert all(term.name in listed for term in glossary_of(preset_rules("pedro-houma")).terms)
    assert "reaching 104" in cajun.run("words pedro go out --rule target=104")
    assert "as Family Bourré is played" in cajun.run("words widow")
    assert "| 5d|" in cajun.run("words off pedro", encoding="ascii")
    assert "no preset called 'zzz'" in cajun.run("words zzz", code=1)
    assert "Did you mean trump?" in cajun.run("words trmp", code=1)
    assert "not one of this game's words" in cajun.run("words pedro cinch", code=1)


@pytest.mark.slow
@pytest.mark.parametrize("preset", PRESETS)
def test_every_meaning_fits_one_screen(preset, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    rules = preset_rules(preset)
    for term in glossary_of(rules).terms:
        Screen().print(meaning_page(rules, term.name, ""))
        out = capsys.readouterr().out
        assert len(out.splitlines()) <= 22
        faces = (shown.card for row in term.figure.rows for shown in row.cards if shown.card)
        assert all(f"{card.symbol}│" in out for card in faces)
