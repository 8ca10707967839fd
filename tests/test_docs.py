"""The docs' examples run, and their tables and links are true."""

import re
from functools import partial
from pathlib import Path

import pytest

import cajun_cards as cc
from cajun_cards.engine.house_rules import spell
from cajun_cards.games.registry import PRESETS

ROOT = Path(__file__).parents[1]
PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for path in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
}


@pytest.fixture
def run_example(tmp_path, monkeypatch, capsys):
    """Runs a page's first example in this process, and gives what it printed."""

    def run(page):
        monkeypatch.chdir(tmp_path)
        exec(re.search(r"```python\n(.*?)```", PAGES[page], re.DOTALL)[1], {"__name__": "__main__"})
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize("effort", [0.01, pytest.param(1.0, marks=pytest.mark.slow)])
def test_the_readmes_example_plays_a_game_out(run_example, monkeypatch, effort):
    monkeypatch.setattr(cc, "bot", partial(cc.bot, effort=effort))
    printed = run_example("README.md")
    scores = re.fullmatch(r"\((-?\d+), (-?\d+)\) \((0, 2|1, 3)\)\n", printed)
    assert max(int(scores[1]), int(scores[2])) >= 104


def test_the_library_example_prints_what_it_says(run_example):
    assert run_example("docs/library.md").endswith("It is your turn to stay or pass.\n")


def test_the_coachs_example_gives_a_hint_and_grades(run_example):
    hint, *grades = run_example("docs/coach.md").splitlines()
    assert re.fullmatch(r"(Stay|Pass)\.( \S+){3,19}\.", hint)
    assert any("A mistake" in line for line in grades)


def test_every_public_name_is_documented():
    for name in cc.__all__:
        assert getattr(cc, name).__doc__
        assert re.search(rf"`{name}[`(]", PAGES["docs/library.md"]), name


@pytest.mark.parametrize("game", ["bourre", "pedro"])
def test_the_tables_of_house_rules_match_the_presets(game):
    presets = [preset.rules for preset in PRESETS.values() if preset.rules.game == game]
    for name in presets[0].described():
        settings = " | ".join(spell(getattr(rules, name)) for rules in presets)
        row = rf"^\| `{name}` .* \| {re.escape(settings)} \|$"
        assert re.search(row, PAGES["docs/rules.md"], re.MULTILINE), name


@pytest.mark.parametrize("page", sorted(PAGES))
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", PAGES[page])
    assert [to for to in targets if not ((ROOT / page).parent / to).exists()] == []


def test_the_example_of_a_position_weighs_each_bid(run_example):
    *bids, stay = run_example("docs/ask.md").splitlines()
    assert (len(bids), stay) == (8, "stay")
