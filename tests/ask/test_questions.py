"""A question's link, its verdicts, and `cajun ask`."""

import json
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import PRESETS, games
from test_position import decisions
from typer.testing import CliRunner

import cajun_cards as cc
from cajun_cards.ask import link
from cajun_cards.ask.draft import Draft
from cajun_cards.ask.question import Question
from cajun_cards.ask.verdict import choices
from cajun_cards.cli.commands import app
from cajun_cards.games.presets import preset_rules
from cajun_cards.games.registry import VARIANTS
from cajun_cards.site.ask.views import STEERING
from cajun_cards.text.named_games import NamedGame

NINE, FIVE = "Ah Kh Qh Jh 2h 5d 3c 4s 8s", "As Ks 9s Ad 3c"
BID = "/ask/1?cards=3c5d2hJhQhKhAh4s8s&said=pass.bid7&preset=pedro&v=1"
DRAW = "/ask/1?cards=3cAd9sKsAs&turned=4s&said=stay.stay.draw2&preset=booray&players=2&v=1"

SENT = [
    (BID, "What should I bid?", ("pedro", NINE, ["pass", "bid 7"], {})),
    (
        "/ask/1?cards=Kc5d2hKhAh9s&said=bid14-28.pass.pass.pass.trumph.draw2.drawx.draw5"
        "&score=-7.40&did=Ah&name=M%C3%A9m%C3%A8re%27s&preset=pedro&target=104&v=1",
        "Should I have led the A♥?",
        (
            "pedro",
            "Ah Kh 2h 5d Kc 9s",
            "bid 14, pass, pass, pass, trump h, draw 2, draw ?, draw 5",
            {"scores": (-7, 40), "target": 104},
        ),
    ),
    (
        "/ask/1?cards=3cAd9sKsAs&turned=4s&said=widow.stay.stay.pass.draw0&score=20.x.8&pot=45"
        "&did=draw3cAd&preset=bourre-family&players=3&v=1",
        "Should I have thrown the 3♣ and A♦?",
        (
            "bourre-family",
            FIVE,
            "widow, stay, stay, pass, draw",
            {"turned": "4s", "scores": (20, None, 8), "pot": 45, "players": 3},
        ),
    ),
]
"""People have links like these in their messages. Add to them, and never edit one."""


@pytest.mark.parametrize(("path", "asks", "meant"), SENT)
def test_a_link_that_was_sent_means_what_it_did(path, asks, meant):
    preset, hand, before, more = meant
    for text in (f"Look: https://a.example/cards{path}. Well?", f"https://b.example/#{path}&utm=x"):
        question = link.question_in(text)
        assert question.posed().view == cc.position(preset, hand, before=before, **more)
        assert (question.posed().asks, link.path_of(question)) == (asks, path)


@pytest.mark.parametrize(("path", "asks", "meant"), SENT)
def test_a_link_that_was_cut_short_is_never_another_question(path, asks, meant):
    for end in range(len("/ask/1?"), len(path)):
        with pytest.raises(cc.CardsError, match="cut short"):
            link.question_in(path[:end])


@pytest.mark.parametrize(
    ("path", "words"),
    [
        (BID.replace("/1?", "/2?"), "newer Cajun Cards"),
        (BID.replace("3c", "Ah"), "A♥ is named twice"),
        (BID.replace("bid7", "bidx"), "A bid is a number"),
        (f"{BID}&score=1e9.2", "not '1e9'"),
        (f"{BID}&did=bid7", "You cannot have bid 7. The bid stands at 7"),
        (f"{DRAW}&did=drawQs", "You cannot have thrown the Q♠. You don't have"),
        (f"{DRAW}&did=draw2", "Name the cards"),
        (BID + "&said=pass" * 500, "too long"),
    ],
    ids=range(8),
)
def test_a_bad_link_is_refused_in_words(path, words):
    with pytest.raises(cc.CardsError, match=words):
        link.question_in(path).posed()


def test_no_house_rule_has_the_name_of_a_links_field():
    for variant in VARIANTS.values():
        assert not {*link.FIELDS, *STEERING} & variant.rules.described().keys()


@given(games, st.integers(0, 99))
def test_any_question_comes_back_from_its_link(game, seed):
    for view, question in decisions(game, Random(seed)):
        question = replace(question, did=view.legal_moves[-1])
        assert link.question_in(link.path_of(question)).posed()[1:] == question.posed()[1:]


def drafts(preset, **house):
    return Draft.each_for(Question(NamedGame(preset_rules(preset).changed(house))))


@pytest.mark.parametrize(
    ("preset", "house"),
    [*((one, {}) for one in PRESETS), ("booray", {"trump_card": "named", "players": 2})],
)
def test_whatever_is_tapped_leads_to_the_decision_that_was_asked_about(preset, house):
    rng, turned = Random(0), None if house else cc.Card.parse("As")
    for start in drafts(preset, **house):
        for place in start.places():
            draft = start.but(turned=turned).seated(place)
            while options := draft.options():
                draft = draft.after(rng.choice(options))
            assert draft.question.calls.turn == (place, start.about)


def test_only_the_decisions_that_the_rules_have_are_offered():
    assert [one.about for one in drafts("booray")] == ["declare", "draw"]
    named = drafts("booray", trump_card="named", max_draw=0)
    assert [(one.about, len(one.places())) for one in named] == [("trump", 1), ("declare", 5)]


@pytest.mark.parametrize("path", [BID, SENT[1][0]])
def test_each_bid_and_each_lead_has_the_coachs_own_verdict(path):
    view = link.question_in(path).posed().view
    found, advice = choices(view, None), cc.advise(view)
    assert sorted(str(one.move) for one in found) == sorted(map(str, view.legal_moves))
    assert (found[0].move, found[0].rank, found[0].chances) == (advice.move, "best", advice.chances)
    assert all(one.verdict and (one.chances or one.move.kind == "pass") for one in found)
    assert [one.rank == "equal" for one in found[1:]] == [one.equal for one in advice.others]


def test_a_draw_that_the_coach_would_not_think_of_gets_a_verdict_too():
    view, silly = link.question_in(DRAW).posed().view, cc.Move.parse("draw As Ks")
    *usual, last = choices(view, silly)
    assert usual == choices(view, None)
    assert (last.move, last.rank) == (silly, "worse")
    assert last.chances["pot"] < usual[0].chances["pot"]


@pytest.fixture
def ask(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    return lambda *words: CliRunner().invoke(app, words, catch_exceptions=False).output


def test_the_command_gives_each_choice_and_the_link(ask):
    said = ask("ask", "pedro", *NINE.split(), "--before", "pass, bid 7", "--did", "pass")
    assert said.startswith("Pedro: Should I have passed?\nYou held ")
    assert "\nNo. Bid " in said
    assert all(f"  Bid {points} " in said for points in range(8, 14))
    assert said.endswith(BID.replace("&preset", "&did=pass&preset") + "\n")


def test_the_command_gives_json_for_a_link_a_rules_link_or_a_game_of_ones_own(ask):
    found = json.loads(ask("ask", f"https://a.example{DRAW}", "--json"))
    advice = cc.advise(link.question_in(DRAW).posed().view)
    assert (found["move"], found["link"]) == (str(advice.move), DRAW)
    assert found["choices"][0]["chances"] == advice.chances
    flags = (FIVE, "--turned", "4♠", "--before", "stay,stay", "--before", "draw 2", "--json")
    shared = "/games/shared?name=&preset=booray&players=2&v=1"
    assert json.loads(ask("ask", *flags, "--rules", shared)) == found
    ask("games", "save", "Camp", "booray", "--players", "2")
    named = DRAW.replace("&preset", "&name=Camp&preset")
    assert json.loads(ask("ask", "camp", *flags)) == found | {"link": named}
